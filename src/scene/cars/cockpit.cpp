#include "scene/cars/cockpit.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/gtc/matrix_transform.hpp>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "scene/cars/instruments.h"
#include "scene/cars/needles.h"
#include "scene/cars/windscreen.h"

namespace hairpin::scene {
namespace {

constexpr float wipes_each_step = 0.035F;
constexpr int max_screen_drops = 260;
/// The driver wipes the glass when this many splashes have gathered in front of him.
constexpr int splashes_per_wipe = 90;

Rgba screen_drop_texel(glm::vec2 uv) {
  const float radius = glm::length(uv * 2.0F - 1.0F);
  return gfx::to_rgba(glm::vec3(0.45F + 1.1F * uv.y),
                      (1 - glm::smoothstep(0.8F, 1.0F, radius)) * (0.25F + 0.5F * radius));
}

}  // namespace

Cockpit::Cockpit(const content::CarVisuals& visuals)
    : visuals_(visuals),
      drop_{.texture = gfx::as_texture(gfx::paint(16, 16, screen_drop_texel)),
            .shading = gfx::Shading::ramp,
            .blend = gfx::Blend::alpha,
            .two_sided = true} {}

void Cockpit::advance(const view::CarView& car, float precipitation, float dirt) {
  precipitation_ = precipitation;
  shown_revs_ = std::lerp(shown_revs_, car.rpm / car.limiter_rpm, 0.6F);
  last_wipes_ = wipes_;
  // When the rain stops, the wipers finish their sweep.
  const bool needs_wiping =
      precipitation > 0 || dirt - wiped_dirt_ > splashes_per_wipe * dirt_per_splash;
  wipes_ = needs_wiping ? wipes_ + wipes_each_step * (0.5F + precipitation)
                        : std::min(wipes_ + wipes_each_step, std::ceil(wipes_));
  dirt_ = dirt;
  // The glass is clean once the wipers turn back.
  if (std::floor(wipes_ + 0.5F) != std::floor(last_wipes_ + 0.5F)) wiped_dirt_ = dirt;
  wiped_dirt_ = std::min(wiped_dirt_, dirt);

  const glm::quat to_local = glm::inverse(car.orientation);
  const glm::vec3 jolt = glm::clamp(
      to_local * (std::exchange(last_velocity_, car.velocity) - car.velocity), -2.0F, 2.0F);
  const glm::vec3 bumps(car.wheels[2].travel_m - car.wheels[3].travel_m, 0,
                        car.wheels[0].travel_m - car.wheels[2].travel_m);
  const glm::vec3 blown = to_local * car.velocity * -0.004F;
  aerial_velocity_ =
      aerial_velocity_ * 0.86F + (blown - aerial_offset_) * 0.55F + jolt * 0.035F + bumps * 0.4F;
  aerial_offset_ = glm::clamp(aerial_offset_ + aerial_velocity_, -0.3F, 0.3F) * glm::vec3(1, 0, 1);
}

void Cockpit::draw_rod(glm::vec3 from, glm::vec3 to, float radius_m, gfx::DrawList& list) const {
  const glm::vec3 across =
      glm::normalize(glm::cross(to - from, from - list.camera.position)) * radius_m;
  list.add_sprite(gfx::RenderQueue::opaque, rod_, (from + to) / 2.0F, across, (to - from) / 2.0F,
                  {14, 14, 16});
}

void Cockpit::draw_outside(const glm::mat4& body, float fraction, gfx::DrawList& list) const {
  constexpr int joints = 4;
  const auto rod = [&](auto point, float radius_m) {
    for (int joint = 0; joint < joints; ++joint) {
      draw_rod(body * glm::vec4(point(static_cast<float>(joint) / joints), 1),
               body * glm::vec4(point((joint + 1.0F) / joints), 1), radius_m, list);
    }
  };
  const glm::vec3 aerial_offset = aerial_offset_ - aerial_velocity_ * (1 - fraction);
  for (const content::CarVisuals::Aerial& aerial : visuals_.aerials)
    rod(
        [&](float along) {
          return glm::mix(aerial.base, aerial.tip, along) + aerial_offset * along * along;
        },
        0.003F);

  const float swept =
      (1 - std::cos(glm::radians(360 * std::lerp(last_wipes_, wipes_, fraction)))) / 2;
  for (const content::CarVisuals::Wiper& wiper : visuals_.wipers) {
    for (const gfx::Part& part : wiper.model)
      list.add(gfx::RenderQueue::opaque, part,
               glm::rotate(body * wiper.pivot, wiper.sweep_rad * swept, {0, 1, 0}));
  }
  if (!visuals_.cockpit.empty()) return;
  const float sweep_rad = wiper_sweep_rad * swept - 0.02F;
  for (const float pivot : wiper_pivots) {
    const auto on_wiper = [&](float along, float ahead_rad) {
      const glm::vec2 direction(std::cos(sweep_rad + ahead_rad), std::sin(sweep_rad + ahead_rad));
      return on_windscreen(visuals_, glm::vec2(pivot, 0) + wiper_reach * along * direction);
    };
    const auto bar = [&](glm::vec3 from, glm::vec3 to, float radius_m) {
      draw_rod(body * glm::vec4(from, 1), body * glm::vec4(to, 1), radius_m, list);
    };
    // The arm stands off the glass, and holds the blade by a bow.
    constexpr glm::vec3 lift{0, 0.006F, -0.014F};
    const glm::vec3 hinge = on_wiper(0.2F, 0.04F) + lift, clip = on_wiper(0.62F, 0.02F) + lift;
    bar(on_wiper(0, 0) - glm::vec3(0, 0.015F, 0), hinge, 0.007F);
    bar(hinge, clip, 0.0035F);
    for (const float along : {0.36F, 0.88F}) bar(clip, on_wiper(along, 0), 0.003F);
    for (const float along : {0.24F, 0.62F})
      bar(on_wiper(along, 0), on_wiper(along + 0.38F, 0), 0.0035F);
  }
}

void Cockpit::draw_own_displays(const view::CarView& car, const glm::mat4& body,
                                gfx::DrawList& list) const {
  const auto draw = [&](const std::vector<gfx::Model>& states, int state) {
    if (states.empty()) return;
    for (const gfx::Part& part : states[std::clamp(state, 0, static_cast<int>(states.size()) - 1)])
      list.add(gfx::RenderQueue::transparent, part, body);
  };
  // The first light comes on at two steps of the scale, and the last at the limiter.
  draw(visuals_.rev_lights, static_cast<int>(shown_revs_ * visuals_.rev_lights.size() + 0.05F) - 1);
  draw(visuals_.gear_digits, car.gear + 1);
}

void Cockpit::draw_inside(const view::CarView& car, const glm::mat4& body, glm::vec3 dirt_colour,
                          bool allows_detail, gfx::DrawList& list) const {
  if (car.damage.glass_state(content::CarPart::windscreen) != content::GlassState::broken) {
    const WindscreenDirt dirt{dirt_colour, dirt_, wiped_dirt_};
    // An imported cockpit has wipers of its own, whose arcs the film would not match.
    if (allows_detail && visuals_.cockpit.empty()) draw_windscreen_film(visuals_, body, dirt, list);
    draw_windscreen_splashes(visuals_, body, dirt, list);
  }
  constexpr float below_lining = 0.8F;
  const glm::mat3 axes = glm::mat3_cast(list.camera.orientation);
  for (int drop = 0; drop < static_cast<int>(max_screen_drops * precipitation_); ++drop) {
    // The wipers clear each column a little later than the last, and new drops gather behind them.
    const float across = hash_noise(131, drop, 0) * 2 - 1;
    const float since = wipes_ * 2 - 0.5F + 0.3F * across;
    const int wipe = static_cast<int>(std::floor(since));
    if (glm::fract(since) < hash_noise(132, drop, wipe)) continue;
    const glm::vec3 place =
        body * glm::vec4(on_windscreen(visuals_, {across + 0.05F * hash_noise(133, drop, wipe),
                                                  below_lining * hash_noise(134, drop, wipe)}),
                         1);
    const float radius_m = 0.003F + 0.005F * hash_noise(135, drop, wipe);
    list.add_sprite(gfx::RenderQueue::transparent, drop_, place, axes[0] * radius_m,
                    axes[1] * radius_m * 1.3F, {});
  }
  draw_needles(visuals_.needles, car, body, list);
  draw_own_displays(car, body, list);
  draw_display(car, body * visuals_.instruments, list);
  if (visuals_.rev_counter) draw_rev_counter(car, body * *visuals_.rev_counter, list);
}

}  // namespace hairpin::scene
