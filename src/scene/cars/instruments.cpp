#include "scene/cars/instruments.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>

#include "gfx/colour.h"
#include "gfx/lettering.h"
#include "gfx/painting.h"

namespace hairpin::scene {
namespace {

constexpr Rgba bezel_colour{52, 54, 60}, face_colour{8, 10, 12}, mark_colour{205, 214, 224};

constexpr std::string_view instrument_letters = "0123456789RN";
constexpr int letter_cells = 16;

/// Returns a strip of white letters, each in a square cell that is twice a capital's height.
const gfx::Material& lettering_material() {
  constexpr int cell_texels = 64;
  static const gfx::Material material = [] {
    gfx::Image strip = gfx::Image::filled(letter_cells * cell_texels, cell_texels, {.a = 0});
    for (std::size_t at = 0; at < instrument_letters.size(); ++at) {
      const gfx::Image letter = gfx::draw_lettering(instrument_letters.substr(at, 1),
                                                    gfx::Face::text, cell_texels / 2.0F);
      gfx::overlay(strip, letter,
                   static_cast<int>(at) * cell_texels + (cell_texels - letter.width) / 2,
                   (cell_texels - letter.height) / 2);
    }
    return gfx::Material{.texture = gfx::as_texture(std::move(strip)),
                         .shading = gfx::Shading::unlit,
                         .blend = gfx::Blend::alpha,
                         .two_sided = true};
  }();
  return material;
}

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

  /// Draws `instrument_letters`, centred. `height` is that of a capital.
  void write(std::string_view text, glm::vec2 middle, float height, Rgba colour) const {
    for (std::size_t at = 0; at < text.size(); ++at) {
      const glm::vec2 centre =
          middle + glm::vec2((at - (text.size() - 1) / 2.0F) * 0.86F * height, 0);
      const auto corner = [&](float x, float y) {
        return gfx::Vertex{
            .position = place * glm::vec4(centre + glm::vec2(x, y) * height, 0, 1),
            .uv = {(instrument_letters.find(text[at]) + 0.5F + x / 2) / letter_cells, 0.5F - y / 2},
            .colour = colour};
      };
      list.add_quad(gfx::RenderQueue::transparent, lettering_material(),
                    {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
    }
  }
};

}  // namespace

void draw_display(const view::CarView& car, const glm::mat4& place, gfx::DrawList& list) {
  constexpr int rev_lights = 10, rev_bars = 32;
  constexpr Rgba screen_colour{17, 22, 28}, bar_colour{120, 190, 225};
  const InstrumentFace face{place, list};
  face.bar({}, {1, 0.5F}, face_colour);
  for (int light = 0; light < rev_lights; ++light) {
    const glm::vec3 colour = glm::mix(glm::vec3(0.2F, 1, 0.3F), glm::vec3(1, 0.2F, 0.1F),
                                      glm::smoothstep(4.0F, 8.0F, static_cast<float>(light)));
    const bool lit = car.rpm > car.limiter_rpm * (0.52F + 0.05F * light);
    face.bar({(light - 4.5F) * 0.19F, 0.42F}, {0.04F, 0.022F},
             gfx::to_rgba(colour * (lit ? 1 : 0.14F)));
  }
  face.bar({0, -0.06F}, {0.95F, 0.4F}, screen_colour);
  for (int bar = 0; bar < rev_bars; ++bar) {
    const float along = (bar + 0.5F) / rev_bars, half_height = 0.025F + 0.035F * along;
    face.bar({1.8F * along - 0.9F, 0.18F + half_height}, {0.018F, half_height},
             car.rpm > along * car.limiter_rpm ? bar_colour : bezel_colour);
  }
  for (const float x : {-0.24F, 0.24F}) face.bar({x, -0.16F}, {0.007F, 0.26F}, bezel_colour);
  face.write(car.gear > 0 ? std::to_string(car.gear) : (car.gear < 0 ? "R" : "N"), {0, -0.16F},
             0.44F, {255, 200, 90});
  face.write(std::to_string(std::abs(std::lround(car.speedometer_km_per_h))), {0.59F, -0.16F},
             0.21F, mark_colour);
  face.write(std::to_string(std::lround(car.rpm / 10) * 10), {-0.59F, -0.16F}, 0.15F, bar_colour);
}

void draw_rev_counter(const view::CarView& car, const glm::mat4& place, gfx::DrawList& list) {
  constexpr int rpm_per_mark = 500, rpm_per_figure = 1000;
  constexpr float sweep_rad = glm::radians(250.0F);
  const auto angle_rad = [&car](float rpm) {
    return sweep_rad * (std::min(rpm / car.dial_top_rpm(), 1.0F) - 0.5F);
  };
  // A longer scale has smaller figures, so that they do not touch.
  const float figure_size = 1300 / car.dial_top_rpm();
  const InstrumentFace face{place, list};
  face.disc(1, face_colour);
  for (int rpm = 0; rpm <= car.dial_top_rpm(); rpm += rpm_per_mark) {
    const float mark_rad = angle_rad(static_cast<float>(rpm));
    const Rgba colour = rpm >= car.limiter_rpm ? Rgba{255, 60, 40} : mark_colour;
    const bool has_figure = rpm % rpm_per_figure == 0;
    const float half_length = has_figure ? 0.08F : 0.04F;
    face.turned(mark_rad).bar({0, 0.95F - half_length}, {0.013F, half_length}, colour);
  }
  for (int rpm = 0; rpm <= car.dial_top_rpm(); rpm += rpm_per_figure) {
    const float mark_rad = angle_rad(static_cast<float>(rpm));
    face.write(std::to_string(rpm / rpm_per_figure),
               0.63F * glm::vec2(std::sin(mark_rad), std::cos(mark_rad)), figure_size, mark_colour);
  }
  face.turned(angle_rad(car.rpm)).bar({0, 0.33F}, {0.02F, 0.55F}, {255, 140, 30});
  face.disc(0.13F, bezel_colour);
}

}  // namespace hairpin::scene
