#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>

namespace hairpin {

/// The 64-bit FNV-1a hash. Unlike std::hash, it is the same on every platform.
class Hasher {
 public:
  constexpr void operator()(std::uint8_t byte) { value_ = (value_ ^ byte) * 0x100'0000'01b3; }
  [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0xcbf2'9ce4'8422'2325;
};

[[nodiscard]] constexpr std::uint64_t hash_text(std::string_view text) {
  Hasher hasher;
  for (const char letter : text) hasher(static_cast<std::uint8_t>(letter));
  return hasher.value();
}

/// SplitMix64's finaliser. Every bit of the result depends on every bit of `value`.
[[nodiscard]] constexpr std::uint64_t mix_bits(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58'476d'1ce4'e5b9;
  value = (value ^ (value >> 27)) * 0x94d0'49bb'1331'11eb;
  return value ^ (value >> 31);
}

/// Derives a new seed for each combination of `parts`, such as a cell's column and row.
[[nodiscard]] constexpr std::uint64_t mix_seed(std::uint64_t seed, std::integral auto... parts) {
  ((seed = mix_bits(seed * 0x9e37'79b9'7f4a'7c15 + static_cast<std::uint64_t>(parts) + 1)), ...);
  return seed;
}

}  // namespace hairpin
