#include "scene/cars/instruments.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "gfx/colour.h"

namespace hairpin::scene {
namespace {

constexpr std::array<unsigned, 10> digit_segments{0x3f, 0x06, 0x5b, 0x4f, 0x66,
                                                  0x6d, 0x7d, 0x07, 0x7f, 0x6f};
constexpr Rgba bezel_colour{52, 54, 60}, face_colour{8, 10, 12}, mark_colour{220, 235, 255};

/// Draws flat, unlit shapes on an instrument. Later shapes cover earlier ones.
struct InstrumentFace {
  glm::mat4 place;
  gfx::DrawList& list;

  [[nodiscard]] InstrumentFace turned(float clockwise_rad) const {
    return {glm::rotate(place, -clockwise_rad, {0, 0, 1}), list};
  }

  void bar(glm::vec2 middle, glm::vec2 half, Rgba colour) const {
    static const gfx::Material glowing{.shading = gfx::Shading::unlit, .two_sided = true};
    list.add_sprite(gfx::RenderQueue::transparent, glowing, place * glm::vec4(middle, 0, 1),
                    place[0] * half.x, place[1] * half.y, colour);
  }

  /// The disc is a polygon made of rotated bars, each of which gives two of its sides.
  void disc(float radius, Rgba colour) const {
    constexpr int bars = 16;
    constexpr float side_rad = glm::radians(180.0F / bars);
    for (int each = 0; each < bars; ++each)
      turned(side_rad * each).bar({}, {radius * std::tan(side_rad / 2), radius}, colour);
  }

  /// Draws a seven-segment figure. From the lowest, the bits of `segments` are the top, upper
  /// right, lower right, bottom, lower left, upper left and middle.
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

  /// Draws a number from 0 to 99.
  void number(int value, glm::vec2 middle, float size, Rgba colour) const {
    const glm::vec2 apart(value < 10 ? 0 : 0.75F * size, 0);
    if (value >= 10) figure(digit_segments[value / 10], middle - apart * 1.4F, size, colour);
    figure(digit_segments[value % 10], middle + apart * 0.6F, size, colour);
  }
};

}  // namespace

void draw_display(const view::CarView& car, const glm::mat4& place, gfx::DrawList& list) {
  constexpr unsigned letter_r = 0x50;
  constexpr int rev_lights = 10;
  const InstrumentFace face{place, list};
  face.bar({}, {1.08F, 0.58F}, bezel_colour);
  face.bar({}, {1, 0.5F}, face_colour);
  for (int light = 0; light < rev_lights; ++light) {
    const glm::vec3 colour = glm::mix(glm::vec3(0.2F, 1, 0.3F), glm::vec3(1, 0.2F, 0.1F),
                                      glm::smoothstep(4.0F, 8.0F, static_cast<float>(light)));
    const bool lit = car.rpm > car.limiter_rpm * (0.52F + 0.05F * light);
    face.bar({(light - 4.5F) * 0.19F, 0.36F}, {0.075F, 0.06F},
             gfx::to_rgba(colour * (lit ? 1 : 0.14F)));
  }
  face.figure(car.gear < 0 ? letter_r : digit_segments[car.gear], {-0.62F, -0.1F}, 0.27F,
              {255, 180, 40});
  int speed = static_cast<int>(std::lround(car.speedometer_km_per_h));
  for (int digit = 0; digit == 0 || (digit < 3 && speed > 0); ++digit, speed /= 10)
    face.figure(digit_segments[speed % 10], {0.75F - 0.32F * digit, -0.16F}, 0.18F, mark_colour);
}

void draw_rev_counter(const view::CarView& car, const glm::mat4& place, gfx::DrawList& list) {
  constexpr int rpm_per_mark = 500, rpm_per_figure = 1000;
  constexpr float sweep_rad = glm::radians(250.0F);
  const auto angle_rad = [&car](float rpm) {
    return sweep_rad * (std::min(rpm / car.dial_top_rpm(), 1.0F) - 0.5F);
  };
  // A longer scale has smaller figures, so that they do not touch.
  const float figure_size = 800 / car.dial_top_rpm();
  const InstrumentFace face{place, list};
  face.disc(1.09F, bezel_colour);
  face.disc(1, face_colour);
  for (int rpm = 0; rpm <= car.dial_top_rpm(); rpm += rpm_per_mark) {
    const float mark_rad = angle_rad(static_cast<float>(rpm));
    const Rgba colour = rpm >= car.limiter_rpm ? Rgba{255, 60, 40} : mark_colour;
    const bool has_figure = rpm % rpm_per_figure == 0;
    const float half_length = has_figure ? 0.08F : 0.04F;
    face.turned(mark_rad).bar({0, 0.95F - half_length}, {0.02F, half_length}, colour);
    if (has_figure)
      face.number(rpm / rpm_per_figure, 0.61F * glm::vec2(std::sin(mark_rad), std::cos(mark_rad)),
                  figure_size, colour);
  }
  face.turned(angle_rad(car.rpm)).bar({0, 0.33F}, {0.028F, 0.55F}, {255, 140, 30});
  face.disc(0.13F, bezel_colour);
}

}  // namespace hairpin::scene
