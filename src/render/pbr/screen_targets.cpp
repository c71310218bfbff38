#include "render/pbr/screen_targets.h"

namespace hairpin::render {
namespace {

glm::ivec2 halved(glm::ivec2 size) { return (size + 1) / 2; }

}  // namespace

ScreenTargets::ScreenTargets(glm::ivec2 size, int samples)
    : scene(size, samples),
      asked_samples_(samples),
      noisy_light_(halved(size)),
      screen_light_(halved(size)),
      clouds_(halved(size)) {
  // The smallest level has about the same size at any resolution, and so has the glow.
  constexpr int smallest_rows = 12;
  do {
    size = halved(size);
    bloom_.emplace_back(size);
  } while (size.y > smallest_rows || bloom_.size() < 2);
}

void ScreenTargets::draw_screen_light(const PbrUniforms& frame, const PbrShaders& shaders,
                                      FrameStats& stats) const {
  stats.begin_pass("ambient occlusion");
  noisy_light_.begin();
  shaders.fill(PbrProgram::occlusion, stats);
  if (frame.shaft_steps > 0) {
    stats.begin_pass("light shafts");
    glColorMask(GL_FALSE, GL_TRUE, GL_TRUE, GL_FALSE);
    shaders.fill(PbrProgram::shafts, stats);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    stats.begin_pass("ambient occlusion");
  }
  screen_light_.begin();
  bind_to_unit(TextureUnit::source, noisy_light_.texture);
  shaders.fill(PbrProgram::blur, stats);
  bind_to_unit(TextureUnit::screen_light, screen_light_.texture);
}

void ScreenTargets::draw_clouds(const PbrShaders& shaders, FrameStats& stats) const {
  clouds_.begin();
  shaders.fill(PbrProgram::clouds, stats);
  bind_to_unit(TextureUnit::cloud_map, clouds_.texture);
}

void ScreenTargets::draw_bloom(const PbrShaders& shaders, FrameStats& stats) const {
  constexpr float spread = 0.62F;
  bind_to_unit(TextureUnit::source, scene.colour());
  for (const TextureTarget& level : bloom_) {
    level.begin();
    shaders.fill(PbrProgram::bloom_down, stats);
    bind_to_unit(TextureUnit::source, level.texture);
  }
  // Each level is mixed into the next larger one, which conserves the light.
  glEnable(GL_BLEND);
  glBlendColor(0, 0, 0, spread);
  glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
  for (auto level = bloom_.rbegin() + 1; level != bloom_.rend(); ++level) {
    level->begin();
    shaders.fill(PbrProgram::bloom_up, stats);
    bind_to_unit(TextureUnit::source, level->texture);
  }
  glDisable(GL_BLEND);
}

std::size_t ScreenTargets::bytes() const {
  std::size_t texels = 3 * clouds_.texels();
  for (const TextureTarget& level : bloom_) texels += level.texels();
  return scene.bytes() + texels * float_texel_bytes;
}

}  // namespace hairpin::render
