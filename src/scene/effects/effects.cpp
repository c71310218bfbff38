#include "scene/effects/effects.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "content/table.h"
#include "core/colour.h"
#include "core/painting.h"
#include "core/time_step.h"
#include "scene/world/downfall.h"

namespace hairpin {
namespace {

enum class Footprint : std::uint8_t { rubber, dust, turf, mud, snow, water };

/// A road wetter than this throws spray and mud.
constexpr float splashing_wetness = 0.3F;
/// The share of the paint that one wheel soils in a step, and of the dirt that it washes off in a
/// ford.
constexpr float soiling = 0.00024F, washing = 0.004F;

Footprint footprint_on(Surface surface) {
  switch (surface) {
    case Surface::tarmac:
    case Surface::grippy_tarmac:
    case Surface::rock: return Footprint::rubber;
    case Surface::grass:
    case Surface::scrub: return Footprint::turf;
    case Surface::mud:
    case Surface::slick_mud: return Footprint::mud;
    case Surface::shallow_water:
    case Surface::deep_water: return Footprint::water;
    default: return surface >= Surface::snow ? Footprint::snow : Footprint::dust;
  }
}

glm::vec3 dust_of(Country country) {
  const Table colours =
      Table::from_asset(fmt::format("countries/{}/land.toml", name_of(country)))["colours"];
  return to_rgb(colours["road"].colour());
}

/// How bright what a wheel throws up is, where the sun does not reach.
constexpr float shaded_share = 0.78F;
constexpr glm::vec3 snow_white{0.98F, 0.99F, 1};
constexpr glm::vec3 water_grey{0.86F, 0.9F, 0.92F};
constexpr glm::vec4 spark_orange{1, 0.72F, 0.3F, 1};
constexpr std::array<glm::vec4, 4> festive_colours{
    {{1, 0.3F, 0.2F, 1}, {1, 0.85F, 0.3F, 1}, {0.3F, 1, 0.5F, 1}, {0.5F, 0.6F, 1, 1}}};

/// Mud is darker than the road. Dust is warmer, or it would be grey in the blue light of the sky.
glm::vec3 dirt_tint(Footprint footprint, float wetness) {
  if (footprint == Footprint::snow) return glm::vec3(1);
  const bool muddy = footprint == Footprint::mud || wetness > splashing_wetness;
  return muddy ? glm::vec3(0.72F, 0.57F, 0.4F) : glm::vec3(1.2F, 1.05F, 0.8F);
}

/// Covers `share` of the paint that still shows, or of the dirt that was there, with `colour`.
void soil(glm::vec4& dirt, glm::vec3 colour, float share) {
  constexpr float most = 0.9F;
  const float amount = std::lerp(dirt.a, most, share);
  if (amount > 0) dirt = {glm::mix(glm::vec3(dirt), colour, share * most / amount), amount};
}

constexpr int sheet_rays = 7;

/// Water fans out from a wheel as a sheet, which keeps up with the car for a moment.
glm::vec3 sheet_velocity(const CarView& car, glm::vec3 hub, int ray, float pace) {
  const glm::vec3 fan(hub.x * (10 - ray), 3 + 1.2F * ray, 0);
  return car.orientation * fan * pace + car.velocity * (hub.z < 0 ? 0.42F : 0.25F);
}

}  // namespace

Effects::Effects(const Stage& stage, std::span<const std::shared_ptr<const CarLook>> cars,
                 Quality quality)
    : ground_(stage.ground),
      dust_(dust_of(stage.country)),
      density_(quality == Quality::low ? 0.45F : 1),
      plume_share_(cars.size() > 2 ? 0.22F : 1),
      particles_(900 * cars.size()),
      tread_{.texture = as_texture(paint(96, 3,
                                         [](glm::vec2 uv) {
                                           return to_rgba(glm::vec3(1),
                                                          3.2F - 6.6F * std::abs(uv.x - 0.5F));
                                         })),
             .shading = Shading::ramp,
             .blend = Blend::alpha,
             .two_sided = true,
             .soft = true} {
  particles_.largest_share = quality == Quality::low ? 0.42F : 0.8F;
  particles_.faintest_alpha = quality == Quality::low ? 0.03F : 0.015F;
  for (const auto& look : cars) trails_.push_back({look});
}

void Effects::advance(const RaceView& race, const Atmosphere& atmosphere) {
  const Lighting& light = atmosphere.lighting;
  particles_.advance(light.wind_m_per_s);
  for (std::size_t index = 0; index < trails_.size(); ++index) {
    for (int wheel = 0; wheel < 4; ++wheel)
      roll_wheel(race.cars[index], trails_[index], wheel, light.wetness);
    breathe(race.cars[index], trails_[index]);
    drag_panels(race.cars[index], *trails_[index].look);
    patter(race.cars[index], *trails_[index].look, atmosphere.rain);
  }
  for (const Event& event : race.events) present(event, race.cars[event.car]);
  let_off_fireworks();
  if (race.podium_place > 0) shower_confetti(race.cars.front());
}

void Effects::reset() {
  particles_.clear();
  random_ = {};
  firework_steps_ = 0;
  for (Trail& trail : trails_) trail = {trail.look};
}

void Effects::draw_marks(DrawList& list) const {
  for (const Trail& trail : trails_) {
    for (const SkidMarks& marks : trail.marks) marks.draw(tread_, list);
  }
}

void Effects::lay_mark(SkidMarks& marks, const WheelView& wheel, glm::vec3 foot, float slip) const {
  const Footprint footprint = footprint_on(wheel.surface);
  const bool hard = footprint == Footprint::rubber;
  const float mark = hard ? 0.5F * slip : 0.1F + 0.3F * slip;
  const glm::vec3 rut = dust_ * (footprint == Footprint::snow ? 0.6F : 0.4F);
  marks.lay(foot, to_rgba(hard ? glm::vec3(0.05F) : rut,
                          wheel.touching && footprint != Footprint::water ? mark : 0));
}

void Effects::roll_wheel(const CarView& car, Trail& trail, int index, float wetness) {
  const WheelView& wheel = car.wheels[index];
  const glm::vec3 hub = trail.look->hubs[index];
  const glm::vec3 foot = car.to_world({hub.x, -car.half_size_m.y + wheel.travel_m + 0.03F, hub.z});
  const float pace = std::min(glm::length(car.velocity) / 28, 1.0F);
  const float slip = glm::smoothstep(1.5F, 8.0F, wheel.slip_m_per_s);
  const Footprint footprint = footprint_on(wheel.surface);
  const bool hard = footprint == Footprint::rubber;
  lay_mark(trail.marks[index], wheel, foot, slip);
  if (!wheel.touching) return;

  const float work = std::min((index < 2 ? 0.3F : 0.9F) * pace + slip, 1.3F);
  const glm::vec3 thrown = car.velocity * 0.6F - car.forward() * (4 * slip);
  const auto raise = [&](ParticleKind kind, float rate, glm::vec3 colour, glm::vec3 kick = {}) {
    const float plume = kind <= ParticleKind::spray ? std::sqrt(plume_share_) : 1;
    if (!chance(rate * density_ * plume)) return;
    // Spread along the step's travel, so that a fast car leaves a plume and not a row of puffs.
    glm::vec3 place = foot - in_one_step(car.velocity) * (0.6F * to_float(random_.share()));
    // At speed a cloud comes out from under the tail. Born at its wheel, it would cut across the
    // doors.
    if (kind <= ParticleKind::spray)
      place -= car.forward() * ((0.85F * car.half_size_m.z - hub.z) * std::min(3 * pace, 1.0F));
    particles_.emit(kind, place, thrown + kick,
                    {colour * std::lerp(shaded_share, 1.0F, car.sun),
                     plume * std::min(0.5F + work / 2, 1.0F) / std::sqrt(density_)},
                    foot.y);
  };
  const glm::vec3 up(0, 3, 0);
  const float dryness = 1 - std::min(2 * wetness, 1.0F);
  // The blue sky lights most of a cloud, and all of what is under the car, which would turn it
  // grey.
  const glm::vec3 pale_dust =
      glm::mix(dust_, glm::vec3(1, 0.93F, 0.74F), 0.45F) * glm::vec3(1.1F, 1.04F, 0.94F);
  const glm::vec3 warm_dust = glm::mix(dust_, glm::vec3(1, 0.9F, 0.7F), 0.6F);
  // The plume is behind the chase camera before it has grown, so a little keeps up with the car.
  const float roost = index < 2 ? 0 : 2 * work;
  const glm::vec3 keeping_up = car.velocity * 0.3F + up * 0.2F;
  if (!hard)
    soil(trail.dirt, dust_ * dirt_tint(footprint, wetness), soiling * work * (1 + 2 * wetness));
  if (wetness > splashing_wetness && footprint != Footprint::snow)
    raise(ParticleKind::spray, pace, glm::mix(water_grey, dust_, hard ? 0 : 0.5F));
  switch (footprint) {
    case Footprint::rubber:
      raise(ParticleKind::spray, slip * slip * (1 - wetness), water_grey);
      break;
    case Footprint::dust:
      raise(ParticleKind::dust, work * dryness,
            pale_dust * (0.88F + 0.16F * to_float(random_.share())), up * slip);
      raise(ParticleKind::roost, roost * dryness, warm_dust, keeping_up);
      for (int stone = 0; stone < 2; ++stone)
        raise(ParticleKind::stone, work, dust_ * 0.75F, car.velocity * 0.2F + up * (1 + slip));
      break;
    case Footprint::turf:
      raise(ParticleKind::shard, work, {0.3F, 0.38F, 0.14F}, up);
      if (wheel.surface == Surface::scrub)
        raise(ParticleKind::leaf, work,
              glm::mix(glm::vec3(0.5F, 0.28F, 0.1F), glm::vec3(0.75F, 0.6F, 0.2F),
                       to_float(random_.share())),
              up);
      break;
    case Footprint::mud: raise(ParticleKind::shard, 2 * work, dust_ * 0.45F, up); break;
    case Footprint::snow:
      raise(ParticleKind::powder, work, snow_white, up * (0.3F + slip));
      raise(ParticleKind::roost, roost, snow_white, keeping_up);
      for (int clump = 0; clump < 2; ++clump)
        raise(ParticleKind::stone, slip, snow_white, car.velocity * 0.2F + up * 1.6F);
      break;
    case Footprint::water:
      trail.dirt.a *= 1 - washing;
      for (int ray = 0; ray < sheet_rays; ++ray) {
        const glm::vec3 kick = sheet_velocity(car, hub, ray, pace);
        raise(ParticleKind::splash, 0.75F * pace, snow_white, kick);
        raise(ParticleKind::droplet, 0.75F * pace, snow_white, kick);
      }
      break;
  }
}

void Effects::breathe(const CarView& car, Trail& trail) {
  const glm::vec3 pipe = car.to_world(trail.look->exhaust);
  const glm::vec3 out = car.velocity - car.forward() * 3.0F;
  if (glm::length(car.velocity) < 6 && chance(0.3F + car.throttle))
    particles_.emit(ParticleKind::smoke, pipe, out, {0.75F, 0.76F, 0.8F, 1}, 0);
  const bool lifted =
      trail.last_throttle > 0.5F && car.throttle <= 0.5F && car.rpm > limiter_rpm * 0.7F;
  for (int tongue = 0; lifted && tongue < 6; ++tongue) {
    particles_.emit(ParticleKind::flame, pipe - car.forward() * (0.07F * tongue), out,
                    {1, 0.6F - 0.07F * tongue, 0.35F - 0.06F * tongue, 1 - 0.13F * tongue}, 0);
  }
  trail.last_throttle = car.throttle;

  const float ruin = to_float(car.damage.of(Panel::electrics));
  if (ruin > 0.5F && chance(ruin * density_)) {
    particles_.emit(ParticleKind::smoke, car.to_world({0, 0.25F, -car.half_size_m.z * 0.7F}),
                    car.velocity * 0.7F, {0.8F, 0.8F, 0.8F, 1}, 0);
  }
}

/// A panel that hangs by one corner strikes sparks from a hard road.
void Effects::drag_panels(const CarView& car, const CarLook& look) {
  const float pace = glm::smoothstep(4.0F, 20.0F, glm::length(car.velocity));
  for (const CarLook::Piece& piece : look.pieces) {
    if (car.damage.fixing(piece.panel) != Fixing::hanging || piece.hinge.y > 0) continue;
    const WheelView& wheel = car.wheels[(piece.hinge.z > 0 ? 2 : 0) + (piece.hinge.x > 0 ? 1 : 0)];
    if (!wheel.touching || footprint_on(wheel.surface) != Footprint::rubber || !chance(0.7F * pace))
      continue;
    burst(3, ParticleKind::spark,
          car.to_world({piece.hinge.x, 0.05F - car.half_size_m.y, piece.hinge.z}),
          car.velocity * 0.7F + glm::vec3(0, 1, 0), spark_orange);
  }
}

/// Rain bursts on whatever part of the body faces up.
void Effects::patter(const CarView& car, const CarLook& look, float rain) {
  constexpr int tries_in_a_storm = 30;
  if (rain == 0 || look.shell.empty()) return;
  const std::vector<Vertex>& skin = look.shell.front().mesh->vertices;
  if (skin.empty() || roof_height_m(ground_, car.position) > car.position.y) return;
  for (int tries = static_cast<int>(tries_in_a_storm * rain * density_); tries > 0; --tries) {
    const Vertex& spot = random_.pick(skin);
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

void Effects::shower_confetti(const CarView& car) {
  for (int scrap = 0; scrap < 6; ++scrap) {
    const glm::vec3 offset =
        to_float(Vec3{random_.between(-4_fx, 4_fx), random_.between(2.5_fx, 4.5_fx),
                      random_.between(-4_fx, 4_fx)});
    particles_.emit(ParticleKind::confetti, car.position + offset, {},
                    random_.pick(festive_colours), 0);
  }
}

void Effects::let_off_fireworks() {
  firework_steps_ = std::max(firework_steps_ - 1, 0);
  if (firework_steps_ % 12 != 1) return;
  const glm::vec3 offset =
      to_float(Vec3{random_.between(-14_fx, 14_fx), random_.between(9_fx, 15_fx),
                    random_.between(-14_fx, 14_fx)});
  burst(60, ParticleKind::firework, fireworks_place_ + offset, {}, random_.pick(festive_colours));
}

void Effects::present(const Event& event, const CarView& car) {
  const glm::vec3 position = to_float(event.position);
  const glm::vec3 velocity = car.velocity * 0.6F + glm::vec3(0, 2, 0);
  const int count = 3 + static_cast<int>(to_float(event.strength) * 14);
  switch (event.kind) {
    case Event::Kind::scrape:
      burst(count, ParticleKind::spark, position, velocity, spark_orange);
      break;
    case Event::Kind::hit:
      burst(count, ParticleKind::shard, position, velocity, {0.8F, 0.8F, 0.82F, 1});
      break;
    case Event::Kind::glass_breaks:
      burst(14, ParticleKind::shard, position, velocity, {0.75F, 0.9F, 0.95F, 0.8F});
      break;
    case Event::Kind::flame:
      burst(count / 2, ParticleKind::fire, position, to_float(event.velocity),
            {1, 0.5F, 0.15F, 0.4F + 0.6F * to_float(event.strength)});
      break;
    case Event::Kind::recovered:
      // The dust of the mishap would hang where the car no longer is.
      if (trails_.size() == 1) particles_.clear();
      break;
    case Event::Kind::finish:
      fireworks_place_ = position + car.velocity * 2.0F;
      firework_steps_ = 7 * steps_per_second;
      break;
    case Event::Kind::landing:
    case Event::Kind::roll:
    case Event::Kind::plough:
      if (footprint_on(car.wheels[0].surface) == Footprint::rubber) {
        burst(count, ParticleKind::spark, position, velocity, spark_orange);
      } else {
        burst(count / 2, ParticleKind::dust, position, velocity, {dust_, 1});
        burst(count, ParticleKind::stone, position, velocity, {dust_ * 0.6F, 1});
      }
      break;
    default: break;
  }
}

}  // namespace hairpin
