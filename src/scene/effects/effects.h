#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "content/car_look.h"
#include "content/stage.h"
#include "core/floats.h"
#include "core/random.h"
#include "draw/quality.h"
#include "scene/effects/particles.h"
#include "scene/effects/skid_marks.h"
#include "scene/world/atmosphere.h"
#include "view/race_view.h"

namespace hairpin {

/// Decides what the cars throw up, leave behind and gather.
class Effects {
 public:
  /// Borrows the stage.
  Effects(const Stage& stage, std::span<const std::shared_ptr<const CarLook>> cars,
          Quality quality);

  void advance(const RaceView& race, const Atmosphere& atmosphere);
  void reset();
  void draw_marks(DrawList& list) const;
  void draw_particles(float share, DrawList& list) const { particles_.draw(share, list); }

  /// The colour and amount of what has stuck to a car.
  [[nodiscard]] glm::vec4 dirt(std::size_t car) const { return trails_[car].dirt; }

 private:
  struct Trail {
    std::shared_ptr<const CarLook> look;
    std::array<SkidMarks, 4> marks;
    glm::vec4 dirt{};  ///< Its colour and amount.
    float last_throttle = 0;
  };

  void lay_mark(SkidMarks& marks, const WheelView& wheel, glm::vec3 foot, float slip) const;
  void roll_wheel(const CarView& car, Trail& trail, int index, float wetness);
  void breathe(const CarView& car, Trail& trail);
  void drag_panels(const CarView& car, const CarLook& look);
  void patter(const CarView& car, const CarLook& look, float rain);
  void let_off_fireworks();
  void shower_confetti(const CarView& car);
  void present(const Event& event, const CarView& car);
  void burst(int count, ParticleKind kind, glm::vec3 position, glm::vec3 velocity,
             glm::vec4 colour);
  /// True with that probability. Decoration has its own random numbers.
  bool chance(float probability) { return to_float(random_.share()) < probability; }

  const Ground& ground_;
  glm::vec3 dust_;
  float density_;
  float plume_share_;  ///< In a pack, full plumes would hide every car ahead.
  Particles particles_;
  Material tread_;
  std::vector<Trail> trails_;
  Random random_;
  glm::vec3 fireworks_place_{};
  int firework_steps_ = 0;
};

}  // namespace hairpin
