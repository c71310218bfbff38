#pragma once

#include <glm/glm.hpp>

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "content/visuals/car_visuals.h"
#include "scene/cameras/camera_rig.h"
#include "scene/cars/blob_shadow.h"
#include "scene/cars/car_lamps.h"
#include "scene/cars/cockpit.h"
#include "scene/cars/transform_hierarchy.h"
#include "scene/effects/debris.h"
#include "scene/effects/glow.h"
#include "scene/sky/atmosphere.h"

namespace hairpin::scene {

/// Animates and draws one car, with its wheels, dents, loose panels and lamps.
class CarModel {
 public:
  struct DrawOptions {
    float fraction = 1;  ///< How far through the last tick to interpolate.
    view::CameraKind seen_from = view::CameraKind::chase;
    bool casts_shadow = false;
    glm::vec4 dirt{};
    bool show_crew = true;
    CockpitOptions cockpit;
  };

  explicit CarModel(std::shared_ptr<const content::CarVisuals> visuals);

  void advance(const view::CarView& car, const content::Ground& ground,
               const Atmosphere& atmosphere);
  void reset();
  void draw(const view::CarView& car, const DrawOptions& options, const GlowSprites& glows,
            gfx::DrawList& list);

  /// `opacity` runs from 0, invisible, to 1, a ghost's full strength.
  void draw_as_ghost(const view::CarView& car, float opacity, gfx::DrawList& list);
  [[nodiscard]] const BlobShadow& shadow() const { return shadow_; }

 private:
  struct LoosePiece {
    TransformHierarchy::Id object = 0;
    /// An opening of 1 is the panel's full swing.
    float opening = 0, last_opening = 0, opening_rate = 0;
    std::optional<Debris> lost;
  };

  void dent(const view::CarView& car);
  void pose(const view::CarView& car, float fraction);
  void pose_steering(const view::CarView& car, std::optional<float> lock_to_lock_deg);
  void swing(LoosePiece& piece, content::Attachment attachment, const view::CarView& car) const;
  [[nodiscard]] const gfx::Model& wheel_of(const view::CarView& car, std::size_t wheel) const;
  void draw_lamps(const view::CarView& car, const GlowSprites& glows, gfx::DrawList& list) const;
  void draw_crew(const view::CarView& car, const DrawOptions& options, gfx::DrawList& list) const;
  void draw_glass(const view::CarView& car, const DrawOptions& options, gfx::DrawList& list) const;

  std::shared_ptr<const content::CarVisuals> undamaged_;
  content::CarVisuals visuals_;  ///< The model, dented by `hits_`.
  content::HitLog hits_;
  std::vector<gfx::Part> cracked_, broken_;  ///< The cracked and broken form of each window.
  std::vector<glm::vec3> lamp_dents_;        ///< How far the dents have moved each lamp.
  BlobShadow shadow_;

  CarLamps lamps_;
  Cockpit cockpit_;
  TransformHierarchy hierarchy_;
  TransformHierarchy::Id body_, steering_wheel_, hands_;
  std::array<TransformHierarchy::Id, 4> hub_carriers_{}, wheels_{};
  std::vector<LoosePiece> pieces_;
  int ticks_ = 0;
};

}  // namespace hairpin::scene
