#pragma once

#include <glm/glm.hpp>

#include <cstddef>
#include <span>
#include <vector>

#include "content/visuals/car_visuals.h"
#include "scene/effects/glow.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// A car's lamps. Each fades on and off separately, and is reflected in a wet road.
class CarLamps {
 public:
  /// Borrows the lamps.
  explicit CarLamps(std::span<const content::CarVisuals::Lamp> lamps)
      : lamps_(lamps), levels_(lamps.size()) {}

  void advance(const view::CarView& car, float darkness);
  /// Ends every fade at once, and lets no time pass.
  void settle(const view::CarView& car, float darkness);
  /// `mount` is the transform from the undamaged car's space to where that lamp is in the world.
  void draw(std::size_t index, const view::CarView& car, const glm::mat4& mount,
            const GlowSprites& glows, gfx::DrawList& list) const;
  /// Returns a lamp's brightness, from 0 to 1.
  [[nodiscard]] float level(std::size_t lamp) const { return levels_[lamp]; }

  /// Returns whether any lamp with the same kind and panel as `like` is lit.
  [[nodiscard]] bool is_lit(const content::CarVisuals::Lamp& like) const;

 private:
  std::span<const content::CarVisuals::Lamp> lamps_;
  std::vector<float> levels_;
  int ticks_ = 0;
};

}  // namespace hairpin::scene
