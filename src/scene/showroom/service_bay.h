#pragma once

#include <vector>

#include "scene/showroom/showroom_layout.h"

namespace hairpin::scene {

/// Draws the team's van, awning, tyres and mechanics behind a car that is being serviced.
class ServiceBay {
 public:
  ServiceBay();
  void draw(const ShowroomLayout& layout, double time_s) const;

 private:
  struct Piece {
    gfx::Model model;
    glm::vec2 place_m;  ///< The distances to the right of the car and behind it.
  };
  struct Worker {
    ShowroomAnimation work;
    glm::vec2 place_m;
    float turn_rad;
  };

  std::vector<Piece> pieces_;
  std::vector<Worker> workers_;
  ShowroomAnimation wheel_carrier_;
};

}  // namespace hairpin::scene
