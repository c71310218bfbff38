#pragma once

#include <array>
#include <vector>

#include "core/vector.h"
#include "formats/nfspu/article.h"

// What a track has beside its meshes, in the files' own space.
namespace hairpin::nfspu {

/// No track reaches further from the origin, and nothing that cars can meet may.
inline constexpr float track_extent_m = 8192;

[[nodiscard]] inline bool is_within_track(glm::vec3 point) {
  return glm::all(glm::lessThanEqual(glm::abs(point), glm::vec3(track_extent_m)));
}

/// A cut across the road, about 6 m from the next. Each pair is left, then right.
struct Slice {
  Vec3 middle;
  Vec2 forward;
  std::array<Fixed, 2> limits_m, lanes_m;
};

[[nodiscard]] std::vector<Slice> read_slices(const ChunkList& root);
/// How many of `slices` each run has. They add up.
[[nodiscard]] std::vector<std::size_t> read_runs(const ChunkList& root, std::size_t slices);

/// A wall, with the road to the left of the way from `a` to `b`.
struct EdgeRecord {
  int kind = 0;
  Vec3 a, b;
};

inline constexpr std::size_t edge_record_bytes = 28;

/// An .edg file, without the records that cannot be true.
[[nodiscard]] std::vector<EdgeRecord> read_edges(const ByteReader& file);

/// A .jnc file: for each junction, the chance that a computer's driver takes each of its ends.
using JunctionOdds = std::array<Fixed, 8>;
[[nodiscard]] std::vector<JunctionOdds> read_junction_odds(const ByteReader& file);

[[nodiscard]] std::vector<std::array<glm::vec3, 2>> read_visibility_walls(const ChunkList& root);

/// The camera's moves round a car before the start.
[[nodiscard]] std::vector<std::vector<MotionKey>> read_camera_moves(const ChunkList& root);

}  // namespace hairpin::nfspu
