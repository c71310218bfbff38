#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "content/country.h"
#include "content/stage/landmark.h"
#include "procgen/landmarks/part_frame.h"

// The models of assets/landmarks, which docs/modding/landmarks.md describes. They are read in fixed
// point, because their collision volumes come from the same parts as their meshes.

namespace hairpin::procgen {

/// One primitive, in its own space. Most stand on their origin.
struct PartShape {
  enum class Kind : std::uint8_t {
    box,      ///< It tapers from `size` to `top`.
    roof,     ///< Two slopes and their gables, with the ridge along x.
    arch,     ///< A wall of `size`, with a half circle of `radius_m` cut from its lower edge.
    prism,    ///< The outline in `points`, extruded along z by `size.z`.
    lathe,    ///< The profile in `points`, revolved about y.
    lattice,  ///< A braced square tower, whose corners follow the profile in `points`.
    tube,     ///< It passes through `points`.
    cards,    ///< `count` textured squares of `radius_m`, scattered in an ellipsoid of `size`.
    figure,
    lamp,   ///< A glow after dark.
    cable,  ///< An anchor. A cable joins the anchors that have the same `count`, in order.
  };
  struct Point {
    Vec3 position;
    Fixed radius_m;  ///< Only a tube's points have this.
  };

  Kind kind = Kind::box;
  Vec3 size;
  Vec2 top;
  std::vector<Point> points;
  Fixed radius_m;
  int count = 0;  ///< For a lathe or a tube, this is the number of its sides.
  Fixed rough;    ///< The amplitude of the noise in a lathe's or a tube's radius, as a fraction.
  /// The second paint: a roof's gables, an arch's ring, a tube's ends or a lathe's stripes.
  std::string accent;
};

constexpr auto enum_names(PartShape::Kind /*tag*/) {
  return std::array{"box",  "roof",  "arch",   "prism", "lathe", "lattice",
                    "tube", "cards", "figure", "lamp",  "cable"};
}

struct ModelPart {
  std::shared_ptr<const PartShape> shape;
  PartFrame frame;
  std::string paint;
  bool solid = true;
};

/// Parts that move together about the origin of `frame`. They are never solid.
struct MovingParts {
  enum class Motion : std::uint8_t {
    spin,     ///< About z.
    bob,      ///< Gently up and down.
    flicker,  ///< It stretches and shrinks, as a flame does.
    ride,     ///< To and fro along a cable. Riders take cables 0 and 1 in turn.
  };

  Motion motion = Motion::spin;
  Fixed period_s;
  PartFrame frame;
  std::vector<ModelPart> parts;
};

constexpr auto enum_names(MovingParts::Motion /*tag*/) {
  return std::array{"spin", "bob", "flicker", "ride"};
}

struct PartGroup {
  std::vector<ModelPart> parts;
  std::vector<MovingParts> moving;
};

/// A building or an object that finds its own height on the terrain.
struct Structure {
  enum class Footing : std::uint8_t {
    level,  ///< It is level, on foundations.
    slope,  ///< It is sheared to follow the ground.
    road,   ///< It is level with the road, on foundations of any depth.
  };

  Footing footing = Footing::level;
  PartFrame frame;
  std::shared_ptr<const PartGroup> group;
};

constexpr auto enum_names(Structure::Footing /*tag*/) {
  return std::array{"level", "slope", "road"};
}

/// Returns a landmark's structures as they are built in `country`, with the main one first. The
/// driver comes from +z.
[[nodiscard]] std::vector<Structure> read_landmark_model(content::Landmark::Kind kind,
                                                         content::Country country);

/// Returns the file of a kind's model, or the one with the groups and paints that they all share.
[[nodiscard]] TomlValue landmark_file(content::Landmark::Kind kind);
[[nodiscard]] TomlValue common_landmark_file();

}  // namespace hairpin::procgen
