#pragma once

#include <array>
#include <vector>

#include "scene/stand/staging.h"

namespace hairpin {

/// An arch, a crowd and the crew with their cup, round a car that has come first, second or third.
class Podium {
 public:
  explicit Podium(int place);

  [[nodiscard]] int place() const { return place_; }
  void draw(const Staging& staging, double time_s) const;

 private:
  int place_;
  Model arch_;
  std::array<Model, 2> crew_;
  std::vector<Model> crowd_;
};

}  // namespace hairpin
