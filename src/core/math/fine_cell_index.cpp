#include "core/math/fine_cell_index.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace hairpin {

FineCellIndex::FineCellIndex(std::span<const Rect> bounds, int cell_bits)
    : cells_(bounds, cell_bits), blocks_(cells_.items_.size() / block_size + 1) {
  // An entry's bit is flipped where its range begins and after it ends. A running exclusive-or then
  // fills all the ranges of a block at once.
  const auto mark = [this](Strips& along, std::uint64_t bit, int cell, Fixed low, Fixed high) {
    along[strip_in(cell, low)] ^= bit;
    if (const unsigned after = strip_in(cell, high) + 1; after < strips) along[after] ^= bit;
  };
  for (const CellIndex::Slot& slot : cells_.slots_) {
    const auto [column, row] = slot.cell();
    for (std::uint32_t entry = slot.first; entry < slot.first + slot.count; ++entry) {
      const Rect& area = bounds[cells_.items_[entry]];
      Block& block = blocks_[entry / block_size];
      const std::uint64_t bit = std::uint64_t{1} << entry % block_size;
      mark(block.along_x, bit, column, area.low.x, area.high.x);
      mark(block.along_z, bit, row, area.low.z, area.high.z);
    }
  }
  for (Block& block : blocks_) {
    for (Strips* along : {&block.along_x, &block.along_z})
      std::partial_sum(along->begin(), along->end(), along->begin(), std::bit_xor());
  }
}

std::uint64_t FineCellIndex::entries_between(const Strips& along, int cell, Fixed low,
                                             Fixed high) const {
  return std::accumulate(along.begin() + strip_in(cell, low),
                         along.begin() + strip_in(cell, high) + 1, std::uint64_t{0}, std::bit_or());
}

unsigned FineCellIndex::strip_in(int cell, Fixed coordinate) const {
  return std::clamp<int>(strip_of(coordinate) - (cell << strip_bits), 0, strips - 1);
}

}  // namespace hairpin
