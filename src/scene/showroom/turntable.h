#pragma once

#include "gfx/draw_list.h"
#include "view/car_view.h"

namespace hairpin {

/// Draws the disc on which a car turns in the menus.
class Turntable {
 public:
  Turntable();
  void draw(const CarView& car, DrawList& list) const;

 private:
  Part disc_;
};

}  // namespace hairpin
