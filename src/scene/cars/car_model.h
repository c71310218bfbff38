#pragma once

#include <glm/glm.hpp>

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "content/visuals/car_visuals.h"
#include "scene/cameras/camera_rig.h"
#include "scene/cars/backfire.h"
#include "scene/cars/blob_shadow.h"
#include "scene/cars/car_lamps.h"
#include "scene/cars/cockpit.h"
#include "scene/cars/damaged_car.h"
#include "scene/cars/driver_animation.h"
#include "scene/cars/transform_hierarchy.h"
#include "scene/cars/wheel_blur.h"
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
    bool allows_detail = true;  ///< Otherwise the simplified model is used even when it is near.
  };

  explicit CarModel(std::shared_ptr<const content::CarVisuals> visuals);

  /// `dirt` is the amount of dirt on the paint, some of which lands on the windscreen.
  void advance(const view::CarView& car, const content::Ground& ground,
               const Atmosphere& atmosphere, float dirt = 0);
  void reset();
  /// Brings only the lamps to the levels that `darkness` asks for.
  void relight(const view::CarView& car, float darkness) { lamps_.settle(car, darkness); }
  void draw(const view::CarView& car, const DrawOptions& options, const GlowSprites& glows,
            gfx::DrawList& list);

  /// `opacity` runs from 0, invisible, to 1, a ghost's full strength.
  void draw_as_ghost(const view::CarView& car, float opacity, gfx::DrawList& list);
  /// Adds the car, as it was last drawn, to the faces that are being redrawn. Mirrors show them.
  void draw_in_probe(const view::CarView& car, gfx::ReflectionProbe& probe) const;
  [[nodiscard]] const BlobShadow& shadow() const { return shadow_; }

 private:
  struct LoosePiece {
    TransformHierarchy::Id object = 0;
    /// An opening of 1 is the panel's full swing.
    float opening = 0, last_opening = 0, opening_rate = 0;
    std::optional<Debris> lost;
  };

  /// Returns the detailed model or a simplified one, with the car's dents.
  const DamagedCar& level(bool is_detailed, bool from_cockpit, const view::CarView& car);
  void shed_wheels(const view::CarView& car, const content::Ground& ground);
  void pose(const view::CarView& car, float fraction, bool from_on_board = false);
  void pose_steering(const view::CarView& car, std::optional<float> lock_to_lock_deg);
  void swing(LoosePiece& piece, content::Attachment attachment, const view::CarView& car) const;
  /// Returns where a panel is in the world, unless it is gone.
  [[nodiscard]] std::optional<glm::mat4> place_of(std::size_t piece, const view::CarView& car,
                                                  float fraction) const;
  void draw_solids(const DamagedCar& model, const view::CarView& car, DrawOptions options,
                   gfx::DrawList& list);
  void draw_simplified_shadow(const view::CarView& car, DrawOptions options, gfx::DrawList& list);
  void draw_panels(const DamagedCar& model, const view::CarView& car, const DrawOptions& options,
                   gfx::DrawList& list) const;
  void draw_wheels(const content::CarVisuals& visuals, const view::CarView& car,
                   const DrawOptions& options, gfx::DrawList& list);
  void draw_lamps(const DamagedCar& model, const view::CarView& car, const GlowSprites& glows,
                  gfx::DrawList& list) const;
  void draw_controls(const content::CarVisuals& visuals, bool is_detailed, const view::CarView& car,
                     DrawOptions options, gfx::DrawList& list) const;
  void draw_interior(const content::CarVisuals& visuals, const view::CarView& car,
                     const DrawOptions& options, gfx::DrawList& list) const;
  void draw_glass(const DamagedCar& model, const view::CarView& car, const DrawOptions& options,
                  gfx::DrawList& list) const;

  std::shared_ptr<const content::CarVisuals> undamaged_;
  DamagedCar detailed_;
  std::optional<DamagedCar> simplified_, driver_view_;
  BlobShadow shadow_;

  CarLamps lamps_;
  Backfire backfire_;
  WheelBlur wheel_blur_;
  Cockpit cockpit_;
  DriverAnimation driver_;
  TransformHierarchy hierarchy_;
  TransformHierarchy::Id body_, steering_wheel_, hands_;
  std::array<TransformHierarchy::Id, 4> hub_carriers_{}, wheels_{};
  std::vector<LoosePiece> pieces_;
  std::array<std::optional<Debris>, 4> lost_wheels_;
  glm::vec3 sag_rad_{};  ///< The rotation with which the body rests on a corner that has no wheel.
  float hands_rad_ = 0;
  int ticks_ = 0;
};

}  // namespace hairpin::scene
