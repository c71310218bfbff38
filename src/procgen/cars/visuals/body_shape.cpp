#include "procgen/cars/visuals/body_shape.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace hairpin::procgen {
namespace {

constexpr float cap_depth_m = 0.13F;
constexpr float deck_crown_m = 0.05F;

template <std::size_t Count>
std::array<float, Count> scaled_list(const TomlValue& list, float scale) {
  std::array<float, Count> values{};
  std::ranges::transform(list.items(Count), values.begin(),
                         [scale](const TomlValue& item) { return item.number() * scale; });
  return values;
}

float fraction_between(float from, float to, float value) {
  return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

}  // namespace

BodyShape::BodyShape(const TomlValue& body, glm::vec3 size_m)
    : size(size_m),
      axles_m(scaled_list<2>(body["axles"], size.z)),
      belts_m(scaled_list<3>(body["belt"], size.y)),
      cabin_m(scaled_list<4>(body["cabin"], size.z)),
      roof_width(body["roof_width"].number()),
      rounding(body["rounding"].number()),
      flare_m(body["flare_m"].number()),
      wing_rise_m(body["wing_rise_m"].number()),
      wing(body["wing"].choice<Wing>()),
      lamps(body["lamps"].choice<LampShape>()),
      grille(body["grille"].choice<Grille>()),
      spokes(body["spokes"].integer()) {
  for (const TomlValue& extra : body["extras"].items()) extras.insert(extra.choice<Extra>());
}

float BodyShape::belt_m(float z) const {
  const float before_screen = 1 - fraction_between(cap_depth_m, cabin_m[0] + 0.2F, z);
  return std::lerp(belts_m[1], belts_m[2], fraction_between(cabin_m[0], size.z, z)) -
         (belts_m[1] - belts_m[0]) * (before_screen > 0 ? std::pow(before_screen, 1.9F) : 0);
}

float BodyShape::cabin_rise(float z, float across) const {
  // Both screens wrap round, so their edges are nearer the middle of the car than their centres.
  const float wrap_m = across * across * (0.1F + 0.2F * rounding);
  const auto curve = [](float fraction) {
    const float squared = fraction * fraction;
    return fraction * (1.22F - 0.22F * squared * squared * std::sqrt(fraction));
  };
  return std::min(curve(fraction_between(cabin_m[0], cabin_m[1], z - wrap_m)),
                  curve(1 - fraction_between(cabin_m[2], cabin_m[3], z + wrap_m / 2)));
}

float BodyShape::top_m(float z, float across) const {
  const float from_peak = (z - std::lerp(cabin_m[1], cabin_m[2], 0.4F)) / (cabin_m[2] - cabin_m[1]);
  const float roof_m = size.y - (0.03F + 0.09F * rounding) * std::min(from_peak * from_peak, 0.6F);
  return std::lerp(belt_m(z) + deck_crown_m, roof_m, cabin_rise(z, across)) -
         0.05F * across * across;
}

float BodyShape::half_width_m(float z) const {
  const float nose = 1 - fraction_between(cap_depth_m, 0.8F, z);
  const float tail = fraction_between(size.z - 0.8F, size.z - cap_depth_m, z);
  return (size.x / 2 - flare_m) * (1 - rounding * (0.07F * nose * nose + 0.06F * tail * tail));
}

glm::vec2 BodyShape::eave(float z) const {
  const float rise = cabin_rise(z, 0.85F);
  return {half_width_m(z) * std::lerp(0.84F, roof_width + 0.1F, rise),
          top_m(z, 0.85F) - 0.06F * rise};
}

float BodyShape::from_hub_m(glm::vec3 point) const {
  return glm::length(
      glm::vec2(std::min(std::abs(point.z - axles_m[0]), std::abs(point.z - axles_m[1])),
                std::max(point.y - wheel_radius_m, 0.0F)));
}

glm::vec2 BodyShape::section(float z, int column) const {
  const float half_m = half_width_m(z);
  const float belt = belt_m(z);
  const float sill_m = floor_m + 0.09F * fraction_between(axles_m[1], size.z, z);
  const glm::vec2 edge = eave(z);
  const auto top = [&](float fraction, float across) {
    return glm::vec2(edge.x * fraction, top_m(z, across));
  };
  const std::array<glm::vec2, 12> guides{{{0, sill_m},
                                          {half_m * 0.93F, sill_m},
                                          {half_m * 0.985F, sill_m + 0.08F},
                                          {half_m * 0.99F, std::lerp(sill_m, belt, 0.42F)},
                                          {half_m, std::lerp(sill_m, belt, 0.72F)},
                                          {half_m * 0.975F, belt - 0.065F},
                                          {half_m * 0.925F, belt - 0.008F},
                                          edge,
                                          top(0.86F, 0.7F),
                                          top(0.6F, 0.5F),
                                          top(0.3F, 0.25F),
                                          top(0, 0)}};
  const std::size_t before = column / 2;
  if (column % 2 == 0) return guides[before];
  // An odd column lies half way between two guides. It is bowed to follow their neighbours, by a
  // limited amount.
  const glm::vec2 middle = (guides[before] + guides[before + 1]) / 2.0F;
  if (before < 2 || before + 2 >= guides.size() || before == 6) return middle;
  const glm::vec2 bow = (middle - (guides[before - 1] + guides[before + 2]) / 2.0F) / 8.0F;
  return middle + glm::clamp(bow, -0.006F, 0.006F);
}

glm::vec3 BodyShape::point(int row, int column) const {
  constexpr std::array<float, cap_rows + 1> cap_scales{1,    0.985F, 0.95F, 0.88F, 0.76F,
                                                       0.6F, 0.42F,  0.22F, 0.002F};
  constexpr int last = rows - 1 - 2 * cap_rows;
  constexpr int belt_column = 12;
  constexpr float lowest_wing_m = wheel_radius_m + arch_radius_m + 0.045F;
  const int along = std::clamp(row - cap_rows, 0, last);
  const float z = std::lerp(cap_depth_m, size.z - cap_depth_m, static_cast<float>(along) / last);
  glm::vec3 point(section(z, std::min(column, columns - 1 - column)), z);
  const float out = fraction_between(0.8F, 0.97F, point.x / half_width_m(z));
  point.x += flare_m * out *
             (1 - glm::smoothstep(arch_radius_m + 0.02F, arch_radius_m + 0.2F, from_hub_m(point)));
  // A low bonnet swells over the wheels, where the arch would otherwise cut through its top.
  if (column >= belt_column && column < columns - belt_column) {
    const float over_wheel = 1 - glm::smoothstep(0.1F, 0.62F, std::abs(z - axles_m[0]));
    const float outboard = glm::smoothstep(0.3F, 0.6F, point.x / half_width_m(z));
    point.y += std::max(lowest_wing_m - point.y, 0.0F) * over_wheel * outboard;
  }

  // Each end closes in on its bumper, and sweeps back towards the corners.
  const float scale = cap_scales[std::abs(row - cap_rows - along)];
  const float bumper_m = std::lerp(floor_m, belt_m(z), 0.5F);
  point = {point.x * scale, std::lerp(bumper_m, point.y, scale), z};
  const float inwards = z < size.z / 2 ? 1 : -1;
  const float near_end = 1 - glm::smoothstep(0.0F, 0.75F, std::min(z, size.z - z) - cap_depth_m);
  const float across = point.x / (size.x / 2);
  const float set_back_m =
      (0.04F + (inwards > 0 ? 0.27F : 0.13F) * rounding) * across * across +
      (0.05F + 0.06F * rounding) * glm::smoothstep(bumper_m + 0.04F, bumper_m + 0.3F, point.y);
  point.z += inwards * (set_back_m * near_end - cap_depth_m * std::sqrt(1 - std::pow(scale, 5.0F)));
  return {column < half_columns ? -point.x : point.x, point.y, point.z};
}

}  // namespace hairpin::procgen
