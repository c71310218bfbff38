#include "sources/generated/plants/look/portrait.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "core/colour.h"
#include "core/painting.h"
#include "sources/generated/plants/look/canvas.h"

namespace hairpin::botany {
namespace {

/// Never a power of two, for which Mesa would build a shader of its own.
int columns_for(float radius_m, float height_m, int rows) {
  const int columns = 4 * static_cast<int>(std::ceil(rows * radius_m / height_m / 2));
  return std::has_single_bit<unsigned>(columns) ? columns + 4 : columns;
}

}  // namespace

Portrait::Portrait(float radius_m, float height_m, int rows)
    : radius_m_(radius_m),
      height_m_(height_m),
      image_(Image::filled(columns_for(radius_m, height_m, rows), rows, {0, 0, 0, 0})),
      nearest_m_(image_.pixels.size(), std::numeric_limits<float>::lowest()) {}

void Portrait::draw(const Part& part, const Placement& placement) {
  const auto corner = [&](std::size_t index) {
    const Vertex& vertex = part.mesh->vertices[part.mesh->indices[index]];
    const glm::vec3 at = placement.position + vertex.position * placement.scale;
    // Whatever the hour, what faces up is the brighter.
    const float light = (vertex.sun + vertex.sky) / 510.0F * (0.88F + 0.3F * vertex.normal.y);
    return Corner{{(0.5F + at.x / radius_m_ / 2) * image_.width - 0.5F,
                   (1 - at.y / height_m_) * image_.height - 0.5F, at.z},
                  vertex.uv,
                  to_rgb(vertex.colour) * to_rgb(placement.tint) * light};
  };
  for (std::size_t index = 0; index < part.mesh->indices.size(); index += 3) {
    fill({corner(index), corner(index + 1), corner(index + 2)}, *part.material.texture);
  }
}

void Portrait::fill(const std::array<Corner, 3>& corners, const Image& texture) {
  const auto& [a, b, c] = corners;
  const glm::vec3 ab = b.place - a.place;
  const glm::vec3 ac = c.place - a.place;
  const float area = ab.x * ac.y - ab.y * ac.x;
  if (std::abs(area) < 1e-3F) return;
  const glm::vec2 last(image_.width - 1, image_.height - 1);
  const glm::ivec2 low = glm::max(glm::vec2(glm::min(a.place, glm::min(b.place, c.place))), 0.0F);
  const glm::ivec2 high = glm::min(glm::vec2(glm::max(a.place, glm::max(b.place, c.place))), last);
  const glm::vec2 to_b = glm::vec2(ac.y, -ac.x) / area;
  const glm::vec2 to_c = glm::vec2(-ab.y, ab.x) / area;

  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const float of_b = (x - a.place.x) * to_b.x + (y - a.place.y) * to_b.y;
      const float of_c = (x - a.place.x) * to_c.x + (y - a.place.y) * to_c.y;
      const float of_a = 1 - of_b - of_c;
      const float near_m = a.place.z + ab.z * of_b + ac.z * of_c;
      float& nearest_m = nearest_m_[y * image_.width + x];
      if (std::min({of_a, of_b, of_c}) < 0 || near_m <= nearest_m) continue;
      const glm::vec2 uv = a.uv * of_a + b.uv * of_b + c.uv * of_c;
      const Rgba texel = texture.at(std::min<int>(uv.x * texture.width, texture.width - 1),
                                    std::min<int>(uv.y * texture.height, texture.height - 1));
      if (texel.a < 128) continue;
      nearest_m = near_m;
      image_.at(x, y) =
          to_rgba(to_rgb(texel) * (a.colour * of_a + b.colour * of_b + c.colour * of_c));
    }
  }
}

Image Portrait::finish() && {
  bleed_colour(image_);
  return std::move(image_);
}

}  // namespace hairpin::botany
