#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "content/stage/stage.h"
#include "procgen/terrain/terrain.h"

namespace hairpin::procgen {

/// One placed object, such as a sign, a house or a spectator. It faces along `heading`.
struct RoadsideProp {
  enum class Kind : std::uint8_t {
    start_gantry,
    finish_gantry,
    split_board,
    left_chevron,
    right_chevron,
    marker,
    bale,
    pole,
    log_pile,
    house,
    barn,
    spectator,
    banner,
  };

  Kind kind = Kind::marker;
  Vec3 foot;
  Angle heading;
  Fixed span_m;  ///< The distance between a gantry's legs.
  int variant = 0;
  /// The index of its obstacle, if it can be knocked over.
  std::optional<std::uint32_t> movable;
};

/// A polyline of wall, rail, fence, tape, hoarding or overhead wire.
struct Barrier {
  enum class Kind : std::uint8_t { stone, rail, fence, tape, hoarding, wire };

  Kind kind = Kind::fence;
  std::vector<Vec3> feet;
};

constexpr auto enum_names(Barrier::Kind /*tag*/) {
  return std::array{"stone", "rail", "fence", "tape", "hoarding", "wire"};
}

/// All the man-made objects beside a road, with their collision shapes and the trackside cameras.
struct RoadsideProps {
  /// A circle that is kept free of vegetation.
  struct Clearing {
    Vec2 middle;
    Fixed radius_m;
  };

  std::vector<RoadsideProp> props;
  std::vector<Barrier> barriers;
  std::vector<content::Obstacle> obstacles;  ///< These come first in `Stage::obstacles`.
  std::vector<content::Wall> walls;
  std::vector<content::TracksideCamera> cameras;
  std::vector<Clearing> clearings;
  CellIndex clearing_index;

  /// Tests whether a circle overlaps a prop's clearing or a camera's line of sight.
  [[nodiscard]] bool occupies(Vec2 point, Fixed radius_m) const {
    bool occupied = false;
    clearing_index.for_each_in(Rect::around(point, radius_m), [&](std::uint32_t index) {
      occupied = occupied ||
                 distance(point, clearings[index].middle) < clearings[index].radius_m + radius_m;
    });
    return occupied;
  }
};

/// Places gantries, signs, barriers, buildings, crowds and cameras along the road, by rules.
[[nodiscard]] RoadsideProps generate_roadside_props(const Terrain& terrain);

}  // namespace hairpin::procgen
