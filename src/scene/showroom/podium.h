#pragma once

#include <array>
#include <vector>

#include "scene/showroom/showroom_layout.h"

namespace hairpin::scene {

/// Draws an arch, a crowd and the crew with their cup, around a car that has finished in the top
/// three.
class Podium {
 public:
  explicit Podium(int place);

  [[nodiscard]] int place() const { return place_; }
  void draw(const ShowroomLayout& layout, double time_s) const;

 private:
  int place_;
  gfx::Model arch_;
  std::array<gfx::Model, 2> crew_;
  std::vector<gfx::Model> crowd_;
};

}  // namespace hairpin::scene
