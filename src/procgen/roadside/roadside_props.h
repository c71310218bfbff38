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
    boulder,
    post,
    old_tree,
    gate_post,
    bridge_pillar,
    bale_wall,      ///< Its variant is a `Signal`.
    arrow_board,    ///< Its variant is a `Signal`.
    warning_board,  ///< Its variant is a `Signal`.
    signpost,
    cone,
    marshal,
    van,
    tractor,
    lamp_post,
    drop_marker,
    kilometre_stone,
    tyre_stack,
    concrete_block,
  };
  /// What a board tells the driver.
  enum class Signal : std::uint8_t { none, left, right, ahead, closed };

  static constexpr int house_variants = 8;

  Kind kind = Kind::marker;
  Vec3 foot;
  Angle heading;
  Fixed span_m;  ///< The distance between a gantry's legs.
  int variant = 0;
  Fixed scale = 1_fx;
  /// A further scale across, up and along its heading, which fits a building to its footprint.
  Vec3 stretch{1_fx, 1_fx, 1_fx};
  /// The index of its obstacle, if it can be knocked over.
  std::optional<std::uint32_t> movable;
};

/// A polyline of wall, rail, fence, hedge, tape, hoarding or overhead wire.
struct Barrier {
  enum class Kind : std::uint8_t {
    stone,
    rail,
    fence,
    tape,
    hoarding,
    wire,
    hedge,
    picket,
    garden_wall,
    gate,
  };

  Kind kind = Kind::fence;
  std::vector<Vec3> feet;
};

constexpr auto enum_names(Barrier::Kind /*tag*/) {
  return std::array{"stone", "rail",  "fence",  "tape",        "hoarding",
                    "wire",  "hedge", "picket", "garden-wall", "gate"};
}

/// A kerb and the footway behind it.
struct Pavement {
  struct Section {
    Vec3 kerb, back;
  };

  std::vector<Section> sections;
};

/// The lining of a tunnel, with a portal at each end.
struct Tunnel {
  /// The lining stands this far beyond the road's edge, and its crown this far above the road.
  static constexpr Fixed margin_m = 1_fx, crown_m = 5.5_fx;
  /// A portal's face reaches this far to each side of the lining, and this far above the road.
  static constexpr Fixed face_width_m = 3_fx, face_height_m = 8_fx;
  /// From the face, a wing wall runs this far outwards and this far along the road.
  static constexpr Fixed wing_out_m = 5_fx, wing_along_m = 5_fx;

  struct Ring {
    Vec3 middle;  ///< It is on the centre line.
    Vec2 right;
    Fixed half_width_m;
  };

  std::vector<Ring> rings;  ///< There are at least two, in driving order.
};

/// All the man-made objects beside a road, with their collision shapes and the trackside cameras.
struct RoadsideProps {
  /// A circle that is kept free of vegetation.
  struct Clearing {
    Vec2 middle;
    Fixed radius_m;
  };

  std::vector<RoadsideProp> props;
  std::vector<Barrier> barriers;
  std::vector<Pavement> pavements;
  std::vector<Tunnel> tunnels;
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

/// Builds the plan's hazards, junctions, chicanes and tunnels, and then places buildings, barriers,
/// signs, crowds and cameras in the room that is left.
[[nodiscard]] RoadsideProps generate_roadside_props(const Terrain& terrain);

}  // namespace hairpin::procgen
