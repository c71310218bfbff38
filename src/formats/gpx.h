#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hairpin {

struct GpxPoint {
  double latitude_deg, longitude_deg;
  std::optional<double> height_m;
};

/// One track or route. The segments of a track are joined.
struct GpxTrack {
  std::string name;
  std::vector<GpxPoint> points;
};

[[nodiscard]] std::vector<GpxTrack> read_gpx(std::string_view bytes, const std::string& file_name);

}  // namespace hairpin
