#pragma once

#include <cstddef>
#include <vector>

#include "render/pbr/float_targets.h"
#include "render/pbr/frame_uniforms.h"
#include "render/pbr/pbr_shaders.h"

namespace hairpin::render {

/// The targets whose size follows a view's, with the screen-space passes that fill the smaller
/// ones.
class ScreenTargets {
 public:
  ScreenTargets(glm::ivec2 size, int samples);

  [[nodiscard]] bool fits(glm::ivec2 size, int samples) const {
    return size == scene.size() && samples == asked_samples_;
  }
  /// Works out the ambient occlusion and the light shafts from the resolved depth, and binds them.
  void draw_screen_light(const PbrUniforms& frame, const PbrShaders& shaders,
                         FrameStats& stats) const;
  /// Ray-marches the clouds, and binds them.
  void draw_clouds(const PbrShaders& shaders, FrameStats& stats) const;
  /// Blurs the resolved colour, and binds it as `TextureUnit::source`.
  void draw_bloom(const PbrShaders& shaders, FrameStats& stats) const;
  [[nodiscard]] std::size_t bytes() const;

  SceneTarget scene;

 private:
  int asked_samples_;
  TextureTarget noisy_light_, screen_light_, clouds_;
  std::vector<TextureTarget> bloom_;
};

}  // namespace hairpin::render
