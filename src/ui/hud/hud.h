#pragma once

#include "game/modes/duel.h"
#include "game/modes/standings.h"
#include "game/race_source.h"
#include "ui/painter.h"
#include "ui/settings.h"
#include "view/car_view.h"

namespace hairpin::game {
class RaceTargets;
}

namespace hairpin::ui {

/// Each pair is a control's label and what it does.
using KeyHints = std::vector<std::pair<std::string, std::string>>;

/// The data for one player's HUD.
struct Hud {
  const game::RaceSource& source;
  const Settings& settings;
  int index = 0;             ///< The index of the player's car.
  const view::CarView& car;  ///< The car, interpolated for this frame.
  std::span<const content::PaceNote> called;
  std::span<const game::Timing> opposition;
  bool split_screen = false;
  bool gauges = true;   ///< It is false in the cockpit, which has its own gauges.
  bool banners = true;  ///< Shows the countdown, pace notes, map and messages.
  game::Duel duel;
  KeyHints keys;         ///< They are shown in place of the map.
  int resumes_in_s = 0;  ///< A saved run waits this long for the player to get ready.
  const game::RaceTargets* targets = nullptr;  ///< Only the first player has any.
};

void draw_hud(Painter& whole_view, const Hud& hud);
void draw_key_hints(Painter& painter, const KeyHints& keys, glm::vec2 bottom_left);

/// Returns the player's HUD scale, or as much of it as leaves room for the HUD in a view that size.
[[nodiscard]] float chosen_hud_scale(const Settings& settings, glm::vec2 view_size);

inline constexpr float hud_margin = 30;

[[nodiscard]] std::string gear_text(const view::CarView& car);
[[nodiscard]] std::string speed_text(const view::CarView& car, Units units);
[[nodiscard]] std::string_view speed_unit(Units units);

// `draw_hud` calls the following functions.

/// Draws the revs, the gear and the speed, at the bottom right.
void draw_gauges(Painter& painter, const view::CarView& car, RevCounter counter, Units units);

/// Draws a plan of the car with its damaged parts, if it has any.
void draw_damage(Painter& painter, const Hud& hud, glm::vec2 bottom_right);

/// Draws the sectors, the clock, the lap and the last split, at the top right.
void draw_timing(Painter& painter, const Hud& hud);

/// Draws the three places around the player's, at the top left. They are the positions on the road
/// if there are other cars, and otherwise those at the last split.
void draw_standings(Painter& painter, const Hud& hud);

}  // namespace hairpin::ui
