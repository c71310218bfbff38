#include "render/basic/basic_settings.h"

#include <array>

namespace hairpin::render {
namespace {

/// These suit a software renderer, where a hidden pixel or a filtered texel costs more than the
/// work of avoiding it.
constexpr BasicSettings basic_low{.scene{.near_m = 30,
                                         .middle_m = 85,
                                         .far_m = 310,
                                         .prop_lod_scale = 0.35F,
                                         .ground_cover_fraction = 0.6F,
                                         .full_forest_m = 44,
                                         .simplify_terrain = true,
                                         .occlusion_culling = true,
                                         .shadow_range_m = 40,
                                         .shadow_map_texels = 640,
                                         .impostor_shadows = true,
                                         .particle_density = 0.45F,
                                         .max_particle_size = 0.42F,
                                         .min_particle_alpha = 0.03F},
                                  .resources{.coarse_meshes = true,
                                             .trilinear = false,
                                             .mipmap_smooth_textures = false,
                                             .anisotropic = false},
                                  .per_pixel = false,
                                  .point_sample_smooth_textures = true,
                                  .merge_shader_variants = true};

constexpr BasicSettings basic_medium{};

constexpr BasicSettings basic_high{.scene{.near_m = 90,
                                          .middle_m = 260,
                                          .far_m = 620,
                                          .prop_lod_scale = 1.7F,
                                          .full_forest_m = 620,
                                          .shadow_range_m = 90,
                                          .shadow_map_texels = 3072,
                                          .dynamic_shadows = true,
                                          .ground_cover_shadows = true},
                                   .foliage_receives_shadows = true,
                                   .msaa_samples = 4};

}  // namespace

BasicSettings basic_settings_for(gfx::Quality quality) {
  return std::array{basic_low, basic_medium, basic_high}[index_of(quality)];
}

}  // namespace hairpin::render
