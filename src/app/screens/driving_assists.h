#pragma once

#include <optional>

#include "app/screens/screen.h"
#include "game/braking_line.h"
#include "scene/effects/braking_marks.h"

namespace hairpin::app {

/// The braking line and rewind of a local race, as far as the settings and the mode allow them.
class DrivingAssists {
 public:
  /// Borrows both. There is no assist unless `people_drive`.
  DrivingAssists(const ScreenContext& context, game::RaceSession& race_session, bool people_drive);

  /// Call it once a frame, after `Race::paused` is set. If a player holds the control, it runs the
  /// race backwards and returns true. The race must then not be advanced in this frame.
  bool rewind(const Frame& frame);
  [[nodiscard]] bool offers_rewind() const { return allowed_.rewind && settings_.rewind; }

  void draw_braking_line(int player, gfx::DrawList& list);
  void draw_overlay(ui::Painter& painter, int player) const;
  void describe(Json& dump) const;

 private:
  void apply_settings();
  [[nodiscard]] bool is_rewind_held() const;
  [[nodiscard]] std::vector<view::BrakingMark> marks_for(int player,
                                                         const view::CarView& car) const;

  const ScreenContext& context_;
  const ui::Settings& settings_;
  game::RaceSession& race_session_;
  game::AllowedAssists allowed_;
  std::optional<game::BrakingLine> braking_line_;  ///< It is planned when it is first turned on.
  scene::BrakingMarks braking_marks_;
};

}  // namespace hairpin::app
