#include "app/adaptive_quality.h"

#include <algorithm>
#include <cmath>

namespace hairpin::app {
namespace {

constexpr double late_load = 1.08, too_slow_load = 1.3, unplayable_load = 2;
/// The next quality takes about twice as long.
constexpr double spare_load = 0.35;
/// The render scale aims for this load, which leaves room for a busier scene.
constexpr double aimed_load = 0.85;
constexpr int min_automatic_scale = 50, scale_before_quality = 75, scale_stride = 5;
constexpr int max_windows_between_probes = 16;

double median_of(std::vector<double> values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

/// A frame's time is roughly proportional to its pixels.
int scale_for(int percent, double load, int lowest) {
  const int fitted = static_cast<int>(percent * std::sqrt(aimed_load / std::max(load, 0.01)));
  return std::clamp(fitted / scale_stride * scale_stride, lowest, 100);
}

}  // namespace

void AdaptiveQuality::restart() {
  intervals_s_.clear();
  work_s_.clear();
  measured_s_ = 0;
}

void AdaptiveQuality::measure(const Timing& timing, const Situation& situation) {
  // A compositor gives a hidden window one frame a second, which says nothing of the machine.
  constexpr double stall_s = 0.8, window_s = 2;
  constexpr std::size_t min_frames = 8;
  if (!situation.is_racing && quality_ != next_quality_) {
    quality_ = next_quality_;
    restart();
  }
  if (timing.interval_s > stall_s) return;
  intervals_s_.push_back(timing.interval_s);
  if (timing.work_s) work_s_.push_back(*timing.work_s);
  measured_s_ += timing.interval_s;
  if (measured_s_ < window_s || intervals_s_.size() < min_frames) return;

  const double load = median_of(intervals_s_) / timing.budget_s;
  if (load > too_slow_load) {
    reduce(load, situation);
  } else if (work_s_.empty()) {
    probe_scale(situation);
  } else if (load > late_load && situation.adapts_scale) {
    scale_percent_ =
        scale_for(scale_percent_, load, std::min(scale_percent_, scale_before_quality));
  } else {
    increase(median_of(work_s_) / timing.budget_s, situation);
  }
  restart();
}

void AdaptiveQuality::reduce(double load, const Situation& situation) {
  const bool can_step_down = situation.adapts_quality && quality_ != gfx::Quality::low;
  const int lowest = can_step_down ? scale_before_quality : min_automatic_scale;
  smooth_windows_ = 0;
  if (situation.adapts_scale && scale_percent_ > lowest) {
    windows_between_probes_ = std::min(2 * windows_between_probes_, max_windows_between_probes);
    scale_percent_ = scale_for(scale_percent_, load, lowest);
  } else if (can_step_down) {
    next_quality_ = ceiling_ = static_cast<gfx::Quality>(index_of(quality_) - 1);
    if (!situation.is_racing || load > unplayable_load) quality_ = next_quality_;
  }
}

void AdaptiveQuality::probe_scale(const Situation& situation) {
  if (!situation.adapts_scale || ++smooth_windows_ < windows_between_probes_) return;
  smooth_windows_ = 0;
  scale_percent_ = std::min(scale_percent_ + scale_stride, 100);
}

void AdaptiveQuality::increase(double load, const Situation& situation) {
  if (situation.adapts_scale && scale_percent_ < 100) {
    scale_percent_ = scale_for(scale_percent_, load, scale_percent_);
  } else if (situation.adapts_quality && situation.is_racing && load < spare_load &&
             quality_ < ceiling_) {
    // Only a race can show that there is time to spare, because the menus are cheaper to draw.
    next_quality_ = static_cast<gfx::Quality>(index_of(quality_) + 1);
  }
}

}  // namespace hairpin::app
