#include "scene/cars/cockpit.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

#include <glm/gtc/matrix_transform.hpp>

#include "core/colour.h"
#include "core/painting.h"
#include "core/tiling_noise.h"

namespace hairpin {
namespace {

constexpr float wipes_each_step = 0.035F;
constexpr int most_screen_drops = 260;

Rgba screen_drop_texel(glm::vec2 uv) {
  const float radius = glm::length(uv * 2.0F - 1.0F);
  return to_rgba(glm::vec3(0.45F + 1.1F * uv.y),
                 (1 - glm::smoothstep(0.8F, 1.0F, radius)) * (0.25F + 0.5F * radius));
}

/// Draws on the instrument display, whose x runs from -1 to 1 and y from -0.5 to 0.5.
struct Display {
  const Material& material;
  glm::mat4 place;
  DrawList& list;

  void bar(glm::vec2 middle, glm::vec2 half, Rgba colour) const {
    list.add_sprite(Pass::blended, material, place * glm::vec4(middle, 0, 1), place[0] * half.x,
                    place[1] * half.y, colour);
  }

  /// `segments` has a bit for each of the top, the upper right, the lower right, the bottom, the
  /// lower left, the upper left and the middle.
  void figure(unsigned segments, glm::vec2 middle, float size, Rgba colour) const {
    constexpr std::array<glm::vec2, 7> places{
        {{0, 1}, {0.5F, 0.5F}, {0.5F, -0.5F}, {0, -1}, {-0.5F, -0.5F}, {-0.5F, 0.5F}, {0, 0}}};
    for (std::size_t segment = 0; segment < places.size(); ++segment) {
      const glm::vec2 half =
          places[segment].x == 0 ? glm::vec2(0.42F, 0.11F) : glm::vec2(0.11F, 0.44F);
      if ((segments >> segment & 1U) != 0)
        bar(middle + places[segment] * size, half * size, colour);
    }
  }
};

void show_instruments(const Display& display, const CarView& car) {
  constexpr std::array<unsigned, 10> digits{0x3f, 0x06, 0x5b, 0x4f, 0x66,
                                            0x6d, 0x7d, 0x07, 0x7f, 0x6f};
  constexpr unsigned letter_r = 0x50;
  constexpr int rev_lights = 10;
  display.bar({}, {1.08F, 0.58F}, {52, 54, 60});
  display.bar({}, {1, 0.5F}, {8, 10, 12});
  for (int light = 0; light < rev_lights; ++light) {
    const glm::vec3 colour = glm::mix(glm::vec3(0.2F, 1, 0.3F), glm::vec3(1, 0.2F, 0.1F),
                                      glm::smoothstep(4.0F, 8.0F, static_cast<float>(light)));
    const bool lit = car.rpm > limiter_rpm * (0.52F + 0.05F * light);
    display.bar({(light - 4.5F) * 0.19F, 0.36F}, {0.075F, 0.06F},
                to_rgba(colour * (lit ? 1 : 0.14F)));
  }
  display.figure(car.gear < 0 ? letter_r : digits[car.gear], {-0.62F, -0.1F}, 0.27F,
                 {255, 180, 40});
  int speed = static_cast<int>(std::lround(car.speedometer_km_per_h));
  for (int place = 0; place == 0 || (place < 3 && speed > 0); ++place, speed /= 10) {
    display.figure(digits[speed % 10], {0.75F - 0.32F * place, -0.16F}, 0.18F, {220, 235, 255});
  }
}

}  // namespace

Cockpit::Cockpit(const CarLook& look)
    : look_(look),
      plain_{.shading = Shading::unlit, .two_sided = true},
      drop_{.texture = as_texture(paint(16, 16, screen_drop_texel)),
            .shading = Shading::ramp,
            .blend = Blend::alpha,
            .two_sided = true} {}

void Cockpit::advance(const CarView& car, float fall) {
  fall_ = fall;
  last_wipes_ = wipes_;
  // Once the rain stops they finish their sweep.
  wipes_ = fall > 0 ? wipes_ + wipes_each_step * (0.5F + fall)
                    : std::min(wipes_ + wipes_each_step, std::ceil(wipes_));

  const glm::quat to_own = glm::inverse(car.orientation);
  const glm::vec3 jolt = glm::clamp(
      to_own * (std::exchange(last_velocity_, car.velocity) - car.velocity), -2.0F, 2.0F);
  const glm::vec3 bumps(car.wheels[2].travel_m - car.wheels[3].travel_m, 0,
                        car.wheels[0].travel_m - car.wheels[2].travel_m);
  const glm::vec3 blown = to_own * car.velocity * -0.004F;
  whip_speed_ = whip_speed_ * 0.86F + (blown - whip_) * 0.55F + jolt * 0.035F + bumps * 0.4F;
  whip_ = glm::clamp(whip_ + whip_speed_, -0.3F, 0.3F) * glm::vec3(1, 0, 1);
}

glm::vec3 Cockpit::on_windscreen(glm::vec2 place) const {
  const glm::vec2 grid =
      glm::clamp(glm::vec2(place.x * 2 + 2, place.y * 2), {0, 0}, {3.999F, 1.999F});
  const glm::vec3* corner =
      &look_.windscreen[static_cast<int>(grid.y) * 5 + static_cast<int>(grid.x)];
  const glm::vec2 share = glm::fract(grid);
  return glm::mix(glm::mix(corner[0], corner[1], share.x), glm::mix(corner[5], corner[6], share.x),
                  share.y);
}

void Cockpit::draw_rod(glm::vec3 from, glm::vec3 to, float radius_m, DrawList& list) const {
  const glm::vec3 across =
      glm::normalize(glm::cross(to - from, from - list.camera.position)) * radius_m;
  list.add_sprite(Pass::solid, rod_, (from + to) / 2.0F, across, (to - from) / 2.0F, {14, 14, 16});
}

void Cockpit::draw_outside(const glm::mat4& body, float share, DrawList& list) const {
  constexpr int joints = 4;
  const auto rod = [&](auto point, float radius_m) {
    for (int joint = 0; joint < joints; ++joint) {
      draw_rod(body * glm::vec4(point(static_cast<float>(joint) / joints), 1),
               body * glm::vec4(point((joint + 1.0F) / joints), 1), radius_m, list);
    }
  };
  const glm::vec3 whip = whip_ - whip_speed_ * (1 - share);
  for (const CarLook::Aerial& aerial : look_.aerials)
    rod(
        [&](float along) {
          return glm::mix(aerial.base, aerial.tip, along) + whip * along * along;
        },
        0.004F);

  const float swept = (1 - std::cos(glm::radians(360 * std::lerp(last_wipes_, wipes_, share)))) / 2;
  for (const CarLook::Wiper& wiper : look_.wipers) {
    for (const Part& part : wiper.model)
      list.add(Pass::solid, part,
               glm::rotate(body * wiper.pivot, wiper.sweep_rad * swept, {0, 1, 0}));
  }
  if (!look_.cockpit.empty()) return;
  const float sweep_rad = 0.06F + 1.9F * swept;
  for (const float pivot : {-0.65F, 0.15F}) {
    const glm::vec3 spindle = body * glm::vec4(on_windscreen({pivot, 0}), 1);
    draw_rod(spindle - glm::vec3(body[1]) * 0.06F, spindle, 0.006F, list);
    rod(
        [&](float along) {
          return on_windscreen(
              {pivot + 0.76F * along * std::cos(sweep_rad), 0.88F * along * std::sin(sweep_rad)});
        },
        0.004F);
  }
}

void Cockpit::draw_inside(const CarView& car, const glm::mat4& body, DrawList& list) const {
  constexpr float below_lining = 0.8F;
  const glm::mat3 axes = glm::mat3_cast(list.camera.orientation);
  for (int drop = 0; drop < static_cast<int>(most_screen_drops * fall_); ++drop) {
    // The wipers reach each column a little later than the last, and drops gather again behind
    // them.
    const float across = speckle(131, drop, 0) * 2 - 1;
    const float since = wipes_ * 2 - 0.5F + 0.3F * across;
    const int wipe = static_cast<int>(std::floor(since));
    if (glm::fract(since) < speckle(132, drop, wipe)) continue;
    const glm::vec3 place =
        body * glm::vec4(on_windscreen({across + 0.05F * speckle(133, drop, wipe),
                                        below_lining * speckle(134, drop, wipe)}),
                         1);
    const float radius_m = 0.003F + 0.005F * speckle(135, drop, wipe);
    list.add_sprite(Pass::blended, drop_, place, axes[0] * radius_m, axes[1] * radius_m * 1.3F, {});
  }
  show_instruments({plain_, body * look_.instruments, list}, car);
}

}  // namespace hairpin
