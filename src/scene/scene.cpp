#include "scene/scene.h"

#include <glm/glm.hpp>

#include <cstddef>
#include <map>
#include <vector>

#include "scene/cars/car_model.h"
#include "scene/cars/headlights.h"
#include "scene/effects/effects.h"
#include "scene/stand/podium.h"
#include "scene/stand/service_bay.h"
#include "scene/stand/turntable.h"
#include "scene/world/downfall.h"
#include "scene/world/map_view.h"
#include "scene/world/movables.h"
#include "scene/world/scenery.h"
#include "scene/world/set_pieces.h"
#include "scene/world/sky_dome.h"
#include "scene/world/sun_view.h"

namespace hairpin {
namespace {

void light_start_lamps(std::span<const StartLamp> lamps, double time_s, const GlowSprites& glows,
                       DrawList& list) {
  for (const StartLamp& lamp : lamps) {
    const bool green = lamp.lit_from_s == 0;
    if (green ? time_s < 0 : time_s >= 0 || time_s < -lamp.lit_from_s) continue;
    const glm::vec3 colour = green ? glm::vec3(0.2F, 1, 0.35F) : glm::vec3(1, 0.16F, 0.1F);
    for (const float size : {2.2F, 2.2F, 5.0F})
      glows.draw({lamp.position, lamp.facing, colour, lamp.radius_m * size}, list);
  }
}

/// A ghost fades before it would fill the picture, or paint over the viewer's own car.
float presence_of(const CarView& ghost, const CarView& own, const Camera& camera) {
  const float half_length_m = ghost.half_size_m.z;
  return glm::smoothstep(1.6F, 2.0F,
                         glm::distance(ghost.position, camera.position) / half_length_m) *
         glm::smoothstep(0.3F, 1.4F, glm::distance(ghost.position, own.position) / half_length_m);
}

/// Whether `car` is on the line from the camera to `own`.
bool hides(const CarView& car, const CarView& own, const Camera& camera) {
  // Shares of the way along the line. A car's nose is in it while its middle is still behind.
  constexpr float first_share = -0.3F, last_share = 0.7F;
  const glm::vec3 sight = own.position - camera.position;
  const glm::vec3 seen = car.position - camera.position;
  const float share = glm::dot(seen, sight) / glm::dot(sight, sight);
  const glm::vec3 aside = seen - sight * share;
  const float car_width_m = 2 * car.half_size_m.x;
  const float camera_height_m = std::abs(sight.y) + 2 * car.half_size_m.y;
  return share > first_share && share < last_share && std::abs(aside.y) < camera_height_m &&
         std::hypot(aside.x, aside.z) < car_width_m * 0.9F;
}

}  // namespace

struct Scene::Parts {
  Parts(const Stage& shown, Quality chosen)
      : stage(shown),
        quality(chosen),
        look(stage.make_look(stage)),
        scenery(*look, quality),
        movables(stage.ground, look->surroundings().movables) {}

  void draw_car(const RaceView& race, std::size_t index, float share, const Viewer& viewer,
                DrawList& list);
  void draw_stand(const RaceView& race, DrawList& list);

  const Stage& stage;
  Quality quality;
  std::unique_ptr<StageLook> look;
  Scenery scenery;
  Movables movables;
  std::vector<CarModel> cars;
  std::optional<CarModel> ghost;
  PaintedBeam beam;
  Turntable turntable;
  std::optional<ServiceBay> service_bay;
  std::optional<Podium> podium;
  std::unique_ptr<Effects> effects;
  SkyDome sky;
  Downfall downfall;
  GlowSprites glows;
  std::optional<MapView> map;
  std::map<int, SunView> sun_views;
};

void Scene::Parts::draw_car(const RaceView& race, std::size_t index, float share,
                            const Viewer& viewer, DrawList& list) {
  const CarView& car = race.cars[index];
  const CarView& own = race.cars[viewer.car];
  const bool is_rival = &car != &own;
  CarModel& model = cars[index];
  if (is_rival && !race.contact) {
    model.draw_as_ghost(car, presence_of(car, own, viewer.camera), list);
    return;
  }
  const bool chases = viewer.kind == CameraKind::chase || viewer.kind == CameraKind::far;
  const bool in_the_way = is_rival && chases && hides(car, own, viewer.camera);
  const bool casts = !in_the_way && (quality == Quality::high || race.turntable);
  if (in_the_way) {
    model.draw_as_ghost(car, 1, list);
  } else {
    const glm::vec4 dirt = car.shiny ? glm::vec4(0, 0, 0, -1) : effects->dirt(index);
    model.draw(
        car,
        {share, is_rival ? CameraKind::chase : viewer.kind, casts, dirt, race.podium_place == 0},
        glows, list);
  }
  if (is_rival) beam.draw(car, stage.ground, list);
  model.shadow().draw(car, stage.ground, !casts, list);
}

void Scene::Parts::draw_stand(const RaceView& race, DrawList& list) {
  turntable.draw(race.cars.front(), list);
  const Staging staging(race.cars.front(), stage.ground, list);
  if (race.service_bay) {
    if (!service_bay) service_bay.emplace();
    service_bay->draw(staging);
  }
  if (race.podium_place > 0) {
    if (!podium || podium->place() != race.podium_place) podium.emplace(race.podium_place);
    podium->draw(staging, race.time_s);
  }
}

Scene::Scene(const Stage& stage, std::span<const std::shared_ptr<const CarLook>> cars,
             Quality quality)
    : parts_(std::make_unique<Parts>(stage, quality)) {
  set_cars(cars);
}

Scene::~Scene() = default;

void Scene::set_cars(std::span<const std::shared_ptr<const CarLook>> cars,
                     const std::shared_ptr<const CarLook>& ghost) {
  Parts& parts = *parts_;
  parts.cars.clear();
  for (const auto& car : cars) parts.cars.emplace_back(car);
  parts.ghost.reset();
  if (ghost) parts.ghost.emplace(ghost);
  parts.effects = std::make_unique<Effects>(parts.stage, cars, parts.quality);
  parts.movables.reset();
  parts.sun_views.clear();  // What stood round the last cars would leave its shadow.
}

void Scene::advance(const RaceView& race) {
  Parts& parts = *parts_;
  parts.movables.advance(race.events);
  const Atmosphere atmosphere = atmosphere_at(parts.look->surroundings(), race.conditions,
                                              race.cars.front().progress, race.time_s);
  parts.effects->advance(race, atmosphere);
  for (std::size_t index = 0; index < parts.cars.size(); ++index)
    parts.cars[index].advance(race.cars[index], parts.stage.ground, atmosphere);
}

void Scene::reset() {
  parts_->movables.reset();
  parts_->effects->reset();
  for (CarModel& car : parts_->cars) car.reset();
}

float Scene::prepare(const Camera& camera, int max_cells) {
  return parts_->scenery.cells().prepare(camera.position, max_cells);
}

void Scene::draw(const RaceView& race, float share, const Viewer& viewer, DrawList& list) {
  Parts& parts = *parts_;
  const CarView& own = race.cars[viewer.car];
  const Atmosphere atmosphere =
      atmosphere_at(parts.look->surroundings(), race.conditions, own.progress, race.time_s);
  SunView& sun_view = parts.sun_views[viewer.index];
  follow_camera(sun_view, viewer.camera, atmosphere.lighting.towards_sun, parts.quality);
  list.clear();
  list.viewport = viewer.viewport;
  list.camera = viewer.camera;
  list.lighting = atmosphere.lighting;
  list.sun_view = sun_view;
  const bool watches_car = viewer.kind < CameraKind::bonnet ||
                           viewer.kind == CameraKind::trackside || viewer.kind == CameraKind::front;
  if (watches_car) list.kept_in_sight = own.position;
  aim_headlights(own, list.lighting);

  if (viewer.kind == CameraKind::map) {
    if (!parts.map || !parts.map->fits(list.viewport))
      parts.map.emplace(parts.look->surroundings(), list);
    parts.map->draw(parts.stage.route, own, list);
    return;
  }

  draw_set_pieces(parts.look->surroundings(), parts.glows, list);
  parts.effects->draw_marks(list);
  for (std::size_t index = 0; index < parts.cars.size(); ++index)
    parts.draw_car(race, index, share, viewer, list);
  if (race.turntable) parts.draw_stand(race, list);
  if (race.ghost && parts.ghost)
    parts.ghost->draw_as_ghost(*race.ghost, presence_of(*race.ghost, own, viewer.camera), list);
  parts.movables.draw(viewer.car, share, list);
  parts.scenery.draw(list);
  parts.sky.draw(parts.look->surroundings().painted, atmosphere, parts.glows, parts.scenery.cover(),
                 list);
  light_start_lamps(parts.look->surroundings().start_lamps, race.time_s, parts.glows, list);
  parts.effects->draw_particles(share, list);
  parts.downfall.draw(atmosphere, parts.stage.ground,
                      viewer.kind == CameraKind::trackside ? glm::vec3(0) : own.velocity, list);
}

}  // namespace hairpin
