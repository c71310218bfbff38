#pragma once

#include <map>
#include <optional>

#include "formats/game_folder.h"
#include "formats/nfspu/article.h"
#include "formats/nfspu/materials.h"
#include "formats/nfspu/object_types.h"
#include "formats/nfspu/scene_file.h"

namespace hairpin::nfspu {

/// An unpacked .crp file and what is read from it. Its parts borrow each other, so it stays where
/// it is.
struct ModelFile {
  explicit ModelFile(const GameFile& packed);
  ModelFile(const ModelFile&) = delete;

  std::string path, bytes;
  ChunkTree tree;
  std::vector<Article> articles;
  std::map<std::uint32_t, MaterialRecord> materials;
};

/// One showing of an article in a race.
struct Fixture {
  const Article* article = nullptr;
  std::optional<glm::mat4>
      placing;  ///< None: its vertices are in the world's space, or its keys place it.
  ObjectType::Collision collision = ObjectType::Collision::none;
  std::optional<std::uint32_t> obstacle;  ///< In the stage's, once it has one.

  [[nodiscard]] bool is_land() const { return !placing && article->keys.empty(); }
  [[nodiscard]] glm::vec3 placed(glm::vec3 own) const {
    return placing ? glm::vec3(*placing * glm::vec4(own, 1)) : own;
  }
};

/// Every article but the prototypes, and a prototype for each of the scene's elements.
[[nodiscard]] std::vector<Fixture> arrange(const ModelFile& track, const SceneFile& scene,
                                           std::span<const ObjectType> types);

}  // namespace hairpin::nfspu
