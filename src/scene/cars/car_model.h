#pragma once

#include <glm/glm.hpp>

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "content/car_look.h"
#include "scene/cameras.h"
#include "scene/cars/car_lamps.h"
#include "scene/cars/car_shadow.h"
#include "scene/cars/cockpit.h"
#include "scene/glow.h"
#include "scene/object_tree.h"
#include "scene/world/atmosphere.h"
#include "scene/world/flying_body.h"

namespace hairpin {

/// One car in the scene: its wheels, its dents, the panels that work loose, and its lamps.
class CarModel {
 public:
  struct Showing {
    float share = 1;  ///< Of the way through the last step.
    CameraKind seen_from = CameraKind::chase;
    bool casts_shadow = false;
    glm::vec4 dirt{};
    bool crewed = true;
  };

  explicit CarModel(std::shared_ptr<const CarLook> look);

  void advance(const CarView& car, const Ground& ground, const Atmosphere& atmosphere);
  void reset();
  void draw(const CarView& car, const Showing& showing, const GlowSprites& glows, DrawList& list);

  /// `presence` runs from 0, unseen, to 1, as plain as a ghost is.
  void draw_as_ghost(const CarView& car, float presence, DrawList& list);
  [[nodiscard]] const CarShadow& shadow() const { return shadow_; }

 private:
  struct LoosePiece {
    ObjectTree::Id object = 0;
    float opening = 0, last_opening = 0, opening_rate = 0;  ///< 1 is its full swing.
    std::optional<FlyingBody> lost;
  };

  void dent(const CarView& car);
  void pose(const CarView& car, float share);
  void swing(LoosePiece& piece, Fixing fixing, const CarView& car) const;
  [[nodiscard]] const Model& wheel_of(const CarView& car) const;
  void draw_crew(const CarView& car, const Showing& showing, DrawList& list) const;
  void draw_glass(const CarView& car, const Showing& showing, DrawList& list) const;

  std::shared_ptr<const CarLook> sound_;
  CarLook look_;  ///< With the dents of `hits_`.
  HitLog hits_;
  std::vector<Part> cracked_, broken_;  ///< Each window, so.
  CarShadow shadow_;

  CarLamps lamps_;
  Cockpit cockpit_;
  ObjectTree tree_;
  ObjectTree::Id body_, steering_wheel_;
  std::array<ObjectTree::Id, 4> wheels_{};
  std::vector<LoosePiece> pieces_;
  int steps_ = 0;
};

}  // namespace hairpin
