#include "procgen/vegetation/visuals/impostor_baker.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "gfx/colour.h"
#include "gfx/painting.h"
#include "procgen/vegetation/visuals/canvas.h"

namespace hairpin::procgen::plants {
namespace {

/// The result is never a power of two, so all impostors can share one compiled shader.
int columns_for(float radius_m, float height_m, int rows) {
  const int columns = 4 * static_cast<int>(std::ceil(rows * radius_m / height_m / 2));
  return std::has_single_bit<unsigned>(columns) ? columns + 4 : columns;
}

/// Each texel corner gets the sum (rgb) and the count (w) of the opaque texels above and to its
/// left.
std::vector<glm::vec4> summed_area_table(const gfx::Image& picture) {
  const int corners = picture.width + 1;
  std::vector<glm::vec4> sums(corners * (picture.height + 1));
  for (int y = 0; y < picture.height; ++y) {
    glm::vec4 in_row{};
    for (int x = 0; x < picture.width; ++x) {
      if (picture.at(x, y).a > 0) in_row += glm::vec4(gfx::to_rgb(picture.at(x, y)), 1);
      sums[(y + 1) * corners + x + 1] = sums[y * corners + x + 1] + in_row;
    }
  }
  return sums;
}

}  // namespace

ImpostorBaker::ImpostorBaker(float radius_m, float height_m, int rows, Fidelity fidelity)
    : radius_m_(radius_m),
      height_m_(height_m),
      image_(gfx::Image::filled(columns_for(radius_m, height_m, rows), rows, {0, 0, 0, 0})),
      nearest_m_(image_.pixels.size(), std::numeric_limits<float>::lowest()) {
  if (fidelity == Fidelity::fine)
    normal_map_ = gfx::Image::filled(image_.width, rows, {128, 176, 128, 200});
}

void ImpostorBaker::draw(const gfx::Part& part, const gfx::Instance& instance) {
  const auto corner = [&](std::size_t index) {
    const gfx::Vertex& vertex = part.mesh->vertices[part.mesh->indices[index]];
    const glm::vec3 at = instance.position + vertex.position * instance.scale;
    // Surfaces that face up are brighter at any time of day, so that much can be baked.
    const float exposure = (vertex.sun + vertex.sky) / 510.0F;
    const float light =
        normal_map_.pixels.empty() ? exposure * (0.88F + 0.3F * vertex.normal.y) : 1;
    const glm::vec3 relief(vertex.normal.x, vertex.normal.y, at.z / gfx::impostor_depth_m);
    return Corner{{(0.5F + at.x / radius_m_ / 2) * image_.width - 0.5F,
                   (1 - at.y / height_m_) * image_.height - 0.5F, at.z},
                  vertex.uv,
                  gfx::to_rgb(vertex.colour) * gfx::to_rgb(instance.tint) * light,
                  glm::vec4(0.5F + 0.5F * relief, exposure)};
  };
  for (std::size_t index = 0; index < part.mesh->indices.size(); index += 3) {
    fill({corner(index), corner(index + 1), corner(index + 2)}, part.material,
         instance.scale.x < 0);
  }
}

void ImpostorBaker::fill(const std::array<Corner, 3>& corners, const gfx::Material& material,
                         bool mirrored) {
  const gfx::Image& texture = *material.texture;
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
      const int column = std::min<int>(uv.x * texture.width, texture.width - 1);
      const int row = std::min<int>(uv.y * texture.height, texture.height - 1);
      const Rgba texel = texture.at(column, row);
      if (texel.a < 128) continue;
      nearest_m = near_m;
      image_.at(x, y) =
          gfx::to_rgba(gfx::to_rgb(texel) * (a.colour * of_a + b.colour * of_b + c.colour * of_c));
      if (normal_map_.pixels.empty()) continue;
      const glm::vec4 relief = a.relief * of_a + b.relief * of_b + c.relief * of_c;
      Rgba& stored = normal_map_.at(x, y);
      stored = material.normal_map ? material.normal_map->at(column, row)
                                   : gfx::to_rgba(relief, relief.a);
      if (mirrored) stored.r = 255 - stored.r;
    }
  }
}

gfx::Material ImpostorBaker::finish() && {
  gfx::bleed_colour(image_);
  gfx::Material material = foliage_material(gfx::as_texture(std::move(image_)));
  if (!normal_map_.pixels.empty()) material.normal_map = gfx::as_texture(std::move(normal_map_));
  return material;
}

gfx::Material foliage_material(std::shared_ptr<const gfx::Image> texture) {
  return {.texture = std::move(texture),
          .shading = gfx::Shading::foliage,
          .blend = gfx::Blend::cut_out,
          .two_sided = true};
}

gfx::Image fill_alpha_gaps(gfx::Image picture) {
  // A gap is filled if this fraction is opaque, within a 48th of the plant's height each way. Below
  // one half, trunks and outlines would swell.
  constexpr float min_painted_fraction = 0.52F;
  constexpr float shade = 0.75F;
  const int range = picture.height / 48;
  const float min_painted = min_painted_fraction * (2 * range + 1) * (2 * range + 1);
  const std::vector<glm::vec4> sums = summed_area_table(picture);
  const int corners = picture.width + 1;
  for (int y = 0; y < picture.height; ++y) {
    const glm::vec4* above = &sums[std::max(y - range, 0) * corners];
    const glm::vec4* below = &sums[std::min(y + range + 1, picture.height) * corners];
    for (int x = 0; x < picture.width; ++x) {
      if (picture.at(x, y).a > 0) continue;
      const int left = std::max(x - range, 0), right = std::min(x + range + 1, picture.width);
      const glm::vec4 near = below[right] - below[left] - above[right] + above[left];
      if (near.w > min_painted) picture.at(x, y) = gfx::to_rgba(glm::vec3(near) * (shade / near.w));
    }
  }
  return picture;
}

}  // namespace hairpin::procgen::plants
