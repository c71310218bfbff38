#pragma once

#include <vector>

#include "scene/showroom/showroom_layout.h"

namespace hairpin::scene {

/// Draws the team's ground sheet, lorry, awning, tyres and mechanics round a car that is being
/// serviced.
class ServiceBay {
 public:
  ServiceBay();
  void draw(const ShowroomLayout& layout, double time_s);

 private:
  struct Worker {
    ShowroomAnimation work;
    glm::vec2 place_m;  ///< The distances to the right of the car and behind it.
    float turn_rad;
  };

  gfx::Model set_, sheet_;
  std::vector<Worker> workers_;  ///< The first carries a wheel about.
};

}  // namespace hairpin::scene
