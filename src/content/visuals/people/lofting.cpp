#include "content/visuals/people/lofting.h"

#include <cmath>
#include <numbers>
#include <vector>

namespace hairpin::content {

glm::vec3 BodySection::outline(float round, float squareness) const {
  const float angle_rad = 2 * std::numbers::pi_v<float> * round;
  const float x = std::sin(angle_rad), z = std::cos(angle_rad);
  return glm::vec3(x * half_width_m, 0, z * (z < 0 ? front_m : back_m)) *
         (1 + squareness * x * x * z * z);
}

BodySection section_along(std::span<const BodySection> keys, float along) {
  const int last = static_cast<int>(keys.size()) - 1;
  const int first = std::min(static_cast<int>(along * last), last - 1);
  const float t = along * last - first;
  const auto key = [&](int offset) {
    const BodySection& section = keys[std::clamp(first + offset, 0, last)];
    return glm::vec4(section.place, section.half_width_m, section.front_m, section.back_m);
  };
  const glm::vec4 a = key(-1), b = key(0), c = key(1), d = key(2);
  const glm::vec4 sizes =
      b +
      0.5F * t * (c - a + t * (2.0F * a - 5.0F * b + 4.0F * c - d + t * (3.0F * (b - c) + d - a)));
  // The place is linear, because a spline through uneven keys could run backwards.
  return {std::lerp(b.x, c.x, t), sizes.y, sizes.z, sizes.w};
}

void add_body_loft(gfx::MeshBuilder& mesh, int bands, int sides,
                   const std::function<LoftPoint(float, float)>& point) {
  const int columns = sides + 1, count = (bands + 1) * columns;
  std::vector<LoftPoint> points;
  points.reserve(count);
  for (int row = 0; row <= bands; ++row) {
    for (int column = 0; column < columns; ++column)
      points.push_back(point(static_cast<float>(column) / sides, static_cast<float>(row) / bands));
  }
  mesh.skin(bands + 1, columns,
            [&](int row, int column) { return points[row * columns + column].position; });
  const std::span<gfx::Vertex> vertices = mesh.vertices().last(count);
  for (int index = 0; index < count; ++index) vertices[index].uv.y = points[index].texture_v;
  for (int seam = 0; seam < count; seam += columns) {
    vertices[seam].normal = vertices[seam + sides].normal = glm::normalize(
        vertices[seam].normal + vertices[seam + sides].normal + glm::vec3(0, 1e-4F, 0));
  }
}

}  // namespace hairpin::content
