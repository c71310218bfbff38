#include "core/math/fine_cell_index.h"

#include <algorithm>

namespace hairpin {

FineCellIndex::FineCellIndex(std::span<const Rect> bounds, int cell_bits)
    : cells_(bounds, cell_bits), strip_masks_(cells_.items_.size()) {
  for (const CellIndex::Slot& slot : cells_.slots_) {
    const auto [column, row] = slot.cell();
    for (std::uint32_t entry = slot.first; entry < slot.first + slot.count; ++entry) {
      const Rect& area = bounds[cells_.items_[entry]];
      strip_masks_[entry] = strips_between(area.low.x, area.high.x, column) |
                            strips_between(area.low.z, area.high.z, row) << strips;
    }
  }
}

std::uint32_t FineCellIndex::strips_between(Fixed low, Fixed high, int cell) const {
  const auto within_cell = [&](Fixed coordinate) {
    return std::clamp<int>(strip_of(coordinate) - (cell << strip_bits), 0, strips - 1);
  };
  return (2U << within_cell(high)) - (1U << within_cell(low));
}

}  // namespace hairpin
