#pragma once

#include "game/modes/duel.h"
#include "game/modes/standings.h"
#include "game/race_source.h"
#include "ui/painter.h"
#include "ui/settings.h"
#include "view/car_view.h"

namespace hairpin::ui {

/// A control, and what it does.
using KeyHints = std::vector<std::pair<std::string, std::string>>;

/// All that goes into one player's HUD.
struct Hud {
  const game::RaceSource& source;
  const Settings& settings;
  int index = 0;             ///< Of the player's car.
  const view::CarView& car;  ///< At the moment drawn.
  std::span<const content::PaceNote> called;
  std::span<const game::Timing> opposition;
  bool split_screen = false;
  bool gauges = true;   ///< The cockpit has its own.
  bool banners = true;  ///< The countdown and the like.
  game::Duel duel;
  KeyHints keys;         ///< Shown in place of the map.
  int resumes_in_s = 0;  ///< A saved run waits this long for the player to get ready.
};

void draw_hud(Painter& painter, const Hud& hud);
/// Over the whole picture, between the two halves of a split screen.
void draw_divider(Painter& painter, SplitLayout layout);
/// Views that are half as high would otherwise have a HUD too small to read.
[[nodiscard]] float hud_scale(std::size_t views, SplitLayout layout);
void draw_key_hints(Painter& painter, const KeyHints& keys, glm::vec2 bottom_left);

/// How far `time_cs` at that split is behind the best of the opposition, if any has a time there.
[[nodiscard]] std::optional<int> gap_at(std::span<const game::Timing> opposition, std::size_t split,
                                        int time_cs);

inline constexpr float hud_margin = 30;

// The parts that `draw_hud` is made of.

/// The revs, the gear and the speed, at the bottom right.
void draw_gauges(Painter& painter, const view::CarView& car, RevCounter counter, Units units);

/// The sectors, the clock, the lap and the last split, at the top right.
void draw_timing(Painter& painter, const Hud& hud);

/// The three places round the player's, at the top left: on the road if there are other cars, and
/// otherwise at the last split.
void draw_standings(Painter& painter, const Hud& hud);

}  // namespace hairpin::ui
