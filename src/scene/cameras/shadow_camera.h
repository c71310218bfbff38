#pragma once

#include <glm/glm.hpp>

#include <vector>

#include "gfx/draw_list.h"
#include "gfx/scene_settings.h"

namespace hairpin::scene {

/// Fits one viewer's shadow cascades to the ground ahead of its camera.
class ShadowCameras {
 public:
  /// Sets the list's cascades from its camera and its sun. A cascade that is not dynamic is marked
  /// dirty only once one of those has moved enough.
  void update(const gfx::SceneSettings& settings, gfx::DrawList& list);

 private:
  std::vector<gfx::ShadowView> cascades_;
  gfx::ShadowView hills_;
};

/// Returns whether a bounding sphere overlaps the shadow view.
[[nodiscard]] bool may_cast_shadow(const gfx::ShadowView& view, glm::vec3 middle, float radius_m);

}  // namespace hairpin::scene
