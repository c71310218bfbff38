#pragma once

namespace hairpin::gfx {

/// What a render pipeline asks of the scene. The defaults suit a graphics card.
struct SceneSettings {
  /// The distances at which the cells' near, middle and far levels of detail end.
  float near_m = 60, middle_m = 200, far_m = 560;
  float prop_lod_scale = 1;         ///< Multiplies the distances at which props change level.
  float ground_cover_fraction = 1;  ///< The fraction of the grass and flowers that is drawn.
  float full_forest_m = 560;        ///< Beyond this distance, fewer and fewer trees are drawn.
  bool simplify_terrain = false;    ///< Decimates the cells' ground and water.
  /// Leaves out what the ground and the trees hide. Props are then also sorted from front to back,
  /// and distant trees use their dense impostors.
  bool occlusion_culling = false;

  float shadow_range_m = 70;  ///< Half the width of the ground that the shadow map covers.
  int shadow_map_texels = 2048;
  /// Redraws the shadow map in every frame, with the cars in it. Otherwise the map is kept until
  /// the camera or the sun has moved, and cars have blob shadows.
  bool dynamic_shadows = false;
  bool ground_cover_shadows = false;
  bool impostor_shadows = false;  ///< Trees cast their shadows from impostors, not from meshes.

  float particle_density = 1;
  /// A particle fades out as it comes to fill about this fraction of the view's height.
  float max_particle_size = 0.8F;
  float min_particle_alpha = 0.015F;  ///< Fainter particles are not drawn.
};

}  // namespace hairpin::gfx
