#include "render/gl/resource_cache.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "render/gl/api.h"
#include "render/gl/commands.h"
#include "render/gl/device_info.h"

namespace hairpin::render {
namespace {

/// A vec3 is fetched as four floats, which is never slower and on some drivers much faster. The
/// shaders ignore the fourth, which belongs to the next field.
constexpr int floats_fetched_for_vec3 = 4;
static_assert(offsetof(gfx::Vertex, normal) + sizeof(glm::vec4) <= sizeof(gfx::Vertex) &&
              offsetof(gfx::Instance, scale) + sizeof(glm::vec4) <= sizeof(gfx::Instance));

void describe_attribute(GLuint location, int count, GLenum type, GLsizei stride, std::size_t offset,
                        GLuint divisor) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, type != GL_FLOAT, stride,
                        std::bit_cast<const void*>(offset));
  glVertexAttribDivisor(location, divisor);
}

/// Returns the next mipmap level. An `alpha_gain` above 1 preserves alpha-tested coverage, without
/// which distant foliage would thin out.
gfx::Image next_mip_level(const gfx::Image& image, float alpha_gain) {
  gfx::Image half =
      gfx::Image::filled(std::max(image.width / 2, 1), std::max(image.height / 2, 1), {});
  for (int y = 0; y < half.height; ++y) {
    const Rgba* upper = &image.pixels[2 * y * image.width];
    const Rgba* lower = upper + (image.height > 1 ? image.width : 0);
    const int right = image.width > 1 ? 1 : 0;
    for (int x = 0; x < half.width; ++x, upper += 2, lower += 2) {
      const auto mean = [&](std::uint8_t Rgba::* channel) {
        return static_cast<std::uint8_t>((upper[0].*channel + upper[right].*channel +
                                          lower[0].*channel + lower[right].*channel + 2) /
                                         4);
      };
      half.at(x, y) = {mean(&Rgba::r), mean(&Rgba::g), mean(&Rgba::b),
                       static_cast<std::uint8_t>(std::min(mean(&Rgba::a) * alpha_gain, 255.0F))};
    }
  }
  return half;
}

void upload_mipmaps(const gfx::Image& largest, const gfx::Material& material) {
  const bool keeps_coverage = material.blend == gfx::Blend::cut_out &&
                              material.texture_alpha() != gfx::TextureAlpha::gloss_mask;
  const gfx::Image* image = &largest;
  const int levels = std::bit_width<unsigned>(std::max(image->width, image->height));
  gfx::Image smaller;
  for (int level = 0; level < levels; ++level) {
    if (level > 0) image = &(smaller = next_mip_level(*image, keeps_coverage ? 1.12F : 1));
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, image->width, image->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image->pixels.data());
  }
}

}  // namespace

GpuResourceCache::GpuResourceCache(UploadFor device)
    : for_software_(device == UploadFor::software),
      anisotropic_(!for_software_ && has_anisotropic_filtering()) {
  set_identity_instance();
}

std::size_t GpuResourceCache::bind_mesh(const std::shared_ptr<const gfx::Mesh>& mesh) {
  const auto [entry, added] = meshes_.try_emplace(mesh.get());
  GpuMesh& gpu = entry->second;
  glBindVertexArray(gpu.array);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gpu.indices);
  const std::span indices = for_software_ ? mesh->coarsest_indices() : mesh->indices;
  if (!added) return indices.size();
  gpu.source = mesh;
  glBindBuffer(GL_ARRAY_BUFFER, gpu.vertices);
  glBufferData(GL_ARRAY_BUFFER, std::span(mesh->vertices).size_bytes(), mesh->vertices.data(),
               GL_STATIC_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.size_bytes(), indices.data(), GL_STATIC_DRAW);
  describe_attributes(gpu.vertices);
  return indices.size();
}

void GpuResourceCache::bind_texture(const std::shared_ptr<const gfx::Image>& image,
                                    const gfx::Material& material, int base_level) {
  const auto [entry, added] = textures_.try_emplace(image.get());
  GpuTexture& gpu = entry->second;
  glBindTexture(GL_TEXTURE_2D, gpu.texture);
  if (added) {
    gpu.source = image;
    upload_texture(*image, material);
  }
  if (std::exchange(gpu.base_level, base_level) != base_level)
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, base_level);
}

void GpuResourceCache::upload_texture(const gfx::Image& image,
                                      const gfx::Material& material) const {
  upload_mipmaps(image, material);
  const bool mipmapped = !for_software_ || !material.smooth_texture;
  const GLenum mip_filter = for_software_ ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mipmapped ? mip_filter : GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, axis, material.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  if (anisotropic_) glTexParameterf(GL_TEXTURE_2D, texture_max_anisotropy, 8);
}

std::size_t GpuResourceCache::texture_bytes() const {
  std::size_t bytes = 0;
  for (const auto& [image, gpu] : textures_) bytes += std::span(image->pixels).size_bytes();
  return bytes * 4 / 3;  // The mipmaps add a third.
}

void GpuResourceCache::evict() {
  const auto unused = [](const auto& entry) { return entry.second.source.use_count() == 1; };
  std::erase_if(meshes_, unused);
  std::erase_if(textures_, unused);
}

void GpuResourceCache::describe_attributes(GLuint vertices) const {
  glBindBuffer(GL_ARRAY_BUFFER, vertices);
  describe_attribute(0, floats_fetched_for_vec3, GL_FLOAT, sizeof(gfx::Vertex),
                     offsetof(gfx::Vertex, position), 0);
  describe_attribute(1, floats_fetched_for_vec3, GL_FLOAT, sizeof(gfx::Vertex),
                     offsetof(gfx::Vertex, normal), 0);
  describe_attribute(2, 2, GL_FLOAT, sizeof(gfx::Vertex), offsetof(gfx::Vertex, uv), 0);
  describe_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(gfx::Vertex), offsetof(gfx::Vertex, colour), 0);
  describe_attribute(4, 4, GL_UNSIGNED_BYTE, sizeof(gfx::Vertex), offsetof(gfx::Vertex, sun), 0);
  if (!for_software_) {
    describe_attribute(10, 4, GL_UNSIGNED_BYTE, sizeof(gfx::Vertex), offsetof(gfx::Vertex, cover),
                       0);
  }
  // Offsets stay fixed, because Mesa compiles a vertex shader again when they change.
  glBindBuffer(GL_ARRAY_BUFFER, instances_);
  describe_attribute(5, 4, GL_FLOAT, sizeof(gfx::Instance), offsetof(gfx::Instance, position), 1);
  describe_attribute(6, floats_fetched_for_vec3, GL_FLOAT, sizeof(gfx::Instance),
                     offsetof(gfx::Instance, scale), 1);
  describe_attribute(7, 4, GL_UNSIGNED_BYTE, sizeof(gfx::Instance), offsetof(gfx::Instance, tint),
                     1);
  describe_attribute(8, for_software_ ? 2 : 4, GL_UNSIGNED_BYTE, sizeof(gfx::Instance),
                     offsetof(gfx::Instance, sun), 1);
  describe_attribute(9, 1, GL_FLOAT, sizeof(gfx::Instance), offsetof(gfx::Instance, clip_below_m),
                     1);
}

void GpuResourceCache::set_instances(std::span<const gfx::Instance> instances) const {
  stream_to_buffer(GL_ARRAY_BUFFER, instances_, instances);
}

void GpuResourceCache::set_identity_instance() const { set_instances(std::array{gfx::Instance()}); }

}  // namespace hairpin::render
