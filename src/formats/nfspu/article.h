#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/image.h"
#include "core/names.h"
#include "formats/nfspu/chunk_tree.h"

// Everything here is in the files' own space, which is left-handed.
namespace hairpin::nfspu {

[[nodiscard]] inline glm::vec3 read_vec3(const ByteReader& data, std::uint64_t offset) {
  return {data.f32(offset), data.f32(offset + 4), data.f32(offset + 8)};
}

/// A tenth of a second of an animation.
struct MotionKey {
  glm::quat turn{1, 0, 0, 0};
  glm::vec3 position{}, scale{1};
};

[[nodiscard]] std::vector<MotionKey> read_keys(const ByteReader& data);

struct Batch {
  /// In the order in which they are drawn.
  enum class Pass : std::uint8_t { opaque, cut_out, blended, none };

  struct Corner {
    glm::vec3 position{}, normal{0, 1, 0};
    glm::vec2 uv{};
    Rgba light;
  };

  Pass pass = Pass::none;
  std::uint16_t material = 0, priority = 0;
  std::vector<Corner> corners;  ///< Three for each triangle.
};

/// How many triangles a `pr` chunk has, those without area included.
[[nodiscard]] std::size_t triangles_in(const Chunk& batch);

/// The shares into which the game sorts a track's articles.
enum class ArticleBundle : std::uint8_t { instances, animated, mid_ground, still };
inline constexpr std::array article_bundle_names{"instances", "animated", "mid_ground", "static"};

/// One piece of a track or a car. It borrows its chunks.
class Article {
 public:
  struct Level {
    std::uint16_t number = 0;
    float reach_m = 0;
    std::span<const Chunk> batches;
  };

  Article(const ChunkList& chunks, bool of_track);

  [[nodiscard]] bool is_prototype() const { return (flags_ & 0x8000) != 0; }
  [[nodiscard]] bool is_mid_ground() const { return (flags_ & 0x6000) != 0; }
  [[nodiscard]] bool may_collide() const { return (flags_ & 0x40) == 0 && !is_mid_ground(); }
  /// From beyond this it is not drawn, whatever its levels say.
  [[nodiscard]] float reach_m() const;
  [[nodiscard]] ArticleBundle bundle() const;

  /// From its own space, if it has one at that level.
  [[nodiscard]] std::optional<glm::mat4> placing(std::uint16_t level = 0) const;
  /// How many sets of positions it goes through; at least 1.
  [[nodiscard]] int frames(const Level& level) const;
  /// Leaves out a batch that points outside its arrays, as a few on the game's disc do, and counts
  /// it in `skipped`.
  [[nodiscard]] std::vector<Batch> batches(const Level& level, int frame,
                                           std::size_t& skipped) const;

  std::string name;
  std::vector<Level> levels;  ///< The finest first.
  std::vector<MotionKey> keys;
  std::vector<glm::vec3> glows;

  // Of a track.
  std::string type;             ///< Such as SIGN; empty for plain scenery.
  std::size_t solid_level = 0;  ///< Which of `levels` cars meet.

  // Of a car.
  bool is_variant = false;  ///< Only some body styles have it.

  int drawing_order = 0;

 private:
  [[nodiscard]] Batch read_batch(const Chunk& chunk, int frame) const;

  const ChunkList* chunks_;
  bool of_track_;
  std::uint32_t flags_ = 0;
};

/// Throws an Error if they have more triangles than any machine should be asked to draw.
[[nodiscard]] std::vector<Article> read_articles(const ChunkTree& tree);

}  // namespace hairpin::nfspu
