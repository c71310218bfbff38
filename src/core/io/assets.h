#pragma once

#include <span>
#include <string_view>

namespace hairpin {

/// A file from assets/ that is embedded in the program. Its name is its path in that folder.
struct Asset {
  std::string_view name;
  std::string_view bytes;
};

[[nodiscard]] std::span<const Asset> all_assets();

/// Throws an Error if no asset has that name.
[[nodiscard]] const Asset& find_asset(std::string_view name);

}  // namespace hairpin
