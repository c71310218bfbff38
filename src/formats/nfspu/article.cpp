#include "formats/nfspu/article.h"

#include <algorithm>
#include <array>

namespace hairpin::formats::nfspu {
namespace {

constexpr int strip_batch = 1, list_batch = 3, quad_batch = 4;
/// The game's own limits are 252 and 8.
constexpr std::uint32_t max_batch_corners = 1024, max_levels = 16;

Batch::Pass pass_of(std::uint16_t flags, bool of_track) {
  using enum Batch::Pass;
  if (!of_track) return (flags & 1) != 0 ? blended : opaque;
  if ((flags & 2) != 0) return opaque;
  if ((flags & 1) != 0) return blended;
  if ((flags & 0x10) != 0) return cut_out;
  return (flags & 4) != 0 ? blended : none;
}

/// Returns the indices of the corners of a batch's triangle number `index`.
std::array<std::size_t, 3> corners_of_triangle(int type, std::size_t index) {
  const std::size_t odd = index % 2;
  if (type == strip_batch) return {index + odd, index + 1 - odd, index + 2};
  if (type == list_batch) return {3 * index, 3 * index + 1, 3 * index + 2};
  const std::size_t quad = 4 * (index / 2);
  return {quad, quad + 1 + odd, quad + 2 + odd};
}

/// One vertex attribute stream of a batch.
struct CornerStream {
  const char* tag;
  std::size_t element_bytes;
  void (*read)(const ByteReader& array, std::uint64_t offset, Batch::Corner& corner);
};

/// They are indexed by the stream kind that a batch stores.
constexpr auto corner_streams = std::to_array<CornerStream>({
    {"vt", 16,
     [](const ByteReader& array, std::uint64_t at, Batch::Corner& corner) {
       corner.position = read_vec3(array, at);
       corner.vertex = at / 16;
     }},
    {"nm", 16,
     [](const ByteReader& array, std::uint64_t at, Batch::Corner& corner) {
       corner.normal = finite_vec3(array, at);
     }},
    {"uv", 8,
     [](const ByteReader& array, std::uint64_t at, Batch::Corner& corner) {
       corner.uv = {finite_or_zero(array, at), finite_or_zero(array, at + 4)};
     }},
    {"df", 4,
     [](const ByteReader& array, std::uint64_t at, Batch::Corner& corner) {
       corner.light = {array.u8(at + 2), array.u8(at + 1), array.u8(at), array.u8(at + 3)};
     }},
});

}  // namespace

std::vector<Keyframe> read_keys(const ByteReader& data) {
  return data.records(52, [](const ByteReader& key) {
    return Keyframe{glm::normalize(glm::quat(key.f32(12), read_vec3(key, 0))), read_vec3(key, 0x10),
                    read_vec3(key, 0x20)};
  });
}

std::size_t triangles_in(const Chunk& batch) {
  if (batch.count > max_batch_corners) batch.data.fail(0, "a batch has too many corners");
  switch (batch.data.u16(0)) {
    case strip_batch: return std::max(batch.count, 2U) - 2;
    case list_batch: return batch.count / 3;
    case quad_batch: return batch.count / 4 * 2;
    default: return 0;
  }
}

Article::Article(const ChunkList& chunks, bool of_track) : chunks_(&chunks), of_track_(of_track) {
  constexpr std::uint32_t glow_effect = 2;
  if (const Chunk* text = chunks.find("Name")) name = text->data.text(0, text->data.size());
  if (const Chunk* motion = chunks.find("Anqt")) keys = read_keys(motion->data);
  for (const Chunk& effect : chunks.all("ef")) {
    if (effect.data.u32(0) == glow_effect) glows.push_back(read_vec3(effect.data, 8));
  }
  const Chunk* base = chunks.find("Base");
  if (base == nullptr) return;
  const ByteReader& data = base->data;
  flags_ = data.u32(0);
  solid_level = data.u32(4);
  type = data.text(0x44, 4);
  role = CarRole(data);

  if (data.u32(0x0c) > max_levels) data.fail(0x0c, "an article has too many levels of detail");
  levels = data.part(0x64, 12 * data.u32(0x0c)).records(12, [&](const ByteReader& row) {
    return Level{row.u16(8), static_cast<float>(row.u16(10)),
                 chunks.between(chunk_id("pr", row.u16(4)), chunk_id("pr", row.u16(6)))};
  });
}

float Article::range_m() const {
  if ((flags_ & 0x2000) != 0) return 700;
  return is_mid_ground() ? 600 : 65'535;
}

ArticleBundle Article::bundle() const {
  if (chunks_->find("tr") != nullptr && !is_prototype()) return ArticleBundle::instances;
  if (chunks_->find("Anqt") != nullptr) return ArticleBundle::animated;
  return is_mid_ground() ? ArticleBundle::mid_ground : ArticleBundle::still;
}

std::optional<glm::mat4> Article::transform(std::uint16_t level) const {
  const Chunk* matrix = chunks_->find("tr", level);
  if (matrix == nullptr) return std::nullopt;
  const auto row = [&](int index) { return read_vec3(matrix->data, 16 * index); };
  return glm::mat4(glm::mat4x3(row(0), row(1), row(2), row(3)));
}

int Article::frames(const Level& level) const {
  constexpr int max_frames = 256;
  int count = 1;
  while (count < max_frames && chunks_->find("vt", count << 4 | level.number) != nullptr) ++count;
  return count;
}

Batch Article::read_batch(const Chunk& chunk, int frame) const {
  constexpr std::uint16_t in_order = 0xffff;
  const ByteReader& data = chunk.data;
  const std::size_t triangles = triangles_in(chunk);
  const std::uint64_t streams = data.u32(0x28);
  const std::uint64_t lists = 0x30 + 16 * streams;
  const std::uint64_t indices = lists + std::uint64_t{8} * data.u32(0x2c);
  if (streams > 2 * corner_streams.size()) data.fail(0x28, "a batch has too many arrays");

  std::vector<Batch::Corner> corners(chunk.count);
  for (std::uint64_t row = 0x30; row < lists; row += 16) {
    const std::size_t kind = data.u16(row + 10);
    if (kind >= corner_streams.size()) continue;
    const CornerStream& stream = corner_streams[kind];
    const Chunk* array =
        chunks_->find(stream.tag, data.u16(row + 12) | (kind == 0 ? frame << 4 : 0));
    if (array == nullptr) data.fail(row, "a batch names an array that is not there");
    const std::uint16_t list = data.u16(row + 14);
    const std::uint64_t first = data.u32(row + 4) / stream.element_bytes;
    const std::uint64_t own_indices =
        list == in_order ? 0 : indices + data.u32(lists + 8 * list + 4);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
      const std::uint64_t element =
          first + (list == in_order ? corner : data.u8(own_indices + corner));
      stream.read(array->data, element * stream.element_bytes, corners[corner]);
    }
  }

  Batch batch{pass_of(data.u16(2), of_track_), data.u16(4), data.u16(6)};
  batch.corners.reserve(3 * triangles);
  for (std::size_t triangle = 0; triangle < triangles; ++triangle) {
    for (const std::size_t corner : corners_of_triangle(data.u16(0), triangle))
      batch.corners.push_back(corners[corner]);
  }
  return batch;
}

std::vector<Batch> Article::batches(const Level& level, int frame, std::size_t& skipped) const {
  std::vector<Batch> all;
  for (const Chunk& chunk : level.batches) {
    try {
      all.push_back(read_batch(chunk, frame));
    } catch (const Error&) {
      ++skipped;
    }
  }
  return all;
}

std::vector<Article> read_articles(const ChunkTree& tree) {
  constexpr std::size_t max_triangles = 1'500'000;
  std::vector<Article> articles;
  std::size_t triangles = 0;
  for (const ChunkList& chunks : tree.articles) {
    const Article& article = articles.emplace_back(chunks, tree.is_track);
    for (const Article::Level& level : article.levels) {
      const std::size_t frames = article.frames(level);
      for (const Chunk& batch : level.batches) {
        triangles += frames * (triangles_in(batch) + 1);
        if (triangles > max_triangles) batch.data.fail(0, "the file has over 1,500,000 triangles");
      }
    }
  }
  return articles;
}

}  // namespace hairpin::formats::nfspu
