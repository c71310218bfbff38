#pragma once

#include <span>
#include <string_view>

namespace hairpin {

/// A file from assets/, compiled into the program. Its name is its path there.
struct Asset {
  std::string_view name;
  std::string_view bytes;
};

[[nodiscard]] std::span<const Asset> all_assets();

/// Throws Error if there is none of that name.
[[nodiscard]] const Asset& find_asset(std::string_view name);

}  // namespace hairpin
