#include "core/math/cell_index.h"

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
        visit(column, row);
      }
    }
  };

  std::vector<std::uint32_t> keys;
  for (const Rect& area : bounds) {
    first_cells_.push_back({static_cast<std::int16_t>(cell_of(area.low.x)),
                            static_cast<std::int16_t>(cell_of(area.low.z))});
    for_each_cell(area, [&](int column, int row) {
      const std::uint32_t key = cell_key(column, row);
      Slot& slot = slots_[slot_of(key)];
      slot.key = key;
      if (slot.count++ > 0) return;
      keys.push_back(key);
      if (2 * keys.size() > slots_.size()) grow();
    });
  }

  // This is a counting sort. Each slot first points past the end of its range of the list, and
  // filling backwards leaves it at the start. The ranges follow the items' order, so the cells
  // along a road are neighbours in memory.
  std::uint32_t total = 0;
  for (const std::uint32_t key : keys) {
    Slot& slot = slots_[slot_of(key)];
    slot.first = total += slot.count;
  }
  items_.resize(total);
  for (auto item = static_cast<std::uint32_t>(bounds.size()); item-- > 0;) {
    for_each_cell(bounds[item], [&](int column, int row) {
      items_[--slots_[slot_of(cell_key(column, row))].first] = item;
    });
  }
}

std::size_t CellIndex::slot_of(std::uint32_t key) const {
  // A block of 4 by 4 cells shares one hash, so the next cell that a car enters is usually cached.
  constexpr std::uint32_t within_block = 3U << 16 | 3U;
  constexpr std::size_t block_cells = 16;
  const std::size_t mask = slots_.size() - 1;
  const std::size_t place = (key >> 16 & 3) * 4 + (key & 3);
  std::size_t index = (mix_bits(key & ~within_block) + place) & mask;
  // Probing with an odd stride reaches every slot, and skips past the colliding block.
  while (slots_[index].count != 0 && slots_[index].key != key)
    index = (index + block_cells + 1) & mask;
  return index;
}

const CellIndex::Slot& CellIndex::slot_at(int column, int row) const {
  return slots_[slot_of(cell_key(column, row))];
}

void CellIndex::grow() {
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
    if (slot.count != 0) slots_[slot_of(slot.key)] = slot;
  }
}

}  // namespace hairpin
