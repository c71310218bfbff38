#pragma once

#include <memory>
#include <vector>

#include "game/race_source.h"
#include "game/replay/replay.h"

namespace hairpin::game {

/// Plays a replay. A verified one is simulated again, and any other is shown from its poses.
class Playback : public RaceSource {
 public:
  /// Borrows the stage. `setup` is the replay's, with this version's cars.
  Playback(const content::Stage& stage, const sim::RaceSetup& setup,
           std::shared_ptr<const Replay> replay, bool is_verified);

  /// At the end of the replay it pauses.
  void step() override;
  /// Jumps to the step at `time_cs`. The view's events are then the knock-overs from the start up
  /// to that step.
  void seek(int time_cs);
  using RaceSource::hold;

  [[nodiscard]] const Replay& replay() const { return *replay_; }
  [[nodiscard]] bool at_end() const { return view().time_cs == replay_->end_cs(); }
  /// Returns the controls of `car` in the last step.
  [[nodiscard]] sim::Controls controls(int car) const;

 private:
  void simulate(content::Events& events);
  void show_cars(view::RaceView& view);
  void add_events(int first_cs, view::RaceView& view) const;

  std::shared_ptr<const Replay> replay_;
  bool simulated_, same_scenery_;
  sim::State state_;
  /// Snapshots for seeking, as far as the replay has been simulated.
  std::vector<sim::State> keyframes_;
};

}  // namespace hairpin::game
