#pragma once

#include "gfx/quality.h"
#include "gfx/scene_settings.h"
#include "render/gl/resource_cache.h"

namespace hairpin::render {

/// What a quality means to the basic pipeline.
struct BasicSettings {
  gfx::SceneSettings scene;
  ResourceOptions resources;
  /// Works out specular light, puddles and all shadows for each pixel. Otherwise only the ground's
  /// shadows are, and the rest is done at the vertices.
  bool per_pixel = true;
  bool foliage_receives_shadows = false;
  /// Point-samples smooth textures, which in software costs a third as much as filtering them.
  bool point_sample_smooth_textures = false;
  /// Uses one shader variant for several jobs. In software, compiling another variant takes longer
  /// than it would save.
  bool merge_shader_variants = false;
  int msaa_samples = 0;
};

[[nodiscard]] BasicSettings basic_settings_for(gfx::Quality quality);

}  // namespace hairpin::render
