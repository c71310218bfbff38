#pragma once

#include "gfx/scene_settings.h"

namespace hairpin::render {

/// These suit a software renderer, where a hidden pixel or a filtered texel costs more than the
/// work of avoiding it.
inline constexpr gfx::SceneSettings basic_settings{.near_m = 30,
                                                   .middle_m = 85,
                                                   .far_m = 310,
                                                   .prop_lod_scale = 0.35F,
                                                   .ground_cover_fraction = 0.6F,
                                                   .full_forest_m = 44,
                                                   .simplify_terrain = true,
                                                   .occlusion_culling = true,
                                                   .detailed_cars = false,
                                                   .shadow_ranges_m = {40},
                                                   .shadow_map_texels = 640,
                                                   .particle_density = 0.45F,
                                                   .max_particle_size = 0.42F,
                                                   .min_particle_alpha = 0.03F};

}  // namespace hairpin::render
