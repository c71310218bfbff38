#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "content/stage/note_book.h"
#include "content/stage/stage.h"
#include "game/replay/ghost.h"
#include "game/step_clock.h"
#include "sim/state.h"
#include "view/race_view.h"

namespace hairpin::game {

/// A source of race views that advances in fixed steps, such as a live race or a replay.
class RaceSource {
 public:
  /// Borrows the stage.
  RaceSource(const content::Stage& stage, sim::RaceSetup setup);
  RaceSource(const RaceSource&) = delete;
  virtual ~RaceSource() = default;

  virtual void step() = 0;

  /// Runs the steps that are due in this frame. It stops early if `after_step` returns false.
  void advance(std::chrono::nanoseconds elapsed, const std::function<bool()>& after_step);

  /// Paused time is discarded.
  bool paused = false;
  /// They are shown from the next step, in this order in the view.
  std::vector<Ghost> ghosts;

  [[nodiscard]] const content::Stage& stage() const { return stage_; }
  [[nodiscard]] const sim::RaceSetup& setup() const { return setup_; }
  /// Returns the view of the last step, with its events.
  [[nodiscard]] const view::RaceView& view() const { return view_; }
  /// Returns the view interpolated between the last two steps, for the current frame.
  [[nodiscard]] const view::RaceView& view_now();
  [[nodiscard]] float fraction() const { return stepping_freely_ ? 1 : clock_.fraction(); }
  /// Returns the pace notes, timed for car number `car` in this weather.
  [[nodiscard]] std::span<const content::PaceNote> notes_for(std::size_t car) const;
  /// Replaces the stage's pace notes with the player's own, if they have any.
  void use_notes(std::optional<content::NoteBook> book);
  /// Returns a car's place, from 1. Finished cars rank by time, and the rest by distance driven,
  /// with retired cars last.
  [[nodiscard]] int place_of(std::size_t car) const;

 protected:
  /// Returns the view to fill in for `time_cs`. It holds the previous step's cars, and no events.
  view::RaceView& next_view(int time_cs);
  void show(const sim::State& state);
  /// Call after the view has jumped, so that it is not interpolated from the previous one.
  void cut() { last_view_ = view_; }
  /// Shows the last step without interpolation, until `advance` runs again.
  void hold() { stepping_freely_ = true; }

 private:
  void show_ghosts();

  const content::Stage& stage_;
  sim::RaceSetup setup_;
  StepClock clock_;
  mutable std::map<std::size_t, std::vector<content::PaceNote>>
      notes_;  ///< They are made on demand.
  std::optional<content::NoteBook> note_book_;
  bool stepping_freely_ = true;
  view::RaceView last_view_, view_, view_now_;
};

}  // namespace hairpin::game
