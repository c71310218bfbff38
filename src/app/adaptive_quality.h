#pragma once

#include <optional>
#include <vector>

#include "gfx/quality.h"

namespace hairpin::app {

/// Chooses the automatic quality and the automatic render scale from measured frame times.
class AdaptiveQuality {
 public:
  struct Timing {
    double interval_s = 0;  ///< The time since the frame before.
    /// The time that the frame took with no waiting, if it was measured. Vsync hides this.
    std::optional<double> work_s;
    double budget_s = 1.0 / 60;
  };
  struct Situation {
    bool adapts_quality = false, adapts_scale = false;
    /// A change of quality builds the scenery again, so it usually waits for the race to end.
    bool is_racing = false;
  };

  /// `highest` is the best quality that the device can draw at all.
  explicit AdaptiveQuality(gfx::Quality first = gfx::Quality::low,
                           gfx::Quality highest = gfx::Quality::high)
      : quality_(first), next_quality_(first), highest_(highest), ceiling_(highest) {}

  /// Call this for each frame that shows the world.
  void measure(const Timing& timing, const Situation& situation);
  /// Forgets the latest frames. Call it while the game loads.
  void restart();

  [[nodiscard]] gfx::Quality quality() const { return quality_; }
  [[nodiscard]] gfx::Quality highest() const { return highest_; }
  [[nodiscard]] int scale_percent() const { return scale_percent_; }

 private:
  /// `load` is the frame time as a fraction of its budget.
  void reduce(double load, const Situation& situation);
  void increase(double load, const Situation& situation);
  /// A browser does not say how much time is to spare, so the scale is raised to see if it holds.
  void probe_scale(const Situation& situation);

  gfx::Quality quality_, next_quality_, highest_;
  gfx::Quality ceiling_;  ///< What is above this has proved too slow.
  int scale_percent_ = 100;
  int smooth_windows_ = 0, windows_between_probes_ = 1;
  std::vector<double> intervals_s_, work_s_;
  double measured_s_ = 0;
};

}  // namespace hairpin::app
