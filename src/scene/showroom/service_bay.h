#pragma once

#include <vector>

#include "scene/showroom/showroom_layout.h"

namespace hairpin::scene {

/// Draws the team's van, awning, tyres and mechanics behind a car that is being serviced.
class ServiceBay {
 public:
  ServiceBay();
  void draw(const ShowroomLayout& layout) const;

 private:
  struct Piece {
    gfx::Model model;
    glm::vec2 place_m;  ///< The distances to the right of the car and behind it.
  };
  std::vector<Piece> pieces_;
};

}  // namespace hairpin::scene
