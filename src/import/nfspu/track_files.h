#pragma once

#include <map>
#include <optional>

#include "formats/disc/game_folder.h"
#include "formats/nfspu/article.h"
#include "formats/nfspu/materials.h"
#include "formats/nfspu/object_types.h"
#include "formats/nfspu/scene_file.h"

namespace hairpin::importer::nfspu {

/// An unpacked .crp file and its parsed contents. Its members point into each other, so it cannot
/// be copied or moved.
struct ModelFile {
  explicit ModelFile(const formats::GameFile& packed);
  ModelFile(const ModelFile&) = delete;

  std::string path, bytes;
  formats::nfspu::ChunkTree tree;
  std::vector<formats::nfspu::Article> articles;
  std::map<std::uint32_t, formats::nfspu::MaterialRecord> materials;
};

/// One instance of an article in a race.
struct ArticleInstance {
  const formats::nfspu::Article* article = nullptr;
  std::optional<glm::mat4>
      transform;  ///< It is empty if the vertices are in world space, or keyframes place them.
  formats::nfspu::ObjectType::Collision collision = formats::nfspu::ObjectType::Collision::none;
  /// An index into `Stage::obstacles`, once it has one.
  std::optional<std::uint32_t> obstacle;

  [[nodiscard]] bool is_land() const { return !transform && article->keys.empty(); }
  [[nodiscard]] glm::vec3 placed(glm::vec3 own) const {
    return transform ? glm::vec3(*transform * glm::vec4(own, 1)) : own;
  }
};

/// Returns an instance of every article that is not a prototype, and of a prototype for each of the
/// scene's elements.
[[nodiscard]] std::vector<ArticleInstance> place_articles(
    const ModelFile& track, const formats::nfspu::SceneFile& scene,
    std::span<const formats::nfspu::ObjectType> types);

}  // namespace hairpin::importer::nfspu
