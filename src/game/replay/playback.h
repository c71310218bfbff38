#pragma once

#include <memory>
#include <vector>

#include "game/race_source.h"
#include "game/replay/replay.h"

namespace hairpin::game {

/// Shows a replay. One that holds is simulated again; any other is shown from its poses.
class Playback : public RaceSource {
 public:
  /// Borrows the stage. `setup` is the replay's, with the cars of today.
  Playback(const content::Stage& stage, const sim::RaceSetup& setup,
           std::shared_ptr<const Replay> replay, bool holds);

  /// At the end it stays there, and pauses.
  void step() override;
  /// Jumps to any step. The view's events are then all that was knocked over on the way there.
  void seek(int step);
  using RaceSource::hold;

  [[nodiscard]] const Replay& replay() const { return *replay_; }
  [[nodiscard]] bool at_end() const { return view().step == replay_->last_step(); }
  /// What the driver of `car` was doing in the last step.
  [[nodiscard]] sim::Controls controls(int car) const;

 private:
  void simulate(content::Events& events);
  void show_cars(view::RaceView& view);
  void add_events(int first_step, view::RaceView& view) const;

  std::shared_ptr<const Replay> replay_;
  bool simulated_, same_scenery_;
  sim::State state_;
  std::vector<sim::State> keyframes_;  ///< From the start, as far as it has been simulated.
};

}  // namespace hairpin::game
