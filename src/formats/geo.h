#pragma once

#include <span>
#include <string>

namespace hairpin::formats {

/// A place on the globe, in WGS 84.
struct GeoPoint {
  double latitude_deg = 0, longitude_deg = 0;

  bool operator==(const GeoPoint&) const = default;
};

/// A degree of latitude is this long, on a sphere of 6,371 km.
inline constexpr double metres_per_degree = 111'195;

/// An area between two parallels and two meridians. It does not cross the 180th meridian.
struct GeoBox {
  double south_deg = 0, west_deg = 0, north_deg = 0, east_deg = 0;

  /// There must be at least one point.
  [[nodiscard]] static GeoBox around(std::span<const GeoPoint> points);

  [[nodiscard]] GeoBox grown(double margin_m) const;
  [[nodiscard]] GeoPoint middle() const {
    return {(south_deg + north_deg) / 2, (west_deg + east_deg) / 2};
  }
  [[nodiscard]] bool contains(GeoPoint point) const {
    return point.latitude_deg >= south_deg && point.latitude_deg <= north_deg &&
           point.longitude_deg >= west_deg && point.longitude_deg <= east_deg;
  }
  [[nodiscard]] bool overlaps(const GeoBox& other) const {
    return south_deg <= other.north_deg && other.south_deg <= north_deg &&
           west_deg <= other.east_deg && other.west_deg <= east_deg;
  }
};

/// Returns a place as messages give it, such as "42.54 N, 1.52 E".
[[nodiscard]] std::string place_text(GeoPoint point);

}  // namespace hairpin::formats
