#pragma once

#include <span>
#include <vector>

#include "content/visuals/stage_visuals.h"
#include "gfx/scene_settings.h"
#include "scene/culling/occlusion_buffer.h"
#include "scene/props/instance_batcher.h"
#include "scene/props/people_models.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// Animates and draws the spectators, who turn to follow a car, greet it, and back away from it.
class Crowds {
 public:
  Crowds(std::span<const content::Crowd> crowds, const gfx::SceneSettings& settings);

  /// Call it once a tick.
  void advance(std::span<const view::CarView> cars);
  void reset();
  /// Has everybody greet a car, until the next `advance`.
  void excite();
  /// Darkens everybody by a factor, as if they stood outside a pool of light.
  void dim(float light);
  /// `fraction` is the part of the last tick that has passed.
  void draw(float fraction, double time_s, const OcclusionBuffer& occlusion, gfx::DrawList& list);

 private:
  /// What changes as cars go by. The turns are measured from the spectator's own heading.
  struct Reaction {
    float body_turn_rad = 0, head_turn_rad = 0;
    float excitement = 0;  ///< It runs from 0 at rest to 1.
    float retreat = 0;     ///< The fraction of the way to the refuge.
  };
  struct Person {
    content::Spectator spot;
    Gesture gesture = Gesture::watch;
    content::Headwear headwear = content::Headwear::cap;
    content::Visage visage = content::Visage::shaven;
    int stance = 0;
    Rgba coat, trousers, skin, hair;
    glm::vec3 build{1};
    float temper = 0;  ///< From 0 to 1. It keeps neighbours out of step.
    Reaction last, now;
  };
  struct Group {
    std::vector<Person> people;
    content::CellBounds bounds;
    int restless_ticks = 0;  ///< People go on moving for a while after the last car has gone.
  };

  [[nodiscard]] static Person dressed(const content::Spectator& spot, int number, bool for_cold);
  static void react(Person& person, const view::CarView& car);
  void add(const Person& person, float fraction, double time_s, content::FigureDetail detail,
           InstanceBatcher& batcher);

  float lod_scale_;
  std::vector<Group> groups_;
  PeopleModels models_;
  InstanceBatcher visible_, casters_;
};

}  // namespace hairpin::scene
