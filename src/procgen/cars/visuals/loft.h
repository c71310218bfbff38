#pragma once

#include <glm/glm.hpp>

#include <vector>

#include "procgen/cars/visuals/body_design.h"

namespace hairpin::procgen {

/// How closely a mesh follows the shapes of a design.
struct Tessellation {
  float tolerance_m;       ///< The largest distance from the true surface.
  float normal_tolerance;  ///< The largest error of an interpolated normal.
  float max_edge_m;
  bool has_details;
};

/// The right half of a surface, finely sampled. Its columns run from the nose round to the tail,
/// and its rows go up the side and over the top to the centre line.
struct Loft {
  int rows = 0, columns = 0;
  std::vector<glm::vec3> points, normals;

  [[nodiscard]] std::size_t index(int row, int column) const { return column * rows + row; }
  /// Returns the point at which a column passes the height `y`, or its highest point.
  [[nodiscard]] glm::vec3 at_height(int column, float y) const;
  /// These return as few rows or columns as `tessellation` allows, including the first and last.
  [[nodiscard]] std::vector<int> rows_for(const Tessellation& tessellation) const;
  [[nodiscard]] std::vector<int> columns_for(const Tessellation& tessellation) const;
};

/// Sweeps the sections of the nose, side and tail round the plan, and closes the top with the deck.
[[nodiscard]] Loft loft_lower_body(const BodyDesign& body);
/// Spans the greenhouse's base and top, and closes it with the roof.
[[nodiscard]] Loft loft_greenhouse(const BodyDesign& body);

/// Returns the column in the middle of a corner of the plan.
[[nodiscard]] int column_of_corner(std::size_t corner);
/// Returns the roof's edge before it is rounded, with a point for each column.
[[nodiscard]] std::vector<glm::vec3> roof_edge(const BodyDesign& body);
/// Returns the line along which the greenhouse meets the deck, with a point for each column.
[[nodiscard]] std::vector<glm::vec3> belt_line(const BodyDesign& body);

}  // namespace hairpin::procgen
