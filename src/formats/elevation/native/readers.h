#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <string_view>

#include "formats/elevation/elevation_raster.h"

// The reader of each elevation format, and what they share. A reader leaves voids as NaN.
namespace hairpin::formats {

/// The rasters of one file may have this many samples in all. They take 256 MB.
inline constexpr std::size_t max_elevation_samples = std::size_t{8192} * 8192;
inline constexpr float void_height = std::numeric_limits<float>::quiet_NaN();
inline constexpr std::string_view srtm_credit =
    "Elevation: SRTM, courtesy of NASA and the U.S. Geological Survey";

/// Files mark voids with many values, and all of them are heights that the Earth does not have.
[[nodiscard]] inline float height_or_void(double height_m) {
  return height_m > -12'000 && height_m < 9000 ? static_cast<float>(height_m) : void_height;
}

[[nodiscard]] inline std::string_view leaf_name(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

/// Tells whether `bytes` is as long as a square of 16-bit samples.
[[nodiscard]] bool has_hgt_size(std::string_view bytes);

// `path` locates the data or identifies its source, and `file_name` is for messages.
[[nodiscard]] ElevationRaster read_hgt(std::string_view bytes, std::string_view path,
                                       const std::string& file_name);
[[nodiscard]] ElevationRaster read_terrarium(std::string_view bytes, std::string_view path,
                                             const std::string& file_name);
[[nodiscard]] ElevationRaster read_geotiff(std::string_view bytes, std::string_view path,
                                           const std::string& file_name);

}  // namespace hairpin::formats
