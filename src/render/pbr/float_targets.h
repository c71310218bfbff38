#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/names.h"
#include "render/gl/object.h"

namespace hairpin::render {

/// The texture units of the pbr pipeline. Each name is that of a sampler in its shaders.
enum class TextureUnit : std::uint8_t {
  albedo_map,
  normal_map,
  grain_layer,
  turf_layer,
  rock_layer,
  noise_map,
  sky_view,
  cascade_maps,
  hill_shadow_map,
  probe,
  screen_light,
  scene_depth,
  scene_colour,
  cloud_map,
  source,
  second_source,
};

constexpr auto enum_names(TextureUnit /*tag*/) {
  return std::array{"albedo_map",      "normal_map", "grain_layer",  "turf_layer",
                    "rock_layer",      "noise_map",  "sky_view",     "cascade_maps",
                    "hill_shadow_map", "probe",      "screen_light", "scene_depth",
                    "scene_colour",    "cloud_map",  "source",       "second_source"};
}

/// Leaves the unit active.
void bind_to_unit(TextureUnit unit, GLuint texture, GLenum kind = GL_TEXTURE_2D);

/// A texture that can be drawn to. It is clamped, and filtered bilinearly.
struct TextureTarget {
  explicit TextureTarget(glm::ivec2 texels, GLenum format = GL_RGBA16F);

  /// Binds the framebuffer, and sets the viewport to all of it.
  void begin() const;
  /// Adds a depth buffer that is not sampled.
  void attach_depth(GLuint renderbuffer) const;
  [[nodiscard]] std::size_t texels() const { return std::size_t{1} * size.x * size.y; }

  glm::ivec2 size;
  GlTexture texture;
  GlFramebuffer framebuffer;
};

/// The multisampled colour and depth that a view is drawn to, and the textures that they resolve
/// to.
class SceneTarget {
 public:
  /// It has no multisampling if the driver cannot give `samples`.
  SceneTarget(glm::ivec2 size, int samples);

  void begin() const;
  /// Copies `GL_COLOR_BUFFER_BIT` or `GL_DEPTH_BUFFER_BIT` to its texture.
  void resolve(GLbitfield buffer) const;
  void bind_textures() const;

  [[nodiscard]] glm::ivec2 size() const { return resolved_.size; }
  [[nodiscard]] int samples() const { return samples_; }
  [[nodiscard]] GLuint colour() const { return resolved_.texture; }
  [[nodiscard]] std::size_t bytes() const;

 private:
  [[nodiscard]] bool allocate() const;

  TextureTarget resolved_;
  int samples_;
  GlTexture resolved_depth_;
  GlFramebuffer framebuffer_;
  GlRenderbuffer colour_, depth_;
};

inline constexpr std::size_t float_texel_bytes = 8, depth_texel_bytes = 4;

}  // namespace hairpin::render
