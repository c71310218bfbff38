#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <unordered_map>

#include "gfx/model.h"
#include "render/gl/object.h"

namespace hairpin::render {

/// How a pipeline wants its meshes and textures to be uploaded.
enum class UploadFor : std::uint8_t {
  /// Meshes have their `coarse_indices`, and a texture is sampled from one mipmap level at a time.
  software,
  /// Textures are filtered trilinearly and anisotropically, and vertices have every attribute.
  hardware,
};

/// Uploads meshes and textures on first use, and keeps them for as long as something else holds a
/// pointer to them. Vertex arrays have the layout of assets/shaders/common/attributes.glsl.
class GpuResourceCache {
 public:
  explicit GpuResourceCache(UploadFor device);

  /// Binds the mesh's vertex array, and returns its number of indices.
  [[nodiscard]] std::size_t bind_mesh(const std::shared_ptr<const gfx::Mesh>& mesh);
  /// Binds an image to the active texture unit, with `base_level` as its largest mipmap level. An
  /// image keeps the wrapping and filtering of the first material that it is bound for.
  void bind_texture(const std::shared_ptr<const gfx::Image>& image, const gfx::Material& material,
                    int base_level = 0);

  /// Points the bound vertex array at a buffer of `Vertex`, and at the instance buffer.
  void describe_attributes(GLuint vertices) const;
  /// Fills the instance buffer, which all vertex arrays share and read from its start.
  void set_instances(std::span<const gfx::Instance> instances) const;
  /// Fills it with one instance that changes nothing, for draws that are not instanced.
  void set_identity_instance() const;

  [[nodiscard]] std::size_t texture_bytes() const;

  /// Frees the meshes and textures that nothing else holds any more.
  void evict();

 private:
  // Each entry holds its source, so that the address which is its key cannot be reused.
  struct GpuMesh {
    std::shared_ptr<const gfx::Mesh> source;
    GlVertexArray array;
    GlBuffer vertices, indices;
  };
  struct GpuTexture {
    std::shared_ptr<const gfx::Image> source;
    GlTexture texture;
    int base_level = 0;
  };

  void upload_texture(const gfx::Image& image, const gfx::Material& material) const;

  bool for_software_;
  bool anisotropic_;
  GlBuffer instances_;
  std::unordered_map<const gfx::Mesh*, GpuMesh> meshes_;
  std::unordered_map<const gfx::Image*, GpuTexture> textures_;
};

}  // namespace hairpin::render
