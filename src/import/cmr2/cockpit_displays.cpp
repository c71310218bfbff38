#include "import/cmr2/cockpit_displays.h"

#include <array>
#include <cstdint>
#include <utility>

#include "gfx/painting.h"

namespace hairpin::importer::cmr2 {
namespace {

/// `alpha_in` is given a state and a key, which is a texel's alpha in sixteenths.
std::vector<gfx::Model> display_states(const gfx::Model& display, gfx::Blend blend, int count,
                                       const auto& alpha_in) {
  constexpr std::size_t max_texels = 512 * 512;
  if (display.empty() || !display.front().material.texture) return {};
  const gfx::Image& keyed = *display.front().material.texture;
  if (keyed.pixels.size() > max_texels) return {};
  std::vector<gfx::Model> states(count, display);
  for (int state = 0; state < count; ++state) {
    gfx::Image lit = keyed;
    // Compression moves an alpha a little, so it is rounded to the nearest key.
    for (Rgba& texel : lit.pixels)
      texel.a = static_cast<std::uint8_t>(alpha_in(state, (texel.a + 8) / 16));
    const auto texture = gfx::as_texture(std::move(lit));
    for (gfx::Part& part : states[state])
      part.material = {
          .texture = texture, .shading = gfx::Shading::unlit, .blend = blend, .two_sided = true};
  }
  return states;
}

}  // namespace

std::vector<gfx::Model> rev_light_states(const gfx::Model& display) {
  constexpr int lights = 10, always_lit = 0xe, backing = 0x3, backing_alpha = 0x6c;
  return display_states(display, gfx::Blend::add, lights + 1, [](int lit, int key) {
    if (key == backing) return int{backing_alpha};
    return key >= always_lit - lit ? 255 : 0;
  });
}

std::vector<gfx::Model> gear_digit_states(const gfx::Model& display) {
  constexpr int first_segment = 0x8, segments = 7;
  // From the highest bit, the segments run clockwise from the top. The lowest is the middle one.
  static constexpr std::array shapes{0b0000101, 0b1111110, 0b0110000, 0b1101101,
                                     0b1111001, 0b0110011, 0b1011011, 0b1011111};
  return display_states(display, gfx::Blend::alpha, shapes.size(), [](int gear, int key) {
    if (key >= first_segment + segments) return 255;
    return key >= first_segment && (shapes[gear] >> (key - first_segment) & 1) != 0 ? 255 : 0;
  });
}

}  // namespace hairpin::importer::cmr2
