#pragma once

#include "gfx/effects.h"
#include "gfx/quality.h"
#include "gfx/scene_settings.h"

namespace hairpin::render {

/// What a quality means to the physically based pipeline.
struct PbrSettings {
  gfx::SceneSettings scene;
  int msaa_samples = 0;
  int shadow_filter_taps = 0;  ///< Along each side of the percentage-closer filter.
  int cloud_steps = 0, reflection_steps = 0, occlusion_taps = 0;
  int lamps = 0;  ///< The most that light a view.
  /// Grass has its full density out to the first distance, and ends at the second.
  float dense_grass_m = 0, grass_range_m = 0;
  bool light_shafts = false;

  /// Every effect but the light shafts is on unless the player has turned it off.
  [[nodiscard]] bool has(gfx::Effect effect, const gfx::EffectChoices& choices) const {
    const gfx::EffectChoice choice = choices[index_of(effect)];
    if (choice != gfx::EffectChoice::automatic) return choice == gfx::EffectChoice::on;
    return effect != gfx::Effect::light_shafts || light_shafts;
  }
};

inline constexpr PbrSettings pbr_medium{.scene{.shadow_ranges_m = {22, 100, 480},
                                               .shadow_map_texels = 1536,
                                               .dynamic_cascades = 1,
                                               .mesh_cascades = 1,
                                               .terrain_shadows = true,
                                               .physical_light = true,
                                               .reflection_probe = true,
                                               .ground_map = true,
                                               .fine_plants = true},
                                        .msaa_samples = 2,
                                        .shadow_filter_taps = 2,
                                        .cloud_steps = 20,
                                        .reflection_steps = 14,
                                        .occlusion_taps = 6,
                                        .lamps = 8,
                                        .dense_grass_m = 4,
                                        .grass_range_m = 48};

inline constexpr PbrSettings pbr_high{.scene{.near_m = 90,
                                             .middle_m = 260,
                                             .far_m = 620,
                                             .prop_lod_scale = 1.7F,
                                             .full_forest_m = 620,
                                             .shadow_ranges_m = {15, 52, 170, 600},
                                             .dynamic_cascades = 2,
                                             .mesh_cascades = 2,
                                             .terrain_shadows = true,
                                             .physical_light = true,
                                             .reflection_probe = true,
                                             .ground_map = true,
                                             .fine_plants = true,
                                             .particle_density = 1.5F},
                                      .msaa_samples = 4,
                                      .shadow_filter_taps = 3,
                                      .cloud_steps = 44,
                                      .reflection_steps = 28,
                                      .occlusion_taps = 12,
                                      .lamps = 16,
                                      .dense_grass_m = 8,
                                      .grass_range_m = 80,
                                      .light_shafts = true};

[[nodiscard]] inline const PbrSettings& pbr_settings_for(gfx::Quality quality) {
  return quality == gfx::Quality::high ? pbr_high : pbr_medium;
}

}  // namespace hairpin::render
