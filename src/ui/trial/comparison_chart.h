#pragma once

#include <optional>
#include <string>

#include "game/trial/time_comparison.h"
#include "ui/menu/layout.h"
#include "ui/route_map.h"
#include "ui/settings.h"

namespace hairpin::ui {

/// Shows where a run won and lost time: a map, and under it the speeds and the gap by distance.
class ComparisonChart {
 public:
  struct Labels {
    std::string own, other;
    Units units = Units::metric;
  };

  /// Borrows the route and the comparison.
  ComparisonChart(const content::Route& route, const game::TimeComparison& comparison,
                  const Box& box, bool mirrored = false);

  /// The `selected` sector is marked in all three parts.
  void draw(Painter& painter, const Labels& labels, std::size_t selected) const;
  /// Returns the sector under a pointer. The map shows the lap that `selected` is in.
  [[nodiscard]] std::optional<std::size_t> sector_at(glm::vec2 place, std::size_t selected) const;

 private:
  [[nodiscard]] bool share_a_lap(std::size_t sector, std::size_t other) const;
  [[nodiscard]] glm::vec2 map_place(float at_m) const;
  [[nodiscard]] std::vector<glm::vec2> map_path(const game::Sector& sector) const;
  [[nodiscard]] float x_of(float at_m) const;
  /// Returns the sectors whose numbers are on the map. Where two would overlap, the selected one
  /// stays, or else the one that lost more.
  [[nodiscard]] std::vector<std::size_t> numbered(std::size_t selected) const;
  [[nodiscard]] glm::vec2 number_place(std::size_t sector) const;
  void draw_map(Painter& painter, std::size_t selected) const;
  void draw_speeds(Painter& painter, Units units) const;
  void draw_gap(Painter& painter, Units units) const;
  void draw_legend(Painter& painter, const Labels& labels) const;

  const content::Route& route_;
  const game::TimeComparison& comparison_;
  Box box_, map_box_, speed_box_, gap_box_;
  RouteMap map_;
};

}  // namespace hairpin::ui
