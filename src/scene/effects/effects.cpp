#include "scene/effects/effects.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "content/scenery.h"
#include "core/io/toml_value.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "scene/effects/tick.h"
#include "scene/sky/precipitation.h"

namespace hairpin::scene {
namespace {

enum class SurfaceKind : std::uint8_t { rubber, dust, turf, mud, snow, water };

/// A road wetter than this throws spray and mud.
constexpr float splashing_wetness = 0.3F;
/// These are the fraction of the paint that one wheel dirties per tick, and the fraction of the
/// dirt that it washes off per tick in a ford.
constexpr float dirt_per_tick = 0.00024F, wash_per_tick = 0.004F;
/// The fraction of the paint that is dirtied each time the body hits the ground.
constexpr float dirt_per_roll = 0.06F;

SurfaceKind surface_kind_of(content::Surface surface) {
  switch (surface) {
    case content::Surface::tarmac:
    case content::Surface::grippy_tarmac:
    case content::Surface::rock: return SurfaceKind::rubber;
    case content::Surface::grass:
    case content::Surface::scrub: return SurfaceKind::turf;
    case content::Surface::mud:
    case content::Surface::slick_mud: return SurfaceKind::mud;
    case content::Surface::shallow_water:
    case content::Surface::deep_water: return SurfaceKind::water;
    default: return surface >= content::Surface::snow ? SurfaceKind::snow : SurfaceKind::dust;
  }
}

glm::vec3 dust_of(const content::Stage& stage) {
  const TomlValue land =
      content::scenery_table(stage.country, stage.plan ? stage.plan->scenery : "", "land");
  return gfx::to_rgb(land["colours"]["road"].colour());
}

/// Particles that a wheel throws up have this brightness in the shade.
constexpr float shaded_fraction = 0.78F;
constexpr glm::vec3 snow_white{0.98F, 0.99F, 1};
constexpr glm::vec3 water_grey{0.86F, 0.9F, 0.92F};
constexpr glm::vec4 spark_orange{1, 0.72F, 0.3F, 1};
constexpr std::array<glm::vec4, 4> festive_colours{
    {{1, 0.3F, 0.2F, 1}, {1, 0.85F, 0.3F, 1}, {0.3F, 1, 0.5F, 1}, {0.5F, 0.6F, 1, 1}}};

/// Mud is darker than the road. Dust is tinted warm, because the sky's blue light would turn it
/// grey.
glm::vec3 dirt_tint(SurfaceKind surface_kind, float wetness) {
  if (surface_kind == SurfaceKind::snow) return glm::vec3(1);
  const bool muddy = surface_kind == SurfaceKind::mud || wetness > splashing_wetness;
  return muddy ? glm::vec3(0.72F, 0.57F, 0.4F) : glm::vec3(1.2F, 1.05F, 0.8F);
}

/// Blends `fraction` of a layer of `colour` over the paint and the earlier dirt.
void add_dirt(glm::vec4& dirt, glm::vec3 colour, float fraction) {
  constexpr float max_amount = 0.9F;
  const float amount = std::lerp(dirt.a, max_amount, fraction);
  if (amount > 0)
    dirt = {glm::mix(glm::vec3(dirt), colour, fraction * max_amount / amount), amount};
}

/// Paints a rut from side to side: a dark floor with the print of a tread, between two pale berms.
/// Lighter texels are taken to be higher.
Rgba rut_texel(glm::vec2 uv) {
  const float clods = tiling_noise(120, uv, {12, 24}, 2);
  const float out = std::abs(2 * uv.x - 1) + 0.12F * tiling_noise(121, uv, {3, 5}, 2);
  const float tread = glm::smoothstep(0.3F, 0.6F, std::abs(2 * glm::fract(12 * uv.y + out) - 1));
  const float berm = glm::smoothstep(0.42F, 0.62F, out);
  return gfx::to_rgba(glm::vec3(glm::mix(0.4F + 0.17F * tread, 0.95F, berm) + 0.16F * clods),
                      (1 - glm::smoothstep(0.6F, 0.9F, out + 0.2F * clods)) * (1 - 0.25F * berm));
}

WaterSheet::Rib sheet_rib(const view::CarView& car, glm::vec3 hub, const view::WheelView& wheel) {
  const float speed_m_per_s = glm::length(car.velocity);
  if (!wheel.touching || surface_kind_of(wheel.surface) != SurfaceKind::water || speed_m_per_s < 3)
    return {};
  return {.origin = car.to_world({hub.x, -car.half_size_m.y, hub.z - 0.6F}),
          .carried = car.velocity * 0.72F,
          .outwards = car.orientation *
                      glm::vec3(std::copysign(std::min(0.42F * speed_m_per_s, 9.5F), hub.x), 0, 0)};
}

constexpr int sheet_rays = 7;

/// Water fans out from a wheel as a sheet, which keeps up with the car for a moment.
glm::vec3 sheet_velocity(const view::CarView& car, glm::vec3 hub, int ray, float pace) {
  const glm::vec3 fan(hub.x * (10 - ray), 3 + 1.2F * ray, 0);
  return car.orientation * fan * pace + car.velocity * (hub.z < 0 ? 0.42F : 0.25F);
}

}  // namespace

Effects::Effects(const content::Stage& stage,
                 std::span<const std::shared_ptr<const content::CarVisuals>> cars,
                 const gfx::SceneSettings& settings, const content::EffectTextures& textures)
    : ground_(stage.ground),
      dust_(dust_of(stage)),
      rut_(textures.rut_colour.value_or(dust_ * 0.4F)),
      density_(settings.particle_density),
      plume_fraction_(cars.size() > 2 ? 0.22F : 1),
      particles_(900 * cars.size() + (settings.physical_light ? 2000 : 0), textures),
      wreckage_(settings.dynamic_cascades > 0),
      hard_tread_{.texture = gfx::as_texture(gfx::paint(
                      96, 3,
                      [](glm::vec2 uv) {
                        return gfx::to_rgba(glm::vec3(1), 3.2F - 6.6F * std::abs(uv.x - 0.5F));
                      })),
                  .shading = gfx::Shading::ramp,
                  .blend = gfx::Blend::alpha,
                  .two_sided = true,
                  .smooth_texture = true},
      soft_tread_(hard_tread_),
      has_ruts_(settings.physical_light && !textures.soft_skid) {
  if (has_ruts_) {
    soft_tread_.texture = gfx::as_texture(gfx::paint(64, 128, rut_texel));
    soft_tread_.repeats = true;
    soft_tread_.smooth_texture = false;
  }
  for (const auto& [tread, image] :
       {std::pair{&hard_tread_, textures.hard_skid}, {&soft_tread_, textures.soft_skid}}) {
    if (image) *tread = {image, tread->shading, tread->blend, true, true};
  }
  particles_.max_screen_fraction = settings.max_particle_size;
  particles_.min_alpha = settings.min_particle_alpha;
  for (const auto& visuals : cars) cars_.push_back({visuals});
}

void Effects::advance(const view::RaceView& race, const content::Events& events,
                      const Atmosphere& atmosphere) {
  const gfx::Environment& environment = atmosphere.environment;
  particles_.advance(environment.wind_m_per_s);
  wreckage_.advance(ground_);
  for (std::size_t index = 0; index < cars_.size(); ++index) {
    for (int wheel = 0; wheel < 4; ++wheel)
      emit_from_wheel(race.cars[index], cars_[index], wheel, environment.wetness);
    for (int wheel = 0; wheel < 2; ++wheel) {
      cars_[index].sheets[wheel].advance(sheet_rib(
          race.cars[index], cars_[index].visuals->hubs[wheel], race.cars[index].wheels[wheel]));
    }
    emit_exhaust(race.cars[index], cars_[index]);
    emit_panel_sparks(race.cars[index], *cars_[index].visuals);
    emit_rain_splashes(race.cars[index], *cars_[index].visuals, atmosphere.rain);
  }
  for (const content::Event& event : events) emit_for_event(event, race.cars[event.car]);
  emit_fireworks();
  if (race.podium_place > 0) emit_confetti(race.cars.front());
}

void Effects::reset() {
  particles_.clear();
  wreckage_.clear();
  random_ = {};
  firework_ticks_ = 0;
  for (CarEffects& state : cars_) state = {state.visuals};
}

void Effects::reset_all_but_dirt() {
  particles_.clear();
  wreckage_.clear();
  for (CarEffects& state : cars_) state = {.visuals = state.visuals, .dirt = state.dirt};
}

void Effects::draw_marks(gfx::DrawList& list) const {
  for (const CarEffects& state : cars_) {
    for (const SkidMarks& marks : state.marks) marks.draw(hard_tread_, soft_tread_, list);
  }
}

void Effects::draw_particles(float fraction, gfx::DrawList& list) const {
  for (const CarEffects& state : cars_) {
    for (const WaterSheet& sheet : state.sheets) sheet.draw(sheet_water_, fraction, list);
  }
  wreckage_.draw(fraction, list);
  particles_.draw(fraction, list);
}

void Effects::lay_mark(SkidMarks& marks, const view::WheelView& wheel, glm::vec3 foot,
                       float slip) const {
  const SurfaceKind surface_kind = surface_kind_of(wheel.surface);
  const bool hard = surface_kind == SurfaceKind::rubber;
  const float contact = wheel.touching && surface_kind != SurfaceKind::water ? 1 : 0;
  if (hard) {
    marks.lay(foot, gfx::to_rgba(glm::vec3(0.05F), contact * 0.5F * slip), true);
  } else if (has_ruts_) {
    // A sliding tyre ploughs a wider and deeper rut.
    const bool is_soft = surface_kind != SurfaceKind::dust;
    const bool is_snow = surface_kind == SurfaceKind::snow;
    const glm::vec3 earth = dust_ * (is_soft ? glm::vec3(0.6F, 0.52F, 0.44F) : glm::vec3(0.8F));
    const glm::vec3 soil = is_snow ? glm::vec3(0.88F, 0.94F, 1) : earth;
    marks.lay(foot,
              gfx::to_rgba(soil, contact * ((is_soft && !is_snow ? 0.9F : 0.62F) + 0.3F * slip)),
              false, 1.8F + slip);
  } else {
    const glm::vec3 rut = surface_kind == SurfaceKind::snow ? dust_ * 0.6F : rut_;
    const float depth = surface_kind == SurfaceKind::dust ? 0.18F : 0.36F;
    marks.lay(foot, gfx::to_rgba(rut, contact * (depth + 0.3F * slip)), false);
  }
}

void Effects::emit_from_wheel(const view::CarView& car, CarEffects& state, int index,
                              float wetness) {
  const view::WheelView& wheel = car.wheels[index];
  const glm::vec3 hub = state.visuals->hubs[index];
  const glm::vec3 foot = car.to_world({hub.x, -car.half_size_m.y + wheel.travel_m + 0.03F, hub.z});
  const float pace = std::min(glm::length(car.velocity) / 28, 1.0F);
  const float slip = glm::smoothstep(1.5F, 8.0F, wheel.slip_m_per_s);
  const SurfaceKind surface_kind = surface_kind_of(wheel.surface);
  const bool hard = surface_kind == SurfaceKind::rubber;
  lay_mark(state.marks[index], wheel, foot, slip);
  if (!wheel.touching) return;

  const float work = std::min((index < 2 ? 0.3F : 0.9F) * pace + slip, 1.3F);
  const glm::vec3 thrown = car.velocity * 0.6F - car.forward() * (4 * slip);
  const auto raise = [&](ParticleKind kind, float rate, glm::vec3 colour, glm::vec3 kick = {}) {
    const float plume = kind <= ParticleKind::spray ? std::sqrt(plume_fraction_) : 1;
    if (!chance(rate * density_ * plume)) return;
    // Particles are spread along the tick's travel, so that a fast car leaves a continuous plume.
    glm::vec3 place = foot - in_one_tick(car.velocity) * (0.6F * to_float(random_.fraction()));
    // At speed a cloud starts under the tail. If it started at the wheel, it would cut through the
    // doors.
    if (kind <= ParticleKind::spray)
      place -= car.forward() * ((0.85F * car.half_size_m.z - hub.z) * std::min(3 * pace, 1.0F));
    particles_.emit(kind, place, thrown + kick,
                    {colour * std::lerp(shaded_fraction, 1.0F, car.sun),
                     plume * std::min(0.5F + work / 2, 1.0F) / std::sqrt(density_)},
                    foot.y);
  };
  const glm::vec3 up(0, 3, 0);
  const float dryness = 1 - std::min(2 * wetness, 1.0F);
  // These colours are tinted warm, because the sky's blue light would turn a cloud grey.
  const glm::vec3 pale_dust =
      glm::mix(dust_, glm::vec3(1, 0.93F, 0.74F), 0.45F) * glm::vec3(1.1F, 1.04F, 0.94F);
  const glm::vec3 warm_dust = glm::mix(dust_, glm::vec3(1, 0.9F, 0.7F), 0.6F);
  // The plume passes the chase camera before it has grown, so some dust keeps up with the car.
  const float roost = index < 2 ? 0 : 2 * work;
  const glm::vec3 inherited_velocity = car.velocity * 0.3F + up * 0.2F;
  if (!hard)
    add_dirt(state.dirt, dust_ * dirt_tint(surface_kind, wetness),
             dirt_per_tick * work * (1 + 2 * wetness));
  if (wetness > splashing_wetness && surface_kind != SurfaceKind::snow)
    raise(ParticleKind::spray, pace, glm::mix(water_grey, dust_, hard ? 0 : 0.5F));
  switch (surface_kind) {
    case SurfaceKind::rubber:
      raise(ParticleKind::spray, slip * slip * (1 - wetness), water_grey);
      break;
    case SurfaceKind::dust:
      raise(ParticleKind::dust, work * dryness,
            pale_dust * (0.88F + 0.16F * to_float(random_.fraction())), up * slip);
      raise(ParticleKind::roost, roost * dryness, warm_dust, inherited_velocity);
      // A spinning or sliding tyre throws far more gravel than a rolling one.
      for (int stone = 0; stone < 2 + static_cast<int>(4 * slip * density_); ++stone)
        raise(ParticleKind::stone, work, dust_ * 0.75F, car.velocity * 0.2F + up * (1 + slip));
      throw_rooster_tail(car, foot, hub, work, glm::vec4(pale_dust, dryness), dust_);
      break;
    case SurfaceKind::turf:
      raise(ParticleKind::shard, work, {0.3F, 0.38F, 0.14F}, up);
      if (wheel.surface == content::Surface::scrub)
        raise(ParticleKind::leaf, work,
              glm::mix(glm::vec3(0.5F, 0.28F, 0.1F), glm::vec3(0.75F, 0.6F, 0.2F),
                       to_float(random_.fraction())),
              up);
      break;
    case SurfaceKind::mud: raise(ParticleKind::shard, 2 * work, dust_ * 0.45F, up); break;
    case SurfaceKind::snow:
      raise(ParticleKind::powder, work, snow_white, up * (0.3F + slip));
      raise(ParticleKind::roost, roost, snow_white, inherited_velocity);
      for (int clump = 0; clump < 2; ++clump)
        raise(ParticleKind::stone, slip, snow_white, car.velocity * 0.2F + up * 1.6F);
      throw_rooster_tail(car, foot, hub, 0.6F * work, glm::vec4(snow_white, 0.8F),
                         1.9F * snow_white);
      break;
    case SurfaceKind::water:
      state.dirt.a *= 1 - wash_per_tick;
      for (int ray = 0; ray < sheet_rays; ++ray) {
        const glm::vec3 kick = sheet_velocity(car, hub, ray, pace);
        raise(ParticleKind::splash, 0.75F * pace, snow_white, kick);
        raise(ParticleKind::droplet, 0.75F * pace, snow_white, kick);
      }
      break;
  }
}

void Effects::throw_rooster_tail(const view::CarView& car, glm::vec3 foot, glm::vec3 hub,
                                 float work, glm::vec4 cloud, glm::vec3 stone) {
  constexpr int stones = 7, clouds = 2;
  if (!has_ruts_ || hub.z < 0) return;
  const auto any = [&] { return to_float(random_.fraction()); };
  const float rate = work * plume_fraction_;
  const glm::vec3 behind = foot - car.forward() * 0.45F;
  // It nearly keeps up with the car, or the chase camera would pass it before it had risen.
  const auto emit = [&](ParticleKind kind, glm::vec3 kick, glm::vec4 colour) {
    kick.x = std::copysign(kick.x, hub.x);
    const glm::vec3 velocity = car.orientation * kick * std::min(work + 0.3F, 1.0F);
    particles_.emit(kind, behind + in_one_tick(velocity) * any(), car.velocity * 0.97F + velocity,
                    colour, foot.y);
  };
  for (int count = 0; count < stones; ++count) {
    const float shade = chance(0.35F) ? 1.25F : 0.66F;
    if (chance(rate))
      emit(ParticleKind::stone, {1.5F * any(), 2 + 2.8F * any(), 2.5F}, {stone * shade, 1});
  }
  if (chance(rate)) emit(ParticleKind::grit, {0.9F, 2 + any(), 3}, {stone * 0.55F, 1});
  for (int count = 0; count < clouds; ++count) {
    if (chance(0.8F * rate * cloud.a))
      emit(ParticleKind::billow, {0.3F + 2 * any(), 0.3F + 1.3F * any(), 2},
           {glm::vec3(cloud) * (0.86F + 0.2F * any()), std::min(work, 1.0F)});
  }
}

void Effects::emit_from_pipe(const view::CarView& car, glm::vec3 pipe) {
  const glm::vec3 out = car.velocity - car.forward() * 3.0F;
  if (glm::length(car.velocity) < 6 && chance(0.3F + car.throttle))
    particles_.emit(ParticleKind::smoke, pipe, out, {0.75F, 0.76F, 0.8F, 1}, 0);
}

void Effects::emit_exhaust(const view::CarView& car, const CarEffects& state) {
  emit_from_pipe(car, car.to_world(state.visuals->exhaust));
  if (const auto& second = state.visuals->second_exhaust)
    emit_from_pipe(car, car.to_world(*second));

  const float electrics_damage = to_float(car.damage.of(content::CarPart::electrics));
  if (electrics_damage > 0.5F && chance(electrics_damage * density_)) {
    particles_.emit(ParticleKind::smoke, car.to_world({0, 0.25F, -car.half_size_m.z * 0.7F}),
                    car.velocity * 0.7F, {0.8F, 0.8F, 0.8F, 1}, 0);
  }
}

/// A hanging panel strikes sparks from a hard road.
void Effects::emit_panel_sparks(const view::CarView& car, const content::CarVisuals& visuals) {
  const float pace = glm::smoothstep(4.0F, 20.0F, glm::length(car.velocity));
  for (const content::CarVisuals::Piece& piece : visuals.pieces) {
    if (car.damage.attachment(piece.car_part) != content::Attachment::hanging || piece.hinge.y > 0)
      continue;
    const view::WheelView& wheel =
        car.wheels[(piece.hinge.z > 0 ? 2 : 0) + (piece.hinge.x > 0 ? 1 : 0)];
    if (!wheel.touching || surface_kind_of(wheel.surface) != SurfaceKind::rubber ||
        !chance(0.7F * pace))
      continue;
    burst(3, ParticleKind::spark,
          car.to_world({piece.hinge.x, 0.05F - car.half_size_m.y, piece.hinge.z}),
          car.velocity * 0.7F + glm::vec3(0, 1, 0), spark_orange);
  }
}

/// Raindrops splash on random vertices of the body that face up.
void Effects::emit_rain_splashes(const view::CarView& car, const content::CarVisuals& visuals,
                                 float rain) {
  constexpr int max_splash_attempts = 30;
  if (rain == 0 || visuals.shell.empty()) return;
  const std::vector<gfx::Vertex>& skin = visuals.shell.front().mesh->vertices;
  if (skin.empty() || roof_height_m(ground_, car.position) > car.position.y) return;
  for (int tries = static_cast<int>(max_splash_attempts * rain * density_); tries > 0; --tries) {
    const gfx::Vertex& spot = random_.pick(skin);
    if (spot.normal.y > 0.7F)
      particles_.emit(ParticleKind::drop, car.to_world(spot.position),
                      car.velocity + glm::vec3(0, 0.7F, 0), {water_grey, 1}, 0);
  }
}

void Effects::burst(int count, ParticleKind kind, glm::vec3 position, glm::vec3 velocity,
                    glm::vec4 colour) {
  const auto ground = ground_.under(to_fixed(position));
  for (; count > 0; --count)
    particles_.emit(kind, position, velocity, colour, ground ? to_float(ground->height_m) : -1e9F);
}

void Effects::emit_confetti(const view::CarView& car) {
  for (int scrap = 0; scrap < 6; ++scrap) {
    const glm::vec3 offset =
        to_float(Vec3{random_.between(-4_fx, 4_fx), random_.between(2.5_fx, 4.5_fx),
                      random_.between(-4_fx, 4_fx)});
    particles_.emit(ParticleKind::confetti, car.position + offset, {},
                    random_.pick(festive_colours), 0);
  }
}

void Effects::emit_fireworks() {
  firework_ticks_ = std::max(firework_ticks_ - 1, 0);
  if (firework_ticks_ % 12 != 1) return;
  const glm::vec3 offset =
      to_float(Vec3{random_.between(-14_fx, 14_fx), random_.between(9_fx, 15_fx),
                    random_.between(-14_fx, 14_fx)});
  burst(60, ParticleKind::firework, fireworks_place_ + offset, {}, random_.pick(festive_colours));
}

void Effects::shed_fragments(const content::Event& event, const view::CarView& car) {
  constexpr float min_strength = 0.15F;
  const float strength = to_float(event.strength);
  if (strength < min_strength || car.damage.hits.empty()) return;
  // The obstacle stops the fragments too, so they leave with the car and away from what it hit.
  glm::vec3 place = glm::mix(to_float(event.position), car.position, 0.15F);
  place.y = std::max(place.y, car.position.y);
  const Wreckage::Burst thrown{place, car.velocity * 0.8F + (car.position - place) * 1.2F,
                               2 + 4 * strength};
  const float size_m = 0.25F + 0.45F * strength;
  wreckage_.scatter(thrown, static_cast<int>(36 * strength), 0.85F * size_m,
                    cars_[event.car].visuals->paint_colour);
  wreckage_.scatter(thrown, static_cast<int>(32 * strength), 0.8F * size_m, glm::vec3(0.11F));
}

void Effects::shed_glass(const content::Event& event, const view::CarView& car) {
  const content::CarVisuals& visuals = *cars_[event.car].visuals;
  const auto part = static_cast<content::CarPart>(event.index);
  const int count = event.kind == content::Event::Kind::glass_breaks ? 70 : 24;
  Wreckage::Burst thrown{car.to_world({0, 0.4F, 0}), car.velocity * 0.8F, 4.5F};
  const auto lamp = std::ranges::find(visuals.lamps, part, &content::CarVisuals::Lamp::car_part);
  if (lamp != visuals.lamps.end()) {
    thrown.position = car.to_world(lamp->position * 0.9F);
    const glm::vec3 lens =
        lamp->position.z > 0 ? glm::vec3(0.8F, 0.05F, 0.04F) : glm::vec3(1, 0.5F, 0.05F);
    wreckage_.scatter(thrown, count / 6, 0.14F, lens);
  }
  const glm::vec3 tint =
      visuals.glass_colours.empty() ? glm::vec3(0.85F, 1, 1) : random_.pick(visuals.glass_colours);
  wreckage_.scatter(thrown, count, 0.17F, tint);
}

void Effects::emit_for_event(const content::Event& event, const view::CarView& car) {
  const glm::vec3 position = to_float(event.position);
  const glm::vec3 velocity = car.velocity * 0.6F + glm::vec3(0, 2, 0);
  const int count = 3 + static_cast<int>(to_float(event.strength) * 14);
  switch (event.kind) {
    case content::Event::Kind::scrape:
      burst(count, ParticleKind::spark, position, velocity, spark_orange);
      break;
    case content::Event::Kind::hit:
      burst(count, ParticleKind::shard, position, velocity,
            {cars_[event.car].visuals->paint_colour, 1});
      burst(count / 3, ParticleKind::dust, position, velocity, {dust_, 0.6F});
      shed_fragments(event, car);
      break;
    case content::Event::Kind::glass_cracks:
    case content::Event::Kind::glass_breaks: shed_glass(event, car); break;
    case content::Event::Kind::flame:
      burst(count / 2, ParticleKind::fire, position, to_float(event.velocity),
            {1, 0.5F, 0.15F, 0.4F + 0.6F * to_float(event.strength)});
      break;
    case content::Event::Kind::recovered:
      // Otherwise the crash's dust would hang in the air after the car has been moved.
      if (cars_.size() == 1) particles_.clear();
      break;
    case content::Event::Kind::finish:
      fireworks_place_ = position + car.velocity * 2.0F;
      firework_ticks_ = 7 * ticks_per_second;
      break;
    case content::Event::Kind::roll: shed_fragments(event, car); [[fallthrough]];
    case content::Event::Kind::plough:
      add_dirt(cars_[event.car].dirt, dust_,
               event.kind == content::Event::Kind::roll ? dirt_per_roll : dirt_per_roll / 10);
      [[fallthrough]];
    case content::Event::Kind::landing:
      if (surface_kind_of(car.wheels[0].surface) == SurfaceKind::rubber) {
        burst(count, ParticleKind::spark, position, velocity, spark_orange);
      } else {
        burst(count / 2, ParticleKind::dust, position, velocity, {dust_, 1});
        burst(count, ParticleKind::stone, position, velocity, {dust_ * 0.6F, 1});
      }
      break;
    default: break;
  }
}

}  // namespace hairpin::scene
