#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/math/raster.h"

namespace hairpin::content {

// Stage files and replays store the enums of this file by number.

enum class LandCover : std::uint8_t {
  unmapped,
  woods,  ///< Mixed, or of unknown leaves.
  conifers,
  broadleaves,
  meadow,
  field,
  scrub,
  rock,
  built,
  first_lake = 16,  ///< This and each higher value stands for one of `Geography::lake_levels_m`.
};

[[nodiscard]] constexpr bool is_wooded(LandCover cover) {
  return cover >= LandCover::woods && cover <= LandCover::broadleaves;
}
[[nodiscard]] constexpr bool is_lake(LandCover cover) { return cover >= LandCover::first_lake; }

/// Returns a lake's index in `Geography::lake_levels_m`.
[[nodiscard]] constexpr std::uint8_t lake_of(LandCover cover) {
  return static_cast<int>(cover) - static_cast<int>(LandCover::first_lake);
}

/// The oriented bounding box of a building's footprint.
struct MappedBuilding {
  static constexpr Fixed max_half_m = 60_fx;
  static constexpr int max_storeys = 12;

  Vec2 middle;
  int ridge_deg = 0;  ///< The heading of its longer side, from 0 to 179.
  Fixed half_length_m, half_depth_m;
  int storeys = 0;  ///< It is 0 for a barn or a shed.
};

struct MappedLine {
  enum class Kind : std::uint8_t { river, wall, rail, fence, hedge };
  /// Neighbouring points are at most this far apart along each axis.
  static constexpr Fixed max_step_m = 32_fx;

  Kind kind = Kind::wall;
  std::vector<Vec2> points;  ///< A river's run downstream.
};

/// The real land round a stage's road, with x to the east and z to the south. Every length is a
/// multiple of `resolution_m`, and every height of `height_step_m`.
struct Geography {
  static constexpr Fixed resolution_m = 0.125_fx, height_step_m = 0.5_fx;
  static constexpr int lowest_m = -500, highest_m = 8000;
  /// The land reaches this far beyond the road.
  static constexpr int horizon_m = 15'000;
  /// Rasters stay this near to the origin along each axis, and buildings and lines nearer still.
  static constexpr int max_offset_m = 31'000, max_feature_offset_m = 16'000;
  static constexpr std::size_t max_lakes = 240, max_buildings = 8000, max_line_points = 20'000;
  static constexpr std::size_t max_credits = 16, max_credit_bytes = 600;

  using Heights = Raster<std::int16_t>;

  int latitude_deg = 0;
  int tree_line_m = 0, snow_line_m = 0;
  Heights near_heights, far_heights;
  Raster<LandCover> cover;
  std::vector<Fixed> lake_levels_m;
  bool has_sea = false;  ///< Beyond `cover`, land at or below sea level is sea.
  std::vector<MappedBuilding> buildings;
  std::vector<MappedLine> lines;
  std::vector<std::string> credits;

  [[nodiscard]] static Fixed metres_of(std::int16_t steps) { return height_step_m * steps; }

  /// Returns the height above sea level, before the land is bent to meet the road.
  [[nodiscard]] Fixed height_m(Vec2 point) const;
  /// Returns the land's slope towards `direction`, over about two samples.
  [[nodiscard]] Fixed slope(Vec2 point, Vec2 direction) const;
  [[nodiscard]] LandCover cover_at(Vec2 point) const {
    return cover.bounds().contains(point) ? cover.nearest(point) : LandCover::unmapped;
  }
};

}  // namespace hairpin::content
