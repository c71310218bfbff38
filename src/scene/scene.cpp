#include "scene/scene.h"

#include <glm/glm.hpp>

#include <cstddef>
#include <map>
#include <vector>

#include "scene/cameras/shadow_camera.h"
#include "scene/cameras/television_lens.h"
#include "scene/cars/car_model.h"
#include "scene/cars/headlights.h"
#include "scene/effects/effects.h"
#include "scene/effects/floodlights.h"
#include "scene/effects/lamps.h"
#include "scene/effects/tick.h"
#include "scene/props/crowds.h"
#include "scene/props/movable_props.h"
#include "scene/props/set_pieces.h"
#include "scene/props/start_lamps.h"
#include "scene/props/trodden_snow.h"
#include "scene/showroom/podium.h"
#include "scene/showroom/service_bay.h"
#include "scene/showroom/showroom_lighting.h"
#include "scene/showroom/turntable.h"
#include "scene/sky/local_fog.h"
#include "scene/sky/precipitation.h"
#include "scene/sky/sky_dome.h"
#include "scene/terrain/map_view.h"
#include "scene/terrain/scenery.h"
#include "view/local_weather.h"
#include "view/shelter.h"

namespace hairpin::scene {
namespace {

constexpr float showroom_clearing_m = 7;

/// Nearer houses and trees might stand in the podium's terraces or in the service area.
float cleared_of_props_m(const view::RaceView& race) {
  if (race.podium_place > 0) return 17;
  return race.service_bay ? 12 : 0;
}

/// Takes away the rain and snow that a tunnel keeps off a car.
Atmosphere sheltered(Atmosphere atmosphere, const content::Stage& stage, const view::CarView& car) {
  const float open_sky = view::open_sky_at(stage, car.at_m);
  atmosphere.rain *= open_sky;
  atmosphere.snow *= open_sky;
  return atmosphere;
}

/// A ghost fades out before it would fill the view or overlap the viewer's own car.
float ghost_opacity(const view::CarView& ghost, const view::CarView& own,
                    const gfx::Camera& camera) {
  const float half_length_m = ghost.half_size_m.z;
  return glm::smoothstep(1.6F, 2.0F,
                         glm::distance(ghost.position, camera.position) / half_length_m) *
         glm::smoothstep(0.3F, 1.4F, glm::distance(ghost.position, own.position) / half_length_m);
}

/// Returns whether `car` blocks the line of sight from the camera to `own`.
bool hides(const view::CarView& car, const view::CarView& own, const gfx::Camera& camera) {
  // These are fractions of the way along the line. The first is negative, because a car's nose
  // enters the view while its centre is still behind the camera.
  constexpr float first_fraction = -0.3F, last_fraction = 0.7F;
  const glm::vec3 sight = own.position - camera.position;
  const glm::vec3 seen = car.position - camera.position;
  const float fraction = glm::dot(seen, sight) / glm::dot(sight, sight);
  const glm::vec3 aside = seen - sight * fraction;
  const float car_width_m = 2 * car.half_size_m.x;
  const float camera_height_m = std::abs(sight.y) + 2 * car.half_size_m.y;
  return fraction > first_fraction && fraction < last_fraction &&
         std::abs(aside.y) < camera_height_m && std::hypot(aside.x, aside.z) < car_width_m * 0.9F;
}

std::unique_ptr<content::StageVisuals> visuals_for(const content::Stage& stage,
                                                   const gfx::SceneSettings& settings) {
  std::unique_ptr<content::StageVisuals> visuals = stage.make_visuals(stage);
  if (settings.fine_plants) visuals->refine_plants();
  return visuals;
}

/// What a viewer keeps from frame to frame.
struct ViewerCache {
  ShadowCameras shadows;
  CachedViewSchedule schedule;
};

}  // namespace

struct Scene::Impl {
  Impl(const content::Stage& shown, const gfx::SceneSettings& chosen)
      : stage(shown),
        settings(chosen),
        visuals(visuals_for(stage, settings)),
        scenery(*visuals, settings),
        movables(stage.ground, visuals->surroundings().movables),
        crowds(visuals->surroundings().crowds, settings),
        trodden_snow(visuals->surroundings().crowds, stage.ground) {}

  void draw_car(const view::RaceView& race, std::size_t index, float fraction, const Viewer& viewer,
                gfx::DrawList& list);
  void draw_showroom(const view::RaceView& race, gfx::DrawList& list);
  [[nodiscard]] Atmosphere atmosphere_round(const view::CarView& car,
                                            const view::RaceView& race) const {
    const view::LocalWeather weather = view::weather_round(car, race);
    Atmosphere atmosphere = atmosphere_at(visuals->surroundings(), weather.conditions,
                                          weather.progress, race.time_s, settings.physical_light);
    apply_local_fog(stage, visuals->surroundings().sky, race, car, atmosphere);
    return atmosphere;
  }
  /// Makes the next step run a tick, so that a paused picture after a jump is complete.
  void restart_ticks() {
    since_tick_cs = tick_cs;
    events_since_tick.clear();
  }

  const content::Stage& stage;
  gfx::SceneSettings settings;
  std::unique_ptr<content::StageVisuals> visuals;
  Scenery scenery;
  MovableProps movables;
  Crowds crowds;
  TroddenSnow trodden_snow;
  std::vector<CarModel> cars;
  std::vector<CarModel> ghosts;
  BeamDecal beam;
  Turntable turntable;
  std::optional<ServiceBay> service_bay;
  std::optional<Podium> podium;
  std::unique_ptr<Effects> effects;
  SkyDome sky;
  Precipitation precipitation{visuals->surroundings().effect_textures, settings.physical_light};
  GlowSprites glows;
  std::optional<MapView> map;
  std::map<int, ViewerCache> viewers;
  bool has_stale_maps = false;
  int since_tick_cs = 0;
  content::Events events_since_tick;
};

void Scene::Impl::draw_car(const view::RaceView& race, std::size_t index, float fraction,
                           const Viewer& viewer, gfx::DrawList& list) {
  const view::CarView& car = race.cars[index];
  const view::CarView& own = race.cars[viewer.car];
  const bool is_rival = &car != &own;
  CarModel& model = cars[index];
  if (is_rival && (!race.contact || race.cars[index].has_retired())) {
    model.draw_as_ghost(car, ghost_opacity(car, own, viewer.camera), list);
    return;
  }
  const bool chases =
      viewer.kind == view::CameraKind::chase || viewer.kind == view::CameraKind::far;
  const bool in_the_way = is_rival && chases && hides(car, own, viewer.camera);
  const bool casts = !in_the_way && (settings.dynamic_cascades > 0 || race.turntable);
  if (in_the_way) {
    model.draw_as_ghost(car, 1, list);
  } else {
    const std::size_t first = list.meshes.size();
    model.draw(
        car,
        {fraction, is_rival ? view::CameraKind::chase : viewer.kind, casts, effects->dirt(index),
         race.podium_place == 0, is_rival ? CockpitOptions() : viewer.cockpit,
         settings.detailed_cars || race.turntable},
        glows, list);
    for (gfx::DrawList::MeshDraw& draw : std::span(list.meshes).subspan(first))
      draw.shading.is_car = true;
    // From outside, a rival's paint would reflect the rival itself.
    if (is_rival && viewer.kind == view::CameraKind::cockpit) model.draw_in_probe(car, list.probe);
  }
  if (is_rival && !settings.physical_light) beam.draw(car, stage.ground, list);
  model.shadow().draw(car, stage.ground, !casts, list);
}

void Scene::Impl::draw_showroom(const view::RaceView& race, gfx::DrawList& list) {
  if (race.podium_place == 0 && !race.service_bay) turntable.draw(race.cars.front(), list);
  const ShowroomLayout layout(race.cars.front(), stage.ground, list);
  if (race.service_bay) {
    if (!service_bay) service_bay.emplace();
    service_bay->draw(layout, race.time_s);
  }
  if (race.podium_place > 0) {
    if (!podium || podium->place() != race.podium_place)
      podium.emplace(race.podium_place, layout, settings);
    podium->draw(layout, race.time_s, glows, list);
  }
}

Scene::Scene(const content::Stage& stage,
             std::span<const std::shared_ptr<const content::CarVisuals>> cars,
             const gfx::SceneSettings& settings)
    : impl_(std::make_unique<Impl>(stage, settings)) {
  set_cars(cars);
}

Scene::~Scene() = default;

void Scene::set_ghosts(std::span<const std::shared_ptr<const content::CarVisuals>> ghosts) {
  impl_->ghosts.clear();
  for (const auto& ghost : ghosts) impl_->ghosts.emplace_back(ghost);
}

void Scene::set_cars(std::span<const std::shared_ptr<const content::CarVisuals>> cars) {
  Impl& impl = *impl_;
  impl.cars.clear();
  for (const auto& car : cars) impl.cars.emplace_back(car);
  impl.ghosts.clear();
  impl.podium.reset();
  impl.effects = std::make_unique<Effects>(impl.stage, cars, impl.settings,
                                           impl.visuals->surroundings().effect_textures);
  impl.movables.reset();
  impl.restart_ticks();
  impl.viewers.clear();  // The cached shadow maps may hold the old showroom's shadows.
}

void Scene::advance(const view::RaceView& race) {
  Impl& impl = *impl_;
  impl.events_since_tick.insert(impl.events_since_tick.end(), race.events.begin(),
                                race.events.end());
  impl.since_tick_cs += race.time_step.cs;
  if (impl.since_tick_cs < tick_cs) return;
  impl.since_tick_cs = 0;
  impl.movables.advance(impl.events_since_tick);
  impl.crowds.advance(race.cars);
  Atmosphere atmosphere = impl.atmosphere_round(race.cars.front(), race);
  // Headlamps would dazzle the podium's camera.
  if (race.podium_place > 0) atmosphere.environment.darkness = 0;
  impl.effects->advance(race, impl.events_since_tick,
                        sheltered(atmosphere, impl.stage, race.cars.front()));
  impl.events_since_tick.clear();
  for (std::size_t index = 0; index < impl.cars.size(); ++index)
    impl.cars[index].advance(race.cars[index], impl.stage.ground,
                             sheltered(atmosphere, impl.stage, race.cars[index]),
                             impl.effects->dirt(index).a);
}

void Scene::reset() {
  impl_->movables.reset();
  impl_->crowds.reset();
  impl_->restart_ticks();
  impl_->effects->reset();
  for (CarModel& car : impl_->cars) car.reset();
}

void Scene::rewind(const view::RaceView& race) {
  impl_->movables.reset();
  impl_->restart_ticks();
  impl_->effects->reset_all_but_dirt();
  for (CarModel& car : impl_->cars) car.reset();
  advance(race);
}

void Scene::relight(const view::RaceView& race) {
  const float darkness = impl_->atmosphere_round(race.cars.front(), race).environment.darkness;
  for (std::size_t index = 0; index < impl_->cars.size(); ++index)
    impl_->cars[index].relight(race.cars[index], darkness);
}

float Scene::prepare(const gfx::Camera& camera, int max_cells) {
  constexpr float mostly_ready = 0.9F;
  const float ready = impl_->scenery.cells().prepare(camera.position, max_cells);
  // After a cut, the cached maps were drawn without many of their cells.
  if (ready < mostly_ready) impl_->has_stale_maps = true;
  if (ready == 1 && std::exchange(impl_->has_stale_maps, false)) impl_->viewers.clear();
  return ready;
}

void Scene::draw(const view::RaceView& race, float fraction, const Viewer& viewer,
                 gfx::DrawList& list) {
  Impl& impl = *impl_;
  // Between two ticks a shorter step is ahead of the effects, which are then extrapolated.
  const float tick_fraction =
      1 + (impl.since_tick_cs - (1 - fraction) * race.time_step.cs) / tick_cs;
  const view::CarView& own = race.cars[viewer.car];
  Atmosphere atmosphere = impl.atmosphere_round(own, race);
  aim_key_light(race, viewer.camera, atmosphere);
  list.clear();
  list.viewport = viewer.viewport;
  list.camera = viewer.camera;
  list.environment = atmosphere.environment;
  list.lights.sun = atmosphere.sun;
  list.lights.headlight = headlight_of(own, atmosphere.environment);
  const bool watches_car =
      viewer.kind < view::CameraKind::bonnet || view::is_by_the_road(viewer.kind) ||
      viewer.kind == view::CameraKind::helicopter || viewer.kind == view::CameraKind::front;
  if (watches_car) list.cutaway_target = own.position;

  if (viewer.kind == view::CameraKind::map) {
    if (!impl.map || !impl.map->fits(list.viewport))
      impl.map.emplace(impl.visuals->surroundings(), list);
    impl.map->draw(impl.stage.route, own, list);
    return;
  }

  if (list.environment.sky)
    list.environment.sky->shelter = 1 - view::open_sky_at(impl.stage, own.at_m);
  if (impl.settings.physical_light) add_lamps(race, own, impl.visuals->surroundings(), list);
  list.camera_velocity = own.velocity;
  if (view::is_by_the_road(viewer.kind)) {
    // The zoom keeps the car's size, so only its motion across the picture blurs it.
    const glm::vec3 forward = list.camera.forward();
    list.camera_velocity -= forward * glm::dot(forward, own.velocity);
    list.pan_distance_m = glm::distance(list.camera.position, own.position);
  }
  list.lens = television_lens(race, viewer.kind, viewer.camera, own);
  list.clearing = {own.position, race.turntable ? showroom_clearing_m : own.half_size_m.z};
  ViewerCache& cache = impl.viewers[viewer.index];
  cache.shadows.update(impl.settings, list);
  cache.schedule.update(impl.settings, own.to_world({0, own.half_size_m.y, 0}),
                        viewer.kind == view::CameraKind::cockpit, list);

  draw_set_pieces(impl.visuals->surroundings(), impl.glows, list);
  if (impl.settings.physical_light) impl.trodden_snow.draw(list);
  impl.effects->draw_marks(list);
  for (std::size_t index = 0; index < impl.cars.size(); ++index)
    impl.draw_car(race, index, tick_fraction, viewer, list);
  if (race.turntable) impl.draw_showroom(race, list);
  for (std::size_t index = 0; index < std::min(race.ghosts.size(), impl.ghosts.size()); ++index) {
    if (const std::optional<view::CarView>& ghost = race.ghosts[index])
      impl.ghosts[index].draw_as_ghost(*ghost, ghost_opacity(*ghost, own, viewer.camera), list);
  }
  impl.movables.draw(viewer.car, tick_fraction, list);
  impl.scenery.draw(list, atmosphere.baked_shadow, cleared_of_props_m(race));
  impl.crowds.draw(tick_fraction, race.time_s, impl.scenery.occlusion(), list);
  impl.sky.draw(impl.visuals->surroundings(), atmosphere, impl.glows, impl.scenery.occlusion(),
                list);
  draw_sky_fog(impl.stage, impl.visuals->surroundings().sky, race, own, list);
  draw_start_lamps(impl.visuals->surroundings().start_lamps, race.time_s, impl.glows, list);
  draw_floodlight_glare(impl.visuals->surroundings().floodlights, impl.glows, list);
  impl.effects->draw_particles(tick_fraction, list);
  impl.precipitation.draw(sheltered(atmosphere, impl.stage, own), impl.stage.ground,
                          view::is_by_the_road(viewer.kind) ? glm::vec3(0) : own.velocity, list);
}

}  // namespace hairpin::scene
