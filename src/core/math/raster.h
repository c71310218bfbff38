#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/math/vector.h"

namespace hairpin {

/// Values at the nodes of a square grid on the map. Beyond the grid, its edge repeats.
template <class Value>
struct Raster {
  int low_x_m = 0, low_z_m = 0;  ///< The position of the first node.
  int spacing_m = 1;
  int columns = 0, rows = 0;
  std::vector<Value> values;  ///< Columns run along x, and rows along z.

  /// Returns a raster with the same nodes, filled with `value`.
  template <class Other>
  [[nodiscard]] Raster<Other> like(Other value) const {
    return {low_x_m, low_z_m, spacing_m, columns, rows, std::vector<Other>(size(), value)};
  }

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(columns) * rows; }
  [[nodiscard]] Vec2 position(int column, int row) const {
    return {Fixed(low_x_m + column * spacing_m), Fixed(low_z_m + row * spacing_m)};
  }
  [[nodiscard]] Rect bounds() const { return {position(0, 0), position(columns - 1, rows - 1)}; }
  /// Returns a point's column and row, with their fractions.
  [[nodiscard]] Vec2 place_of(Vec2 point) const {
    return {Fixed::from_raw((point.x.raw() - Fixed(low_x_m).raw()) / spacing_m),
            Fixed::from_raw((point.z.raw() - Fixed(low_z_m).raw()) / spacing_m)};
  }

  [[nodiscard]] const Value& at(int column, int row) const { return values[index(column, row)]; }
  [[nodiscard]] Value& at(int column, int row) { return values[index(column, row)]; }
  [[nodiscard]] const Value& nearest(Vec2 point) const {
    const Vec2 place = place_of(point);
    return at(place.x.round(), place.z.round());
  }

  /// Calls `visit(column, row)` for each node of the grid that lies in `area`.
  void for_each_in(Rect area, auto visit) const {
    const Vec2 low = place_of(area.low), high = place_of(area.high);
    for (int row = std::max(low.z.ceil(), 0); row <= std::min(high.z.floor(), rows - 1); ++row) {
      for (int column = std::max(low.x.ceil(), 0); column <= std::min(high.x.floor(), columns - 1);
           ++column)
        visit(column, row);
    }
  }

  /// Interpolates `number_of` the four nearest values.
  [[nodiscard]] Fixed bilinear(Vec2 point, auto number_of) const {
    const Vec2 place = place_of(point);
    const int column = place.x.floor(), row = place.z.floor();
    const auto along = [&](int line) {
      return lerp(number_of(at(column, line)), number_of(at(column + 1, line)),
                  place.x - Fixed(column));
    };
    return lerp(along(row), along(row + 1), place.z - Fixed(row));
  }

  /// Evaluates a quadratic B-spline, whose slope has no creases between the nodes.
  [[nodiscard]] Fixed smooth(Vec2 point, auto number_of) const {
    const auto spline = [](Fixed before, Fixed middle, Fixed after, Fixed offset) {
      return middle + (before - middle) * (square(0.5_fx - offset) / 2) +
             (after - middle) * (square(0.5_fx + offset) / 2);
    };
    const Vec2 place = place_of(point);
    const int column = place.x.round(), row = place.z.round();
    const auto along = [&](int line) {
      return spline(number_of(at(column - 1, line)), number_of(at(column, line)),
                    number_of(at(column + 1, line)), place.x - Fixed(column));
    };
    return spline(along(row - 1), along(row), along(row + 1), place.z - Fixed(row));
  }

  [[nodiscard]] std::size_t index(int column, int row) const {
    return static_cast<std::size_t>(std::clamp(row, 0, rows - 1)) * columns +
           std::clamp(column, 0, columns - 1);
  }
};

}  // namespace hairpin
