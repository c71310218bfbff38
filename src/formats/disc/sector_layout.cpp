#include "formats/disc/sector_layout.h"

#include <array>

namespace hairpin::formats {

std::optional<SectorLayout> find_sector_layout(std::string_view start_of_image) {
  // The sizes are: plain, with a subheader, mode 2 without sync (two sizes), raw, and raw with Q or
  // all subchannel data.
  constexpr auto sector_sizes =
      std::to_array<std::uint32_t>({2048, 2056, 2332, 2336, 2352, 2368, 2448});
  constexpr std::uint64_t first_descriptor = 16;
  constexpr std::string_view signature = "CD001";
  for (std::size_t at = 0;
       (at = start_of_image.find(signature, at + 1)) != std::string_view::npos;) {
    for (const std::uint32_t size : sector_sizes) {
      // A descriptor's type byte precedes its signature. A second descriptor always follows, since
      // a terminator ends the set.
      if (at > first_descriptor * size && at + size < start_of_image.size() &&
          start_of_image.substr(at + size).starts_with(signature))
        return SectorLayout{at - 1 - first_descriptor * size, size};
    }
  }
  return std::nullopt;
}

}  // namespace hairpin::formats
