#pragma once

#include <array>
#include <vector>

#include "core/math/vector.h"
#include "formats/nfspu/article.h"

// Readers for a track's data other than its meshes. Positions are in the files' space.
namespace hairpin::formats::nfspu {

/// No track extends further than this from the origin, and collision geometry is not allowed to.
inline constexpr float track_extent_m = 8192;

[[nodiscard]] inline bool is_within_track(glm::vec3 point) {
  return glm::all(glm::lessThanEqual(glm::abs(point), glm::vec3(track_extent_m)));
}

/// A cross-section of the road, about 6 m from the next. Each pair is left, then right.
struct Slice {
  Vec3 middle;
  Vec2 forward;
  std::array<Fixed, 2> limits_m, lanes_m;
};

[[nodiscard]] std::vector<Slice> read_slices(const ChunkList& root);
/// Returns the number of slices in each run. Together they have at most `slices`.
[[nodiscard]] std::vector<std::size_t> read_runs(const ChunkList& root, std::size_t slices);

/// A wall. The road lies to the left of the direction from `a` to `b`.
struct EdgeRecord {
  int kind = 0;
  Vec3 a, b;
};

inline constexpr std::size_t edge_record_bytes = 28;

/// Reads an .edg file, and skips its invalid records.
[[nodiscard]] std::vector<EdgeRecord> read_edges(const ByteReader& file);

/// One junction of a .jnc file: the probability that a computer driver takes each of its ends.
using JunctionOdds = std::array<Fixed, 8>;
[[nodiscard]] std::vector<JunctionOdds> read_junction_odds(const ByteReader& file);

/// Reads an .lsp file, which has a point for each slice. Throws an Error if it has any other size.
[[nodiscard]] std::vector<Vec2> read_racing_line(const ByteReader& file, std::size_t slices);

[[nodiscard]] std::vector<std::array<glm::vec3, 2>> read_visibility_walls(const ChunkList& root);

/// Reads the camera's paths round a car before the start.
[[nodiscard]] std::vector<std::vector<Keyframe>> read_camera_moves(const ChunkList& root);

}  // namespace hairpin::formats::nfspu
