#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace hairpin::formats {

/// Where the 2,048 bytes of data of each sector lie in a disc image.
struct SectorLayout {
  /// `find_sector_layout` needs at most this much of an image.
  static constexpr std::size_t searched_bytes = 512 << 10;

  std::uint64_t first_offset = 0;
  std::uint32_t sector_bytes = 2048;

  [[nodiscard]] std::uint64_t offset_of(std::uint64_t sector) const {
    return first_offset + sector * sector_bytes;
  }
};

/// Detects the layout from the ISO 9660 volume descriptors, which begin at sector 16. This works
/// for every imaging program, whatever header, pregap and subchannel data it keeps.
[[nodiscard]] std::optional<SectorLayout> find_sector_layout(std::string_view start_of_image);

}  // namespace hairpin::formats
