#pragma once

#include <vector>

#include "content/visuals/stage_visuals.h"
#include "procgen/roadside/roadside_props.h"
#include "procgen/roadside/visuals/model_style.h"

// Boards, gantries, markers and lamps. Each stands on its origin and faces -z.

namespace hairpin::procgen {

inline constexpr float pole_height_m = 7.6F;
/// The place of a lamp post's light in its model.
inline constexpr glm::vec3 street_lamp_place{0, 5.3F, -1.2F};

[[nodiscard]] gfx::Model build_board(gfx::Image picture, float half_width_m, float bottom_m,
                                     float top_m);
[[nodiscard]] gfx::Model build_gantry(float span_m, bool start);
/// Returns the lamps of a start gantry: five red, then two green.
[[nodiscard]] std::vector<content::StartLamp> lamps_of(const RoadsideProp& gantry);

/// `variant` picks two of the country's place names.
[[nodiscard]] gfx::Model build_signpost(const ModelStyle& style, int variant);
[[nodiscard]] gfx::Model build_marker(const ModelStyle& style);
[[nodiscard]] gfx::Model build_drop_marker();
[[nodiscard]] gfx::Model build_cone();
[[nodiscard]] gfx::Model build_kilometre_stone(const ModelStyle& style);
[[nodiscard]] gfx::Model build_pole();
[[nodiscard]] gfx::Model build_lamp_post();

}  // namespace hairpin::procgen
