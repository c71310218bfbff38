#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/math/vector.h"

namespace hairpin {

/// A spatial hash that finds items by their position on the map. Only occupied cells take memory,
/// so a long thin stage costs no more than its area.
class CellIndex {
 public:
  CellIndex() = default;
  /// Item i covers `bounds[i]`. Cells are 2^`cell_bits` metres wide.
  CellIndex(std::span<const Rect> bounds, int cell_bits);

  /// Returns the items that may cover `point`, in ascending order.
  [[nodiscard]] std::span<const std::uint32_t> at(Vec2 point) const {
    return in_cell(cell_of(point.x), cell_of(point.z));
  }

  /// Calls `visit` once with each item that may overlap `area`, always in the same order.
  void for_each_in(Rect area, auto visit) const {
    const int first_column = cell_of(area.low.x);
    const int first_row = cell_of(area.low.z);
    for (int row = first_row; row <= cell_of(area.high.z); ++row) {
      for (int column = first_column; column <= cell_of(area.high.x); ++column) {
        for (const std::uint32_t item : in_cell(column, row)) {
          // An item that spans several cells is visited only in the first one that `area` overlaps.
          const Cell corner = first_cells_[item];
          const bool first_here = column == std::max<int>(corner.column, first_column) &&
                                  row == std::max<int>(corner.row, first_row);
          if (first_here) visit(item);
        }
      }
    }
  }

 private:
  friend class FineCellIndex;

  struct Cell {
    std::int16_t column, row;
  };
  /// A slot of the open-addressing hash table. It is free while `count` is 0.
  struct Slot {
    std::uint32_t key = 0, first = 0, count = 0;

    [[nodiscard]] Cell cell() const {
      return {static_cast<std::int16_t>(key), static_cast<std::int16_t>(key >> 16)};
    }
  };

  [[nodiscard]] int cell_of(Fixed coordinate) const { return coordinate.floor() >> cell_bits_; }
  [[nodiscard]] std::size_t slot_of(std::uint32_t key) const;
  [[nodiscard]] const Slot& slot_at(int column, int row) const;
  [[nodiscard]] std::span<const std::uint32_t> in_cell(int column, int row) const {
    const Slot& slot = slot_at(column, row);
    return std::span(items_).subspan(slot.first, slot.count);
  }
  void grow();

  int cell_bits_ = 0;
  std::vector<Slot> slots_ = std::vector<Slot>(2);
  std::vector<std::uint32_t> items_;
  std::vector<Cell> first_cells_;
};

}  // namespace hairpin
