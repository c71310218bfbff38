#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/names.h"
#include "formats/nfspu/car_article.h"
#include "formats/nfspu/chunk_tree.h"
#include "gfx/image.h"

// Everything here is in the files' left-handed space.
namespace hairpin::formats::nfspu {

[[nodiscard]] inline glm::vec3 read_vec3(const ByteReader& data, std::uint64_t offset) {
  return {data.f32(offset), data.f32(offset + 4), data.f32(offset + 8)};
}

/// Reads a float that the game's tools may have left as garbage.
[[nodiscard]] inline float finite_or_zero(const ByteReader& data, std::uint64_t offset) {
  const auto value = std::bit_cast<float>(data.u32(offset));
  return std::isfinite(value) ? value : 0;
}

[[nodiscard]] inline glm::vec3 finite_vec3(const ByteReader& data, std::uint64_t offset) {
  return {finite_or_zero(data, offset), finite_or_zero(data, offset + 4),
          finite_or_zero(data, offset + 8)};
}

/// One keyframe of an animation. Keys are a tenth of a second apart.
struct Keyframe {
  glm::quat turn{1, 0, 0, 0};
  glm::vec3 position{}, scale{1};
};

[[nodiscard]] std::vector<Keyframe> read_keys(const ByteReader& data);

struct Batch {
  /// The passes are in drawing order.
  enum class Pass : std::uint8_t { opaque, cut_out, blended, none };

  struct Corner {
    glm::vec3 position{}, normal{};  ///< The normal is zero if the batch has none.
    glm::vec2 uv{};
    Rgba light;
    std::uint32_t vertex = 0;  ///< The index of its position in the article's array.
  };

  Pass pass = Pass::none;
  std::uint16_t material = 0, priority = 0;
  std::vector<Corner> corners;  ///< There are three for each triangle.
};

/// Returns the number of triangles in a `pr` chunk, including degenerate ones.
[[nodiscard]] std::size_t triangles_in(const Chunk& batch);

/// The groups into which the game sorts a track's articles.
enum class ArticleBundle : std::uint8_t { instances, animated, mid_ground, still };
inline constexpr std::array article_bundle_names{"instances", "animated", "mid_ground", "static"};

/// One object of a track or a car. It keeps a pointer to its chunks.
class Article {
 public:
  struct Level {
    std::uint16_t number = 0;
    float range_m = 0;
    std::span<const Chunk> batches;
  };

  Article(const ChunkList& chunks, bool of_track);

  [[nodiscard]] bool is_prototype() const { return (flags_ & 0x8000) != 0; }
  [[nodiscard]] bool is_mid_ground() const { return (flags_ & 0x6000) != 0; }
  [[nodiscard]] bool may_collide() const { return (flags_ & 0x40) == 0 && !is_mid_ground(); }
  /// Returns the maximum draw distance, which overrides those of the levels.
  [[nodiscard]] float range_m() const;
  [[nodiscard]] ArticleBundle bundle() const;
  [[nodiscard]] const ChunkList& chunks() const { return *chunks_; }

  /// Returns the transform from the article's local space, if it has one at that level.
  [[nodiscard]] std::optional<glm::mat4> transform(std::uint16_t level = 0) const;
  /// Returns the number of vertex animation frames, which is at least 1.
  [[nodiscard]] int frames(const Level& level) const;
  /// Skips each batch that indexes outside its arrays, as a few on the game's disc do, and counts
  /// it in `skipped`.
  [[nodiscard]] std::vector<Batch> batches(const Level& level, int frame,
                                           std::size_t& skipped) const;

  std::string name;
  std::vector<Level> levels;  ///< The finest level comes first.
  std::vector<Keyframe> keys;
  std::vector<glm::vec3> glows;

  // These apply only to a track.
  std::string type;             ///< A tag such as SIGN. It is empty for plain scenery.
  std::size_t solid_level = 0;  ///< The index of the level that is used for collision.

  CarRole role;  ///< It applies only to a car.

 private:
  [[nodiscard]] Batch read_batch(const Chunk& chunk, int frame) const;

  const ChunkList* chunks_;
  bool of_track_;
  std::uint32_t flags_ = 0;
};

/// Throws an Error if the articles have an unreasonable number of triangles.
[[nodiscard]] std::vector<Article> read_articles(const ChunkTree& tree);

}  // namespace hairpin::formats::nfspu
