#include "core/cell_index.h"

#include <utility>

#include "core/hash.h"

namespace hairpin {
namespace {

std::uint32_t cell_key(int column, int row) {
  return static_cast<std::uint32_t>(row) << 16 | static_cast<std::uint16_t>(column);
}

}  // namespace

CellIndex::CellIndex(std::span<const Rect> bounds, int cell_bits) : cell_bits_(cell_bits) {
  const auto for_each_cell = [this](Rect area, auto visit) {
    for (int row = cell_of(area.low.z); row <= cell_of(area.high.z); ++row) {
      for (int column = cell_of(area.low.x); column <= cell_of(area.high.x); ++column) {
        visit(cell_key(column, row));
      }
    }
  };

  std::size_t cells = 0;
  for (const Rect& area : bounds) {
    first_cells_.push_back({static_cast<std::int16_t>(cell_of(area.low.x)),
                            static_cast<std::int16_t>(cell_of(area.low.z))});
    for_each_cell(area, [&](std::uint32_t key) {
      Slot& slot = slots_[slot_of(key)];
      slot.key = key;
      if (slot.count++ == 0 && 2 * ++cells > slots_.size()) grow();
    });
  }

  // Point each slot past its share of the list, then fill backwards to leave it at the start.
  std::uint32_t total = 0;
  for (Slot& slot : slots_) slot.first = total += slot.count;
  things_.resize(total);
  for (auto thing = static_cast<std::uint32_t>(bounds.size()); thing-- > 0;) {
    for_each_cell(bounds[thing],
                  [&](std::uint32_t key) { things_[--slots_[slot_of(key)].first] = thing; });
  }
}

std::size_t CellIndex::slot_of(std::uint32_t key) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t index = scramble(key) & mask;
  while (slots_[index].count != 0 && slots_[index].key != key) index = (index + 1) & mask;
  return index;
}

std::span<const std::uint32_t> CellIndex::in_cell(int column, int row) const {
  const Slot& slot = slots_[slot_of(cell_key(column, row))];
  return std::span(things_).subspan(slot.first, slot.count);
}

void CellIndex::grow() {
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
    if (slot.count != 0) slots_[slot_of(slot.key)] = slot;
  }
}

}  // namespace hairpin
