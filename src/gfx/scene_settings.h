#pragma once

#include <array>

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
  /// Near cars use their most detailed models. Otherwise only those in the showroom do.
  bool detailed_cars = true;

  /// Half the width of the ground that each shadow cascade covers, or 0 past the last one.
  std::array<float, 4> shadow_ranges_m{70};
  int shadow_map_texels = 2048;
  /// This many cascades are redrawn in every frame, with the cars in them. The others are kept
  /// until the camera or the sun has moved. With none, cars have blob shadows.
  int dynamic_cascades = 0;
  /// In this many cascades trees cast their shadows from meshes, and in the rest from impostors.
  int mesh_cascades = 0;
  bool terrain_shadows = false;  ///< The ground casts shadows, and so do the far hills.

  /// The pipeline draws our own stages' sky, and lights everything by it and by the lamps.
  bool physical_light = false;
  bool reflection_probe = false;
  bool ground_map = false;
  /// Plants have more and smaller leaves, impostors have normals, and levels of detail dissolve
  /// into each other.
  bool fine_plants = false;

  float particle_density = 1;
  /// A particle fades out as it comes to fill about this fraction of the view's height.
  float max_particle_size = 0.8F;
  float min_particle_alpha = 0.015F;  ///< Fainter particles are not drawn.
};

}  // namespace hairpin::gfx
