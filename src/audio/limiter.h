#pragma once

#include <glm/vec2.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

namespace hairpin::audio {

/// A look-ahead limiter. It lowers the gain before each peak arrives, so the peak keeps its shape.
class Limiter {
 public:
  static constexpr float ceiling = 0.92F;

  /// Returns the frame that was given 1.5 ms ago.
  glm::vec2 operator()(glm::vec2 frame) {
    constexpr float release = 1.0F / 5000;
    const float allowed = ceiling / std::max({std::abs(frame.x), std::abs(frame.y), ceiling});
    // The gain must not recover far before a peak that needs it has left the delay line.
    if (allowed < 1 && allowed < gain_ * 1.02F) held_frames_ = look_ahead + 1;
    if (allowed < target_) {
      target_ = allowed;
      slope_ = std::max(slope_, (gain_ - target_) / look_ahead);
    }
    if (gain_ > target_) {
      gain_ = std::max(gain_ - slope_, target_);
    } else if (held_frames_ == 0) {
      slope_ = 0;
      target_ = gain_ = std::min(gain_ * (1 + release), 1.0F);
    }
    if (held_frames_ > 0) --held_frames_;
    cursor_ = (cursor_ + 1) % look_ahead;
    return std::exchange(waiting_[cursor_], frame) * gain_;
  }

 private:
  static constexpr std::size_t look_ahead = 64;

  std::array<glm::vec2, look_ahead> waiting_{};
  std::size_t cursor_ = 0, held_frames_ = 0;
  float gain_ = 1, target_ = 1, slope_ = 0;
};

}  // namespace hairpin::audio
