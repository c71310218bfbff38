#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/geo.h"

namespace hairpin::formats {

/// A rectangle of a digital elevation model.
struct ElevationRaster {
  enum class Projection : std::uint8_t { geographic, web_mercator };

  std::string file_name;
  std::string credit;  ///< The line that its source's terms ask for.
  Projection projection = Projection::geographic;
  GeoBox bounds;  ///< Its corners are the centres of the corner samples.
  int columns = 0, rows = 0;
  std::vector<float> heights_m;  ///< Rows run from north to south. A void is NaN.

  /// Interpolates bilinearly. Returns nothing beside a void, or more than a sample outside
  /// `bounds`.
  [[nodiscard]] std::optional<double> height_at(GeoPoint point) const;
  /// Returns the distance between rows.
  [[nodiscard]] double spacing_m() const;
};

/// Reads SRTM `.hgt`, GeoTIFF or a Terrarium tile, which may be gzipped or zipped. An `.hgt` file
/// and a tile are located by `file_name`. Voids are filled, except those of a GeoTIFF that reach
/// its edge, which are outside its coverage. Throws an Error that names the file and the cause.
[[nodiscard]] std::vector<ElevationRaster> read_elevation(std::string_view bytes,
                                                          const std::string& file_name);

}  // namespace hairpin::formats
