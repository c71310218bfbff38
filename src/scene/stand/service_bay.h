#pragma once

#include <vector>

#include "scene/stand/staging.h"

namespace hairpin {

/// The team's van, awning, tyres and mechanics, behind a car that is being serviced.
class ServiceBay {
 public:
  ServiceBay();
  void draw(const Staging& staging) const;

 private:
  struct Piece {
    Model model;
    glm::vec2 place_m;  ///< To the right of the car, and behind it.
  };
  std::vector<Piece> pieces_;
};

}  // namespace hairpin
