#pragma once

#include "gfx/draw_list.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// Draws the disc on which a car turns in the menus.
class Turntable {
 public:
  Turntable();
  void draw(const view::CarView& car, gfx::DrawList& list) const;

 private:
  gfx::Part disc_;
};

}  // namespace hairpin::scene
