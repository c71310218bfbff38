#pragma once

#include <cstddef>
#include <memory>
#include <unordered_map>

#include "core/model.h"
#include "draw/quality.h"
#include "render/gl_object.h"

namespace hairpin {

/// Keeps meshes and textures on the graphics card for as long as something else shares them.
class Uploads {
 public:
  explicit Uploads(Quality quality);

  /// Returns how many indices there are to draw.
  [[nodiscard]] std::size_t bind(const std::shared_ptr<const Mesh>& mesh);
  void bind_texture(const Material& material);
  /// Frees what is no longer shared.
  void sweep();

 private:
  // Each holds its source, so that the address that it is filed under cannot be reused.
  struct MeshUpload {
    std::shared_ptr<const Mesh> source;
    GlVertexArray array;
    GlBuffer vertices, indices;
  };
  struct TextureUpload {
    std::shared_ptr<const Image> source;
    GlTexture texture;
  };

  Quality quality_;
  bool anisotropic_;
  std::unordered_map<const Mesh*, MeshUpload> meshes_;
  std::unordered_map<const Image*, TextureUpload> textures_;
};

/// Describes the bound buffer of `Vertex` to the bound vertex array.
void describe_vertices();
/// The same for a buffer of `Placement`, from the one numbered `first`.
void describe_placements(std::size_t first);

}  // namespace hairpin
