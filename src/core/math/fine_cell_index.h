#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/math/cell_index.h"

namespace hairpin {

/// A `CellIndex` for crowded cells. Each cell is divided into sixteen strips along x and along z,
/// and a bit set of the items that overlap each strip lets a query reject most items unread.
class FineCellIndex {
 public:
  FineCellIndex() = default;
  FineCellIndex(std::span<const Rect> bounds, int cell_bits);

  /// See `CellIndex::for_each_in`.
  void for_each_in(Rect area, auto visit) const { cells_.for_each_in(area, visit); }
  /// Returns whether `test` holds for any item that overlaps `area`. It may also be asked about
  /// items that are within a strip of the area, and about an item more than once.
  [[nodiscard]] bool any_in(Rect area, auto test) const {
    bool found = false;
    for (int row = cells_.cell_of(area.low.z); row <= cells_.cell_of(area.high.z); ++row) {
      for (int column = cells_.cell_of(area.low.x); column <= cells_.cell_of(area.high.x);
           ++column) {
        for_each_block(cells_.slot_at(column, row), [&](std::uint32_t block,
                                                        std::uint64_t entries) {
          entries &= entries_between(blocks_[block].along_x, column, area.low.x, area.high.x) &
                     entries_between(blocks_[block].along_z, row, area.low.z, area.high.z);
          for_each_item(block, entries, [&](std::uint32_t item) { found = found || test(item); });
        });
      }
    }
    return found;
  }

  /// Calls `visit`, in ascending order, with the items that overlap both strips that contain
  /// `point`.
  void for_each_at(Vec2 point, auto visit) const {
    const CellIndex::Slot& slot = cells_.slot_at(cells_.cell_of(point.x), cells_.cell_of(point.z));
    __builtin_prefetch(cells_.items_.data() + slot.first);
    const unsigned x = strip_of(point.x) % strips, z = strip_of(point.z) % strips;
    for_each_block(slot, [&](std::uint32_t block, std::uint64_t entries) {
      for_each_item(block, entries & blocks_[block].along_x[x] & blocks_[block].along_z[z], visit);
    });
  }

  /// Returns whether `point` is on the low edge of a strip.
  [[nodiscard]] bool is_on_border(Vec2 point) const {
    const std::int64_t within_strip = (Fixed::raw_one / strips << cells_.cell_bits_) - 1;
    return (point.x.raw() & within_strip) == 0 || (point.z.raw() & within_strip) == 0;
  }

 private:
  static constexpr int strip_bits = 4;
  static constexpr unsigned strips = 1 << strip_bits;
  static constexpr std::uint32_t block_size = 64;

  /// For each strip, a bit for each entry of a block that overlaps it.
  using Strips = std::array<std::uint64_t, strips>;
  /// Consecutive entries of the cells' lists, which may belong to several cells.
  struct Block {
    Strips along_x{}, along_z{};
  };

  /// Calls `visit` with each block that has entries of `slot`, and with a bit for each of those.
  static void for_each_block(const CellIndex::Slot& slot, auto visit) {
    if (slot.count == 0) return;
    const std::uint32_t end = slot.first + slot.count;
    std::uint64_t entries = ~std::uint64_t{0} << slot.first % block_size;
    for (std::uint32_t block = slot.first / block_size; block * block_size < end; ++block) {
      const std::uint32_t past = (block + 1) * block_size;
      visit(block, entries & ~std::uint64_t{0} >> (past > end ? past - end : 0));
      entries = ~std::uint64_t{0};
    }
  }
  void for_each_item(std::uint32_t block, std::uint64_t entries, const auto& visit) const {
    for (; entries != 0; entries &= entries - 1)
      visit(cells_.items_[block * block_size + std::countr_zero(entries)]);
  }
  /// Returns the entries that overlap any of `cell`'s strips from `low` to `high`.
  [[nodiscard]] std::uint64_t entries_between(const Strips& along, int cell, Fixed low,
                                              Fixed high) const;

  [[nodiscard]] int strip_of(Fixed coordinate) const {
    return static_cast<int>(coordinate.raw() >>
                            (Fixed::fraction_bits + cells_.cell_bits_ - strip_bits));
  }
  /// Returns the strip of `cell` that is nearest to `coordinate`.
  [[nodiscard]] unsigned strip_in(int cell, Fixed coordinate) const;

  CellIndex cells_;
  std::vector<Block> blocks_;
};

}  // namespace hairpin
