#include "formats/nfspu/road_records.h"

#include <algorithm>

#include "core/math/floats.h"

namespace hairpin::formats::nfspu {

std::vector<Slice> read_slices(const ChunkList& root) {
  constexpr std::size_t slice_bytes = 0x50, max_slices = 20'000;
  const Chunk* chunk = root.find("SimD");
  if (chunk == nullptr) return {};
  if (chunk->count > max_slices) chunk->data.fail(0, "the road has over 20,000 slices");
  return chunk->data.part(0, slice_bytes * chunk->count)
      .records(slice_bytes, [](const ByteReader& slice) {
        const auto width_m = [&](int offset) {
          return to_fixed(std::clamp(slice.f32(offset), 0.0F, 20.0F));
        };
        if (!is_within_track(read_vec3(slice, 4))) slice.fail(4, "the road leaves the map");
        return Slice{to_fixed(read_vec3(slice, 4)),
                     unit(flat(to_fixed(read_vec3(slice, 0x1c)))),
                     {width_m(0x40), width_m(0x44)},
                     {width_m(0x48), width_m(0x4c)}};
      });
}

std::vector<std::size_t> read_runs(const ChunkList& root, std::size_t slices) {
  constexpr std::size_t max_runs = 256;
  const Chunk* chunk = root.find("SimT");
  if (chunk == nullptr || chunk->count == 0) return {slices};
  if (chunk->count > max_runs) chunk->data.fail(0, "the road has over 256 runs");
  std::vector<std::size_t> runs =
      chunk->data.part(0, 4 * chunk->count).records(4, [&](const ByteReader& run) -> std::size_t {
        if (run.u32(0) > slices) run.fail(0, "the runs have more slices than the road");
        slices -= run.u32(0);
        return run.u32(0);
      });
  std::erase(runs, 0);
  return runs;
}

std::vector<EdgeRecord> read_edges(const ByteReader& file) {
  constexpr float longest_m = 100;
  constexpr std::size_t max_edges = 100'000;
  if (file.size() / edge_record_bytes > max_edges) file.fail(0, "it has over 100,000 walls");
  std::vector<EdgeRecord> edges;
  for (std::size_t at = 4; at + edge_record_bytes <= file.size(); at += edge_record_bytes) {
    // The game's tools left garbage in some records, which may not even be finite.
    const auto point = [&](std::size_t offset) {
      const auto part = [&](int axis) {
        return std::bit_cast<float>(file.u32(at + offset + 4 * axis));
      };
      return glm::vec3(part(0), part(1), part(2));
    };
    const glm::vec3 a = point(4);
    const glm::vec3 b = point(16);
    if (is_within_track(a) && is_within_track(b) &&
        std::max(std::abs(a.x - b.x), std::abs(a.z - b.z)) <= longest_m)
      edges.push_back({file.u8(at) & 0xf0, to_fixed(a), to_fixed(b)});
  }
  return edges;
}

std::vector<JunctionOdds> read_junction_odds(const ByteReader& file) {
  return file.records(36, [](const ByteReader& record) {
    JunctionOdds odds;
    for (std::size_t end = 0; end < odds.size(); ++end)
      odds[end] = to_fixed(std::clamp(record.f32(4 + 4 * end), 0.0F, 1.0F));
    return odds;
  });
}

std::vector<Vec2> read_racing_line(const ByteReader& file, std::size_t slices) {
  if (file.size() != 4 + 8 * slices)
    throw Error("{}: expected {} bytes for {} slices, found {}", file.source(), 4 + 8 * slices,
                slices, file.size());
  return file.part(4, 8 * slices).records(8, [](const ByteReader& point) {
    return to_fixed(glm::clamp(glm::vec2(finite_or_zero(point, 0), finite_or_zero(point, 4)),
                               -track_extent_m, track_extent_m));
  });
}

std::vector<std::array<glm::vec3, 2>> read_visibility_walls(const ChunkList& root) {
  const Chunk* chunk = root.find("Vis ");
  if (chunk == nullptr) return {};
  return chunk->data.part(0, std::uint64_t{24} * chunk->count)
      .records(24, [](const ByteReader& wall) {
        return std::array{read_vec3(wall, 0), read_vec3(wall, 12)};
      });
}

std::vector<std::vector<Keyframe>> read_camera_moves(const ChunkList& root) {
  std::vector<std::vector<Keyframe>> moves;
  for (const Chunk& chunk : root.all("CmAn"))
    moves.push_back(read_keys(chunk.data.part(0x2c, std::uint64_t{52} * chunk.data.u32(0x28))));
  return moves;
}

}  // namespace hairpin::formats::nfspu
