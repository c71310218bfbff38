#include "input/force_filter.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace hairpin::input {

void ForceFilter::submit(const Feedback& feedback) {
  if (feedback.device.empty()) {
    stopped_ = true;
    return;
  }
  if (const std::uint32_t new_steps = feedback.step - latest_.step; new_steps > 0) {
    const std::vector<float>& earlier = feedback.earlier_forces;
    const auto missed =
        static_cast<std::ptrdiff_t>(std::min<std::size_t>(new_steps - 1, earlier.size()));
    path_ = {interpolated_force()};
    path_.insert(path_.end(), earlier.end() - missed, earlier.end());
    path_.push_back(feedback.force);
    since_step_s_ = 0;
    stopped_ = false;
  }
  latest_ = feedback;
}

float ForceFilter::interpolated_force() const {
  // Interpolation delays the force, and delay makes a wheel oscillate. A long step is therefore
  // crossed in less than its length.
  constexpr float longest_ramp_s = 0.02F, shortest_ramp_s = 0.001F;
  const float place = since_step_s_ / std::clamp(latest_.step_s, shortest_ramp_s, longest_ramp_s);
  if (place >= static_cast<float>(path_.size() - 1)) return path_.back();
  const auto index = static_cast<std::size_t>(place);
  return std::lerp(path_[index], path_[index + 1], place - static_cast<float>(index));
}

WheelForce ForceFilter::advance(float elapsed_s) {
  since_step_s_ += elapsed_s;
  stopped_ = stopped_ || since_step_s_ > timeout_s;
  gain_ =
      std::clamp(gain_ + (stopped_ ? -elapsed_s / fade_out_s : elapsed_s / fade_in_s), 0.0F, 1.0F);
  const float wanted = std::lerp(interpolated_force(), latest_.lock_force, latest_.lock_depth);
  // A late update must not be allowed a larger jump.
  const float max_change = max_slew_per_s * std::min(elapsed_s, 1.0F / updates_per_second);
  force_ =
      std::clamp(std::clamp(wanted, -1.0F, 1.0F) * gain_, force_ - max_change, force_ + max_change);
  return {force_, latest_.spring * gain_, latest_.damper * gain_};
}

}  // namespace hairpin::input
