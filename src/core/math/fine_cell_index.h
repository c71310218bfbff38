#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/math/cell_index.h"

namespace hairpin {

/// A `CellIndex` for crowded cells. Each cell is divided into sixteen strips along x and along z,
/// and a bit mask of the strips that each item overlaps lets a point query reject most items
/// unread.
class FineCellIndex {
 public:
  FineCellIndex() = default;
  FineCellIndex(std::span<const Rect> bounds, int cell_bits);

  [[nodiscard]] const CellIndex& cells() const { return cells_; }

  /// Calls `visit`, in ascending order, with the items that overlap both strips that contain
  /// `point`.
  void for_each_at(Vec2 point, auto visit) const {
    const CellIndex::Slot& slot = cells_.slot_at(cells_.cell_of(point.x), cells_.cell_of(point.z));
    const std::uint32_t wanted =
        1U << strip_of(point.x) % strips | 1U << (strips + strip_of(point.z) % strips);
    for (std::uint32_t entry = slot.first; entry < slot.first + slot.count; ++entry) {
      if ((strip_masks_[entry] & wanted) == wanted) visit(cells_.items_[entry]);
    }
  }

  /// Returns whether `point` is on the low edge of a strip.
  [[nodiscard]] bool is_on_border(Vec2 point) const {
    const std::int64_t within_strip = (Fixed::raw_one / strips << cells_.cell_bits_) - 1;
    return (point.x.raw() & within_strip) == 0 || (point.z.raw() & within_strip) == 0;
  }

 private:
  static constexpr int strip_bits = 4;
  static constexpr unsigned strips = 1 << strip_bits;

  [[nodiscard]] int strip_of(Fixed coordinate) const {
    return static_cast<int>(coordinate.raw() >>
                            (Fixed::fraction_bits + cells_.cell_bits_ - strip_bits));
  }
  [[nodiscard]] std::uint32_t strips_between(Fixed low, Fixed high, int cell) const;

  CellIndex cells_;
  /// One mask for each entry of the cells' lists, with a bit for each overlapped strip along x,
  /// then z.
  std::vector<std::uint32_t> strip_masks_;
};

}  // namespace hairpin
