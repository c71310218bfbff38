#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "content/stage.h"

namespace hairpin {

/// One thing that people have put beside the road. It faces along `heading`.
struct Fixture {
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
  Fixed span_m;  ///< Between a gantry's legs.
  int variant = 0;
  std::optional<std::uint32_t> movable;  ///< Its obstacle, if it can be knocked over.
};

/// A line of wall, rail, fence or tape.
struct Barrier {
  enum class Kind : std::uint8_t { stone, rail, fence, tape, hoarding, wire };

  Kind kind = Kind::fence;
  std::vector<Vec3> feet;
};

template <>
inline constexpr auto names_of<Barrier::Kind> =
    std::array{"stone", "rail", "fence", "tape", "hoarding", "wire"};

/// Everything that people have put beside a road: gantries, signs, fences, houses and themselves.
struct Life {
  /// A circle in which nothing grows.
  struct Clearing {
    Vec2 middle;
    Fixed radius_m;
  };

  std::vector<Fixture> fixtures;
  std::vector<Barrier> barriers;
  std::vector<Obstacle> obstacles;  ///< These come first in `Stage::obstacles`.
  std::vector<Wall> walls;
  std::vector<TracksideCamera> cameras;
  std::vector<Clearing> clearings;
  CellIndex clearing_index;

  /// Whether something stands within `radius_m` of `point`, or needs a clear view across it.
  [[nodiscard]] bool occupies(Vec2 point, Fixed radius_m) const {
    bool occupied = false;
    clearing_index.for_each_in(Rect::around(point, radius_m), [&](std::uint32_t index) {
      occupied = occupied ||
                 distance(point, clearings[index].middle) < clearings[index].radius_m + radius_m;
    });
    return occupied;
  }
};

}  // namespace hairpin
