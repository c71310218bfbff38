#pragma once

#include "content/stage/stage.h"

namespace hairpin::ai {

/// The path that computer drivers follow through a stage. It does not depend on the car or the
/// weather, so one line serves every driver of a stage.
class RacingLine {
 public:
  explicit RacingLine(const content::Stage& stage) : route_(stage.route) {}

  [[nodiscard]] const content::Route& route() const { return route_; }

 private:
  content::Route route_;
};

}  // namespace hairpin::ai
