#pragma once

#include <glm/glm.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "game/race.h"
#include "ui/painter.h"

namespace hairpin {

/// A time as the game shows it, such as 2:41.08.
[[nodiscard]] std::string clock_text(double seconds);

/// Everything over one player's view of a race.
class Hud {
 public:
  /// `car` is the player's at the moment drawn, whose co-driver has `called` those notes.
  void draw(const Race& race, int player, const CarView& car, std::span<const PaceNote> called,
            DrawList& list) const;
  /// `share` of the stage is ready.
  void draw_loading(const Stage& stage, float share, DrawList& list) const;

  /// Whether `steps` at that split beats the best run, or there is none.
  [[nodiscard]] bool is_ahead(std::size_t split, int steps) const {
    return split >= best_split_steps.size() || steps <= best_split_steps[split];
  }

  /// The splits of the best finished run so far, which later runs are measured against.
  std::vector<std::int32_t> best_split_steps;
  /// Whether to tell the player which keys do what.
  bool shows_keys = false;
  /// The cockpit has its own.
  bool shows_gauges = true;

 private:
  void draw_timing(Painter& painter, const Race& race, int player, const CarView& car) const;
  void draw_results(Painter& painter, const Race& race, int player) const;
  void draw_gap(Painter& painter, std::size_t split, int steps, glm::vec2 place) const;

  Font font_;
};

}  // namespace hairpin
