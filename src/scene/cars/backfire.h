#pragma once

#include <glm/glm.hpp>

#include "gfx/draw_list.h"
#include "scene/effects/glow.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// The flame that a tailpipe spits when the throttle closes at high revs.
class Backfire {
 public:
  void advance(const view::CarView& car);
  /// `pipe` is the mouth of the tailpipe, in the space of `body`.
  void draw(const glm::mat4& body, glm::vec3 pipe, const GlowSprites& glows,
            gfx::DrawList& list) const;

 private:
  float last_throttle_ = 0;
  int ticks_left_ = 0;
  int flickers_ = 0;  ///< It seeds the flame's shape.
};

}  // namespace hairpin::scene
