#pragma once

#include <chrono>
#include <string_view>
#include <vector>

#include "render/gl/object.h"
#include "render/pipeline.h"

namespace hairpin::render {

/// Times the passes of one frame with timer queries. Where there are none, or the renderer is
/// software, it waits for each pass to finish and reads the clock.
class GlPassTimer : public PassTimer {
 public:
  GlPassTimer();

  void begin(std::string_view name) override;
  /// Waits for the frame. Passes that have the same name are added up.
  [[nodiscard]] std::vector<PassTime> finish();

 private:
  struct Interval {
    std::string_view name;
    GlQuery query;
    std::chrono::duration<double, std::milli> clocked{};
  };
  void end_interval();

  bool has_queries_;
  std::vector<Interval> intervals_;
  std::chrono::steady_clock::time_point begun_;
};

}  // namespace hairpin::render
