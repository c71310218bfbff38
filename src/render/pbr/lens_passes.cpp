#include "render/pbr/lens_passes.h"

#include <algorithm>

namespace hairpin::render {

void LensPasses::draw(const gfx::DrawList& view, glm::ivec2 size, const PbrShaders& shaders,
                      FrameStats& stats) {
  const gfx::Lens lens = view.lens.value_or(gfx::Lens());
  const auto fill = [&](std::optional<TextureTarget>& target, PbrProgram program,
                        glm::vec4 parameters) -> GLuint {
    target->begin();
    shaders.fill(program, stats, parameters);
    return target->texture;
  };
  const auto fit = [size](std::optional<TextureTarget>& target) {
    if (!target || target->size != size) target.emplace(size);
  };
  stats.begin_pass("lens");
  glDisable(GL_BLEND);

  if (const glm::vec3 travel_m = view.camera_velocity * lens.shutter_s; travel_m != glm::vec3(0)) {
    fit(streaked_);
    bind_to_unit(TextureUnit::scene_colour,
                 fill(streaked_, PbrProgram::panning_blur, {travel_m, 0}));
  }

  // The foreground may be this many times as blurred as the horizon.
  constexpr float foreground_factor = 2.5F, min_pixels = 0.5F;
  const float far_pixels = lens.far_blur * size.y;
  const float max_pixels = std::min(lens.max_blur * size.y, foreground_factor * far_pixels);
  if (max_pixels < min_pixels) return;
  const glm::vec4 parameters(lens.focus_m, far_pixels, max_pixels, lens.sharp_m);
  fit(prefiltered_);
  fit(defocused_);
  bind_to_unit(TextureUnit::source, fill(prefiltered_, PbrProgram::defocus_prefilter, parameters));
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  bind_to_unit(TextureUnit::scene_colour, fill(defocused_, PbrProgram::defocus, parameters));
}

}  // namespace hairpin::render
