#pragma once

#include "scene/effects/glow.h"
#include "scene/props/crowds.h"
#include "scene/showroom/showroom_layout.h"

namespace hairpin::scene {

/// Draws the ceremony round a car that has finished in the top three: the set, its crowd, and the
/// crew with their cup and champagne.
class Podium {
 public:
  Podium(int place, const ShowroomLayout& layout, const gfx::SceneSettings& settings);

  [[nodiscard]] int place() const { return place_; }
  /// `layout` must place its models in `list`.
  void draw(const ShowroomLayout& layout, double time_s, const GlowSprites& glows,
            gfx::DrawList& list);

 private:
  int place_;
  gfx::Model set_;
  std::vector<ShowroomAnimation> crew_;
  Crowds crowd_;
};

}  // namespace hairpin::scene
