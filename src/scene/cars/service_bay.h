#pragma once

#include "content/stage.h"
#include "draw/draw_list.h"
#include "view/car_view.h"

namespace hairpin {

/// The team's van, awning, tyres and mechanics, behind a car that is being serviced.
class ServiceBay {
 public:
  ServiceBay();
  /// It stands on the far side of `car` from the list's camera.
  void draw(const CarView& car, const Ground& ground, DrawList& list) const;

 private:
  /// Each rests on the ground by itself, as a road is never level.
  struct Piece {
    Model model;
    glm::vec2 place_m;  ///< To the right of the car, and behind it.
  };
  std::vector<Piece> pieces_;
};

}  // namespace hairpin
