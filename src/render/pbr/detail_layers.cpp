#include "render/pbr/detail_layers.h"

#include <array>
#include <cstdint>

#include "render/gl/commands.h"
#include "render/gl/device_info.h"
#include "render/pbr/frame_uniforms.h"

namespace hairpin::render {
namespace {

enum DetailLayer : std::uint8_t {
  gravel_detail,
  tarmac_detail,
  snow_detail,
  turf_detail,
  rock_detail
};

struct LayerRecipe {
  const char* variant;
  int texels;
  float width_m, relief_m;
};

/// They are in the order of `DetailLayer`.
constexpr std::array layer_recipes{
    LayerRecipe{"GRAVEL", 512, 2, 0.035F}, LayerRecipe{"TARMAC", 512, 2, 0.004F},
    LayerRecipe{"SNOW", 512, 8, 0.11F}, LayerRecipe{"TURF", 512, 4, 0.05F},
    LayerRecipe{"ROCK", 1024, 8, 0.6F}};
constexpr int noise_texels = 512;

void make_repeat(const TextureTarget& target) {
  bind_to_unit(TextureUnit::source, target.texture);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, axis, GL_REPEAT);
}

void make_mipmaps(const TextureTarget& target, float anisotropy) {
  make_repeat(target);
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  if (has_anisotropic_filtering())
    glTexParameterf(GL_TEXTURE_2D, texture_max_anisotropy, anisotropy);
}

}  // namespace

DetailLayers::DetailLayers(const PbrShaders& shaders) : noise_(glm::ivec2(noise_texels)) {
  for (const GLenum capability : {GL_BLEND, GL_DEPTH_TEST}) glDisable(capability);
  // WebGL refuses to draw unless a program's uniform block has a buffer, even an unread one.
  const GlBuffer uniforms;
  const PbrUniforms unused{};
  stream_to_buffer<PbrUniforms>(GL_UNIFORM_BUFFER, uniforms, {&unused, 1});
  glBindBufferBase(GL_UNIFORM_BUFFER, pbr_uniforms_binding, uniforms);
  noise_.begin();
  shaders.fill(PbrShader("screen", "patterns", "NOISE"), {});
  make_mipmaps(noise_, 4);

  const PbrShader slopes("screen", "slopes");
  for (const auto& [variant, texels, width_m, relief_m] : layer_recipes) {
    const TextureTarget& layer = layers_.emplace_back(glm::ivec2(texels), GL_RGBA8);
    const TextureTarget heights(layer.size);
    heights.begin();
    shaders.fill(PbrShader("screen", "patterns", variant), {});
    layer.begin();
    make_repeat(heights);
    glUseProgram(slopes.program);
    shaders.fill(slopes, {relief_m / width_m, 0, 0, 0});
    make_mipmaps(layer, 8);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void DetailLayers::bind() const {
  bind_to_unit(TextureUnit::noise_map, noise_.texture);
  bind_to_unit(TextureUnit::turf_layer, layers_[turf_detail].texture);
  bind_to_unit(TextureUnit::rock_layer, layers_[rock_detail].texture);
}

void DetailLayers::bind_grain(gfx::Grain grain) const {
  const DetailLayer layer = grain == gfx::Grain::tarmac ? tarmac_detail
                            : grain == gfx::Grain::snow ? snow_detail
                                                        : gravel_detail;
  bind_to_unit(TextureUnit::grain_layer, layers_[layer].texture);
}

std::size_t DetailLayers::bytes() const {
  std::size_t bytes = noise_.texels() * float_texel_bytes;
  for (const TextureTarget& layer : layers_) bytes += layer.texels() * sizeof(Rgba);
  return bytes * 4 / 3;
}

}  // namespace hairpin::render
