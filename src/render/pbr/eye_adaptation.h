#pragma once

#include <cmath>
#include <utility>

#include "render/pbr/float_targets.h"
#include "render/pbr/pbr_shaders.h"

namespace hairpin::render {

/// Brightens the picture gradually in a dark forest or a tunnel. The gain stays on the GPU, in one
/// texel.
class EyeAdaptation {
 public:
  /// Meters the resolved colour, and binds the gain as `TextureUnit::second_source`.
  void update(float time_s, const PbrShaders& shaders, FrameStats& stats) {
    constexpr float time_constant_s = 0.9F, longest_frame_s = 0.5F;
    const float elapsed_s = std::abs(time_s - std::exchange(time_s_, time_s));
    gain_.begin();
    // After a cut in time, the eye is taken to have adapted already.
    if (elapsed_s < longest_frame_s) glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, elapsed_s / time_constant_s);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    shaders.fill(PbrProgram::adaptation, stats);
    glDisable(GL_BLEND);
    bind_to_unit(TextureUnit::second_source, gain_.texture);
  }
  /// Makes the next update adapt at once.
  void cut() { time_s_ = -1e9F; }

 private:
  TextureTarget gain_{{1, 1}};
  float time_s_ = -1e9F;
};

}  // namespace hairpin::render
