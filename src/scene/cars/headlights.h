#pragma once

#include "content/stage/ground.h"
#include "gfx/draw_list.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// Returns the car's headlights as one spot light.
[[nodiscard]] gfx::SpotLight headlight_of(const view::CarView& car,
                                          const gfx::Environment& environment);

/// Adds the car's headlamps to `lamps` once it is dusk, and its tail lamps while they are lit.
void add_headlamps(const view::CarView& car, const gfx::Environment& environment,
                   std::vector<gfx::Lamp>& lamps);
void add_tail_lamps(const view::CarView& car, const gfx::Environment& environment,
                    std::vector<gfx::Lamp>& lamps);

/// Draws another car's headlight beam as a decal, because a view has only one spot light.
class BeamDecal {
 public:
  BeamDecal();
  void draw(const view::CarView& car, const content::Ground& ground, gfx::DrawList& list) const;

 private:
  gfx::Material fan_;
};

}  // namespace hairpin::scene
