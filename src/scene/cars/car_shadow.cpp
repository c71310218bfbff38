#include "scene/cars/car_shadow.h"

#include <algorithm>
#include <cstddef>

#include "core/colour.h"
#include "core/floats.h"
#include "core/painting.h"

namespace hairpin {
namespace {

constexpr int shadow_squares = 3;
constexpr float shadow_fades_by_m = 3;

Rgba blot_texel(glm::vec2 uv) {
  const glm::vec2 beyond = glm::max(glm::abs(uv * 2.0F - 1.0F) - glm::vec2(0.42F, 0.62F), 0.0F) /
                           glm::vec2(0.58F, 0.38F);
  return to_rgba(glm::vec3(1), 1 - glm::smoothstep(0.1F, 1.0F, glm::length(beyond)));
}

}  // namespace

CarShadow::CarShadow()
    : blot_{.texture = as_texture(paint(32, 32, blot_texel)),
            .shading = Shading::unlit,
            .blend = Blend::alpha,
            .two_sided = true} {}

void CarShadow::draw(const CarView& car, std::span<const glm::vec3> hubs, const Ground& ground,
                     bool cast, DrawList& list) const {
  const auto below = ground.under(to_fixed(car.position));
  if (!below) return;
  const float height_m = car.position.y - car.half_size_m.y - to_float(below->height_m);
  const float nearness = 1 - glm::smoothstep(0.0F, shadow_fades_by_m, height_m);
  const glm::vec3 ahead =
      glm::normalize(car.forward() * glm::vec3(1, 0, 1) + glm::vec3(1e-4F, 0, 0));
  const glm::vec3 right(-ahead.z, 0, ahead.x);

  const auto lay = [&](glm::vec3 stretch, Rgba colour) {
    const glm::vec3 across =
        right * (car.half_size_m.x * 1.42F + std::abs(glm::dot(stretch, right)));
    const glm::vec3 along =
        ahead * (car.half_size_m.z * 1.16F + std::abs(glm::dot(stretch, ahead)) / 2);
    const auto corner = [&](int column, int row) {
      const glm::vec2 uv = glm::vec2(column, row) / static_cast<float>(shadow_squares);
      glm::vec3 position =
          car.position + stretch + across * (2 * uv.x - 1) + along * (2 * uv.y - 1);
      position.y = to_float(ground.under(to_fixed(position)).value_or(*below).height_m) + 0.05F;
      return Vertex{.position = position, .uv = uv, .colour = colour};
    };
    for (int square = 0; square < shadow_squares * shadow_squares; ++square) {
      const int column = square % shadow_squares;
      const int row = square / shadow_squares;
      list.add_quad(Pass::decals, blot_,
                    {corner(column, row), corner(column + 1, row), corner(column + 1, row + 1),
                     corner(column, row + 1)});
    }
  };
  const Lighting& light = list.lighting;
  if (cast) {
    const glm::vec3 away =
        -light.towards_sun * glm::vec3(1, 0, 1) / std::max(light.towards_sun.y, 0.4F);
    lay(away * car.half_size_m.y * 0.8F,
        to_rgba(light.shade * 0.12F, 0.8F * light.sun.g * car.sun * nearness));
  }
  lay({}, to_rgba({}, 0.66F * nearness * nearness));
  for (std::size_t wheel = 0; wheel < hubs.size(); ++wheel) {
    if (!car.wheels[wheel].touching) continue;
    const glm::vec3 foot = car.to_world(
        {hubs[wheel].x, car.wheels[wheel].travel_m - car.half_size_m.y + 0.03F, hubs[wheel].z});
    list.add_sprite(Pass::decals, blot_, foot, car.orientation * glm::vec3(0.23F, 0, 0),
                    car.forward() * 0.38F, to_rgba({}, 0.6F));
  }
}

}  // namespace hairpin
