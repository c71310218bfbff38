#pragma once

#include "draw/draw_list.h"
#include "view/car_view.h"

namespace hairpin {

/// The disc that a car turns on, in the menus.
class Turntable {
 public:
  Turntable();
  void draw(const CarView& car, DrawList& list) const;

 private:
  Part disc_;
};

}  // namespace hairpin
