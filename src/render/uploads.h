#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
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
  /// Given a level, each pixel takes one texel of it, which in software is a third of the cost.
  /// An image keeps the settings of the first material that it is bound for.
  void bind_texture(const std::shared_ptr<const Image>& image, const Material& material,
                    std::optional<int> one_texel_of_level);

  // Every draw reads its placements from the start of one buffer. Pointing a vertex array at
  // another offset instead makes Mesa build each vertex shader a second time.
  /// Describes that buffer to the bound vertex array.
  void describe_placements() const;
  /// The placements stay until one of these is called again.
  void place_copies(std::span<const Placement> placements) const;
  void place_singly() const;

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
    int base_level = 0;
  };

  void fill_texture(const Image& image, const Material& material) const;

  Quality quality_;
  bool anisotropic_;
  GlBuffer placements_;
  GlSampler one_texel_;
  std::unordered_map<const Mesh*, MeshUpload> meshes_;
  std::unordered_map<const Image*, TextureUpload> textures_;
};

/// Describes the bound buffer of `Vertex` to the bound vertex array.
void describe_vertices();

}  // namespace hairpin
