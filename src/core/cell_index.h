#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/vector.h"

namespace hairpin {

/// Finds numbered things by where they are on the map. Only cells that hold something take memory,
/// so a long thin stage costs no more than its area.
class CellIndex {
 public:
  CellIndex() = default;
  /// Thing i covers `bounds[i]`. Cells are 2^`cell_bits` metres wide.
  CellIndex(std::span<const Rect> bounds, int cell_bits);

  /// The things that may cover `point`, in rising order.
  [[nodiscard]] std::span<const std::uint32_t> at(Vec2 point) const {
    return in_cell(cell_of(point.x), cell_of(point.z));
  }

  /// Calls `visit` with the things of `at` that reach the sixteenth of the cell's width, and of its
  /// depth, that `point` is in.
  void for_each_at(Vec2 point, auto visit) const {
    const Slot& slot = slot_at(cell_of(point.x), cell_of(point.z));
    const std::uint32_t wanted =
        1U << strip_of(point.x) % strips | 1U << (strips + strip_of(point.z) % strips);
    for (std::uint32_t entry = slot.first; entry < slot.first + slot.count; ++entry) {
      if ((strips_[entry] & wanted) == wanted) visit(things_[entry]);
    }
  }

  /// Whether `point` is on the low edge of such a sixteenth.
  [[nodiscard]] bool is_on_border(Vec2 point) const {
    const std::int64_t within_strip = (Fixed::raw_one / strips << cell_bits_) - 1;
    return (point.x.raw() & within_strip) == 0 || (point.z.raw() & within_strip) == 0;
  }

  /// Calls `visit` once with each thing that may overlap `area`, always in the same order.
  void for_each_in(Rect area, auto visit) const {
    const int first_column = cell_of(area.low.x);
    const int first_row = cell_of(area.low.z);
    for (int row = first_row; row <= cell_of(area.high.z); ++row) {
      for (int column = first_column; column <= cell_of(area.high.x); ++column) {
        for (const std::uint32_t thing : in_cell(column, row)) {
          // A thing in several cells belongs to the first one that it shares with the area.
          const Cell corner = first_cells_[thing];
          const bool first_here = column == std::max<int>(corner.column, first_column) &&
                                  row == std::max<int>(corner.row, first_row);
          if (first_here) visit(thing);
        }
      }
    }
  }

 private:
  static constexpr int strip_bits = 4;
  static constexpr unsigned strips = 1 << strip_bits;

  struct Cell {
    std::int16_t column, row;
  };
  /// An open-addressed table's slot. It is free while `count` is 0.
  struct Slot {
    std::uint32_t key = 0, first = 0, count = 0;
  };

  [[nodiscard]] int cell_of(Fixed coordinate) const { return coordinate.floor() >> cell_bits_; }
  [[nodiscard]] int strip_of(Fixed coordinate) const {
    return static_cast<int>(coordinate.raw() >> (Fixed::fraction_bits + cell_bits_ - strip_bits));
  }
  [[nodiscard]] std::uint32_t strips_between(Fixed low, Fixed high, int cell) const;
  [[nodiscard]] std::size_t slot_of(std::uint32_t key) const;
  [[nodiscard]] const Slot& slot_at(int column, int row) const;
  [[nodiscard]] std::span<const std::uint32_t> in_cell(int column, int row) const {
    const Slot& slot = slot_at(column, row);
    return std::span(things_).subspan(slot.first, slot.count);
  }
  void grow();

  int cell_bits_ = 0;
  std::vector<Slot> slots_ = std::vector<Slot>(2);
  std::vector<std::uint32_t> things_;
  /// Beside each of `things_`: a bit for each strip of the cell that it reaches along x, then z.
  std::vector<std::uint32_t> strips_;
  std::vector<Cell> first_cells_;
};

}  // namespace hairpin
