#include "render/uploads.h"

#include <GLES3/gl3.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/colour.h"
#include "render/device.h"
#include "render/shaders.h"

namespace hairpin {
namespace {

constexpr GLenum texture_max_anisotropy = 0x84FE;
/// llvmpipe fetches four floats far more simply than three. The shaders ignore the fourth, which is
/// the next field's.
constexpr int floats_fetched_for_vec3 = 4;
static_assert(offsetof(Vertex, normal) + sizeof(glm::vec4) <= sizeof(Vertex) &&
              offsetof(Placement, scale) + sizeof(glm::vec4) <= sizeof(Placement));

void describe(GLuint location, int count, GLenum type, GLsizei stride, std::size_t offset,
              GLuint divisor) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, stride,
                        std::bit_cast<const void*>(offset));
  glVertexAttribDivisor(location, divisor);
}

/// Half the size each way. Leaves would thin away with distance unless `alpha_gain` made up for it.
Image halved(const Image& image, float alpha_gain) {
  Image half = Image::filled(std::max(image.width / 2, 1), std::max(image.height / 2, 1), {});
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

void upload_levels(const Image& largest, const Material& material) {
  const bool leafy = material.blend == Blend::cut_out && material.shading != Shading::glossy;
  const Image* image = &largest;
  const int levels = std::bit_width<unsigned>(std::max(image->width, image->height));
  glTexStorage2D(GL_TEXTURE_2D, levels, GL_RGBA8, image->width, image->height);
  Image smaller;
  for (int level = 0; level < levels; ++level) {
    if (level > 0) image = &(smaller = halved(*image, leafy ? 1.12F : 1));
    glTexSubImage2D(GL_TEXTURE_2D, level, 0, 0, image->width, image->height, GL_RGBA,
                    GL_UNSIGNED_BYTE, image->pixels.data());
  }
}

}  // namespace

Uploads::Uploads(Quality quality)
    : quality_(quality),
      anisotropic_(quality != Quality::low && !is_software_renderer() &&
                   gl_text(GL_EXTENSIONS).find("texture_filter_anisotropic") !=
                       std::string_view::npos) {
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glSamplerParameteri(one_texel_, filter, GL_NEAREST);
  for (const GLenum way : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glSamplerParameteri(one_texel_, way, GL_CLAMP_TO_EDGE);
  place_singly();
}

std::size_t Uploads::bind(const std::shared_ptr<const Mesh>& mesh) {
  const auto [entry, added] = meshes_.try_emplace(mesh.get());
  MeshUpload& upload = entry->second;
  glBindVertexArray(upload.array);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, upload.indices);
  const std::span indices = quality_ == Quality::low ? mesh->fewest_indices() : mesh->indices;
  if (!added) return indices.size();
  upload.source = mesh;
  glBindBuffer(GL_ARRAY_BUFFER, upload.vertices);
  glBufferData(GL_ARRAY_BUFFER, std::span(mesh->vertices).size_bytes(), mesh->vertices.data(),
               GL_STATIC_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.size_bytes(), indices.data(), GL_STATIC_DRAW);
  describe_vertices();
  describe_placements();
  return indices.size();
}

void Uploads::bind_texture(const std::shared_ptr<const Image>& image, const Material& material,
                           std::optional<int> one_texel_of_level) {
  const auto [entry, added] = textures_.try_emplace(image.get());
  TextureUpload& upload = entry->second;
  glBindTexture(GL_TEXTURE_2D, upload.texture);
  if (added) {
    upload.source = image;
    fill_texture(*image, material);
  }
  const int level = one_texel_of_level.value_or(0);
  if (std::exchange(upload.base_level, level) != level)
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, level);
  glBindSampler(picture_unit, one_texel_of_level ? GLuint{one_texel_} : 0);
}

void Uploads::fill_texture(const Image& image, const Material& material) const {
  // In software each texel that is blended in costs as much again, and so does choosing a level.
  const bool low = quality_ == Quality::low;
  upload_levels(image, material);
  const GLenum by_level = low ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  low && material.soft ? GL_LINEAR : by_level);
  for (const GLenum way : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
    glTexParameteri(GL_TEXTURE_2D, way, material.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  }
  if (anisotropic_) glTexParameterf(GL_TEXTURE_2D, texture_max_anisotropy, 8);
}

void Uploads::sweep() {
  const auto unshared = [](const auto& entry) { return entry.second.source.use_count() == 1; };
  std::erase_if(meshes_, unshared);
  std::erase_if(textures_, unshared);
}

void describe_vertices() {
  describe(0, floats_fetched_for_vec3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position), 0);
  describe(1, floats_fetched_for_vec3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal), 0);
  describe(2, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv), 0);
  describe(3, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, colour), 0);
  describe(4, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, sun), 0);
}

void Uploads::describe_placements() const {
  glBindBuffer(GL_ARRAY_BUFFER, placements_);
  describe(5, 4, GL_FLOAT, sizeof(Placement), offsetof(Placement, position), 1);
  describe(6, floats_fetched_for_vec3, GL_FLOAT, sizeof(Placement), offsetof(Placement, scale), 1);
  describe(7, 4, GL_UNSIGNED_BYTE, sizeof(Placement), offsetof(Placement, tint), 1);
  describe(8, 2, GL_UNSIGNED_BYTE, sizeof(Placement), offsetof(Placement, sun), 1);
  describe(9, 1, GL_FLOAT, sizeof(Placement), offsetof(Placement, hidden_below_m), 1);
}

void Uploads::place_copies(std::span<const Placement> placements) const {
  glBindBuffer(GL_ARRAY_BUFFER, placements_);
  glBufferData(GL_ARRAY_BUFFER, placements.size_bytes(), placements.data(), GL_STREAM_DRAW);
}

void Uploads::place_singly() const { place_copies(std::array{Placement()}); }

}  // namespace hairpin
