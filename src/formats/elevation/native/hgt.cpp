#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "core/error.h"
#include "core/io/files.h"
#include "formats/elevation/native/readers.h"

namespace hairpin::formats {
namespace {

/// Finds a name such as N42E001 anywhere in `name`, and returns that south-west corner.
std::optional<GeoPoint> hgt_corner_in(std::string_view name) {
  const std::string lower = lower_case(name);
  const auto degrees = [](std::string_view text, char positive, char negative, int limit) {
    std::optional<int> value;
    if ((text[0] == positive || text[0] == negative) &&
        text.find_first_not_of("0123456789", 1) == std::string_view::npos)
      value = std::stoi(std::string(text.substr(1))) * (text[0] == negative ? -1 : 1);
    return value && *value >= -limit && *value < limit ? value : std::nullopt;
  };
  for (std::string_view rest = lower; rest.size() >= 7; rest.remove_prefix(1)) {
    const std::optional<int> south = degrees(rest.substr(0, 3), 'n', 's', 90);
    const std::optional<int> west = degrees(rest.substr(3, 4), 'e', 'w', 180);
    if (south && west) return GeoPoint{static_cast<double>(*south), static_cast<double>(*west)};
  }
  return std::nullopt;
}

std::size_t hgt_side(std::string_view bytes) {
  return std::lround(std::sqrt(static_cast<double>(bytes.size()) / 2));
}

}  // namespace

bool has_hgt_size(std::string_view bytes) {
  const std::size_t side = hgt_side(bytes);
  // Every published spacing is a whole number of samples to a tenth of a degree.
  return side > 1 && side % 10 == 1 && 2 * side * side == bytes.size();
}

ElevationRaster read_hgt(std::string_view bytes, std::string_view path,
                         const std::string& file_name) {
  if (!has_hgt_size(bytes))
    throw Error(
        "{}: it has {} bytes, and an .hgt tile has 2884802 or 25934402; it may be cut short",
        file_name, bytes.size());
  if (bytes.size() / 2 > max_elevation_samples)
    throw Error("{}: it has more heights than 8192 by 8192", file_name);
  const std::optional<GeoPoint> corner = hgt_corner_in(leaf_name(path));
  if (!corner)
    throw Error("{}: an .hgt tile must be named after its south-west corner, as in N42E001.hgt",
                file_name);
  const auto [south, west] = *corner;
  const auto side = static_cast<int>(hgt_side(bytes));
  ElevationRaster raster{.credit = std::string(srtm_credit),
                         .bounds{south, west, south + 1, west + 1},
                         .columns = side,
                         .rows = side};
  raster.heights_m.resize(bytes.size() / 2);
  const auto* big_endian = reinterpret_cast<const std::uint8_t*>(bytes.data());
  for (float& height_m : raster.heights_m) {
    height_m = height_or_void(static_cast<std::int16_t>(big_endian[0] << 8 | big_endian[1]));
    big_endian += 2;
  }
  return raster;
}

}  // namespace hairpin::formats
