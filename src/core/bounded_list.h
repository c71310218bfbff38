#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

namespace hairpin {

/// A fixed-capacity vector with inline storage, so its owner stays a plain value that is cheap to
/// copy.
template <class Item, std::size_t Capacity>
class BoundedList {
 public:
  using value_type = Item;
  static constexpr std::size_t capacity = Capacity;

  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr bool full() const { return size_ == Capacity; }

  constexpr Item* begin() { return items_.data(); }
  constexpr Item* end() { return begin() + size_; }
  [[nodiscard]] constexpr const Item* begin() const { return items_.data(); }
  [[nodiscard]] constexpr const Item* end() const { return begin() + size_; }

  constexpr Item& operator[](std::size_t index) {
    assert(index < size_);
    return items_[index];
  }
  constexpr const Item& operator[](std::size_t index) const {
    assert(index < size_);
    return items_[index];
  }

  [[nodiscard]] constexpr const Item& back() const { return (*this)[size_ - 1]; }

  constexpr Item& push_back(const Item& item) {
    assert(!full());
    return items_[size_++] = item;
  }
  /// Preserves the order of the remaining items.
  constexpr void erase(Item* item) {
    for (--size_; item != end(); ++item) *item = *(item + 1);
  }
  constexpr void clear() { size_ = 0; }
  constexpr void resize(std::size_t size) {
    while (size_ < size) push_back({});
    size_ = size;
  }

  friend constexpr bool operator==(const BoundedList& a, const BoundedList& b) {
    return std::ranges::equal(a, b);
  }

 private:
  std::array<Item, Capacity> items_{};
  std::size_t size_ = 0;
};

}  // namespace hairpin
