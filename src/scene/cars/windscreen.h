#pragma once

#include <glm/glm.hpp>

#include <array>

#include "content/visuals/car_visuals.h"
#include "gfx/draw_list.h"

// The dirt on a windscreen, as the driver sees it. A place on the glass runs across it from -1 to
// 1, and up it from 0 to 1.

namespace hairpin::scene {

inline constexpr std::array wiper_pivots{-0.65F, 0.15F};
inline constexpr glm::vec2 wiper_reach{0.76F, 0.88F};
inline constexpr float wiper_sweep_rad = 1.9F;
/// A splash lands on the glass for each such increase in the dirt on the paint.
inline constexpr float dirt_per_splash = 0.0012F;

/// Returns a point of the glass in the car's space. Beyond its edges, the glass is extended.
[[nodiscard]] glm::vec3 on_windscreen(const content::CarVisuals& visuals, glm::vec2 place);

struct WindscreenDirt {
  glm::vec3 colour;
  float amount, wiped_amount;  ///< The dirt on the paint now, and at the last wipe.
};

/// Draws splashes of mud, which lie in the plane of the glass.
void draw_windscreen_splashes(const content::CarVisuals& visuals, const glm::mat4& body,
                              const WindscreenDirt& dirt, gfx::DrawList& list);
/// Draws a film of dust over the whole glass, with the wipers' arcs in it.
void draw_windscreen_film(const content::CarVisuals& visuals, const glm::mat4& body,
                          const WindscreenDirt& dirt, gfx::DrawList& list);

}  // namespace hairpin::scene
