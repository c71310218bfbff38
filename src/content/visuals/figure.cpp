#include "content/visuals/figure.h"

#include <algorithm>
#include <cstddef>
#include <numbers>
#include <span>

#include "gfx/colour.h"

namespace hairpin::content {
namespace {

void add_trunk(gfx::MeshBuilder& body, int sides) {
  /// Each ring is a half width, a height and a half depth. They run from the hips to the neck.
  constexpr auto rings_m = std::to_array<glm::vec3>(
      {{0.2F, 0.86F, 0.13F}, {0.18F, 1.1F, 0.13F}, {0.23F, 1.44F, 0.14F}, {0.05F, 1.56F, 0.05F}});
  body.skin(rings_m.size(), sides + 1, [&](int row, int column) {
    const float round_rad = 2 * std::numbers::pi_v<float> * column / sides;
    return rings_m[row] * glm::vec3(std::sin(round_rad), 1, std::cos(round_rad));
  });
}

/// Adds eyes and a mouth to a figure that faces -z.
void add_face(gfx::MeshBuilder& body) {
  const auto mark = [&](glm::vec3 middle, glm::vec2 half_m) {
    const glm::vec3 right(-half_m.x, 0, 0), up(0, half_m.y, 0);
    body.quad({middle - right - up, middle + right - up, middle + right + up, middle - right + up});
  };
  body.pen.colour = {44, 34, 32};
  for (const float side : {-1.0F, 1.0F}) mark({side * 0.034F, 1.665F, -0.112F}, {0.013F, 0.008F});
  body.pen.colour = {126, 62, 58};
  mark({0, 1.6F, -0.11F}, {0.022F, 0.006F});
}

/// Raises the weights smoothly between two heights, up to `max_weight`.
void set_cheer_weights(std::span<gfx::Vertex> vertices, float from_m, float to_m,
                       float max_weight) {
  for (gfx::Vertex& vertex : vertices)
    vertex.weight = std::max(
        vertex.weight, gfx::to_byte(max_weight * glm::smoothstep(from_m, to_m, vertex.position.y)));
}

}  // namespace

void add_figure(gfx::MeshBuilder& body, const Figure& figure) {
  const int sides = figure.sides;
  const std::size_t first = body.vertices().size();
  for (const float side : {-1.0F, 1.0F}) {
    body.pen.colour = figure.trousers;
    body.tube({side * 0.13F, -0.2F, 0}, {side * 0.09F, 0.92F, 0}, 0.065F, 0.1F, sides);
    body.pen.colour = figure.coat;
    const bool up = figure.arms_up > (side > 0 ? 0 : 1);
    const glm::vec3 elbow(side * 0.28F, up ? 1.6F : 1.14F, -0.02F);
    const glm::vec3 hand =
        up ? glm::vec3(side * 0.32F, 1.95F, -0.1F) : glm::vec3(side * 0.22F, 0.92F, -0.14F);
    body.tube({side * 0.19F, 1.43F, 0}, elbow, 0.065F, 0.055F, sides);
    const std::size_t forearm = body.vertices().size();
    body.tube(elbow, hand, 0.055F, 0.04F, sides);
    body.pen.colour = figure.skin;
    body.tube(hand, glm::mix(elbow, hand, 1.35F), 0.04F, 0.03F, sides - 1);
    if (up && figure.cheers)
      set_cheer_weights(body.vertices().subspan(forearm), elbow.y, hand.y, 1);
  }
  body.pen.colour = figure.coat;
  add_trunk(body, sides + 2);
  body.pen.colour = figure.skin;
  body.ball({0, 1.65F, -0.01F}, {0.095F, 0.12F, 0.105F}, sides + 1);
  add_face(body);
  body.pen.colour = figure.hat;
  body.ball({0, 1.71F, 0.015F}, {0.105F, 0.085F, 0.115F}, sides + 1);
  // Cheering figures rock from the knees. The others only sway slightly.
  if (figure.cheers)
    set_cheer_weights(body.vertices().subspan(first), 0.3F, 1.6F,
                      figure.arms_up > 0 ? 0.3F : 0.07F);
}

}  // namespace hairpin::content
