#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "content/stage/stage.h"
#include "content/visuals/car_visuals.h"
#include "core/math/floats.h"
#include "core/math/random.h"
#include "gfx/scene_settings.h"
#include "scene/effects/particles.h"
#include "scene/effects/skid_marks.h"
#include "scene/effects/water_sheet.h"
#include "scene/effects/wreckage.h"
#include "scene/sky/atmosphere.h"
#include "view/race_view.h"

namespace hairpin::scene {

/// Emits the cars' particles, lays their skid marks and accumulates their dirt.
class Effects {
 public:
  /// Borrows the stage.
  Effects(const content::Stage& stage,
          std::span<const std::shared_ptr<const content::CarVisuals>> cars,
          const gfx::SceneSettings& settings, const content::EffectTextures& textures = {});

  /// Call it once a tick, with the events since the last one.
  void advance(const view::RaceView& race, const content::Events& events,
               const Atmosphere& atmosphere);
  void reset();
  /// Like `reset`, but the cars stay dirty.
  void reset_all_but_dirt();
  void draw_marks(gfx::DrawList& list) const;
  void draw_particles(float fraction, gfx::DrawList& list) const;

  /// Returns the colour (rgb) and amount (a) of the dirt on a car.
  [[nodiscard]] glm::vec4 dirt(std::size_t car) const { return cars_[car].dirt; }

 private:
  struct CarEffects {
    std::shared_ptr<const content::CarVisuals> visuals;
    std::array<SkidMarks, 4> marks;
    std::array<WaterSheet, 2> sheets;  ///< The front wheels throw them.
    glm::vec4 dirt{};
  };

  void lay_mark(SkidMarks& marks, const view::WheelView& wheel, glm::vec3 foot, float slip) const;
  void emit_from_wheel(const view::CarView& car, CarEffects& state, int index, float wetness);
  /// A rear tyre throws a fan of stones and dense dust. `work` says how hard it digs.
  void throw_rooster_tail(const view::CarView& car, glm::vec3 foot, glm::vec3 hub, float work,
                          glm::vec4 cloud, glm::vec3 stone);
  void emit_exhaust(const view::CarView& car, const CarEffects& state);
  void emit_from_pipe(const view::CarView& car, glm::vec3 pipe);
  void emit_panel_sparks(const view::CarView& car, const content::CarVisuals& visuals);
  void emit_rain_splashes(const view::CarView& car, const content::CarVisuals& visuals, float rain);
  void emit_fireworks();
  void emit_confetti(const view::CarView& car);
  void emit_for_event(const content::Event& event, const view::CarView& car);
  void shed_fragments(const content::Event& event, const view::CarView& car);
  void shed_glass(const content::Event& event, const view::CarView& car);
  void burst(int count, ParticleKind kind, glm::vec3 position, glm::vec3 velocity,
             glm::vec4 colour);
  /// Returns true with that probability. Effects never use the simulation's random numbers.
  bool chance(float probability) { return to_float(random_.fraction()) < probability; }

  const content::Ground& ground_;
  glm::vec3 dust_, rut_;
  float density_;
  float plume_fraction_;  ///< Plumes are thinner in a pack, or they would hide the cars ahead.
  Particles particles_;
  Wreckage wreckage_;
  gfx::Material hard_tread_, soft_tread_, sheet_water_ = WaterSheet::material();
  bool has_ruts_;  ///< Marks in soft ground have a shape for the light to show.
  std::vector<CarEffects> cars_;
  Random random_;
  glm::vec3 fireworks_place_{};
  int firework_ticks_ = 0;
};

}  // namespace hairpin::scene
