#include "scene/effects/wreckage.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <cmath>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"

namespace hairpin::scene {

Wreckage::Wreckage(bool casts_shadows)
    : casts_shadows_(casts_shadows),
      material_{.texture = gfx::as_texture(gfx::Image::filled(2, 2, {})),
                .two_sided = true,
                .roughness = 0.3F} {}

void Wreckage::scatter(const Burst& burst, int count, float size_m, glm::vec3 colour) {
  for (; count > 0; --count, ++thrown_) {
    const auto random = [&](int which) { return hash_noise(160, thrown_, which); };
    const glm::vec3 way = glm::vec3(random(0), random(1), random(2)) * 2.0F - 1.0F;
    const float radius_m = size_m * (0.14F + 0.36F * random(3) * random(3) * random(3));
    const float curvature_per_m = (0.7F + 0.9F * random(9)) / radius_m;
    std::array<glm::vec3, 6> corners{};
    for (int corner = 0; corner < std::ssize(corners); ++corner) {
      const float angle_rad =
          glm::two_pi<float>() * (corner + 0.8F * random(10 + corner)) / corners.size();
      const glm::vec2 flat =
          glm::vec2(std::cos(angle_rad), -(0.25F + 0.35F * random(7)) * std::sin(angle_rad)) *
          radius_m * (0.35F + 0.8F * random(30 + corner));
      const float bend_rad = flat.x * curvature_per_m;
      corners[corner] = {std::sin(bend_rad) / curvature_per_m,
                         (std::cos(bend_rad) - 1) / curvature_per_m, flat.y};
    }
    const glm::vec3 velocity = burst.velocity * (0.3F + 0.8F * random(4)) +
                               glm::vec3(way.x, 0.6F + 0.6F * way.y, way.z) * burst.spread_m_per_s *
                                   (0.15F + 0.85F * random(8) * random(8));
    Debris body(glm::rotate(glm::translate(glm::mat4(1), burst.position + way * 0.3F),
                            7 * random(5), way + 0.01F),
                {}, 0.02F + 0.2F * radius_m, velocity, thrown_);
    body.lies_flat = true;
    if (fragments_.size() == max_fragments) fragments_.pop_front();
    fragments_.push_back({body, corners, curvature_per_m,
                          radius_m > 0.05F ? 0.005F + 0.04F * radius_m : 0,
                          colour * (0.5F + 0.3F * random(6))});
  }
}

void Wreckage::advance(const content::Ground& ground) {
  for (Fragment& fragment : fragments_) fragment.body.advance(ground);
}

void Wreckage::clear() {
  fragments_.clear();
  thrown_ = 0;
}

void Wreckage::draw_fragment(const Fragment& fragment, const glm::mat4& pose,
                             gfx::DrawList& list) const {
  constexpr glm::vec3 unpainted{0.22F, 0.215F, 0.2F};
  constexpr float edge_range_m = 20;
  const glm::vec3 eye = (list.camera.position - glm::vec3(pose[3])) * glm::mat3(pose);
  const auto vertex = [&](glm::vec3 place, float side, glm::vec3 colour) {
    const glm::vec3 normal(place.x * fragment.curvature_per_m,
                           1 + place.y * fragment.curvature_per_m, 0);
    return gfx::Vertex{.position = pose * glm::vec4(place, 1),
                       .normal = glm::mat3(pose) * normal * side,
                       .colour = gfx::to_rgba(colour)};
  };
  for (std::size_t at = 0; at < fragment.corners.size(); ++at) {
    const glm::vec3 from = fragment.corners[at],
                    to = fragment.corners[(at + 1) % fragment.corners.size()];
    // Only the outside is painted, and its paint is scuffed at every other corner.
    const float side = glm::dot(glm::cross(from, to), eye) > 0 ? 1 : -1;
    const glm::vec3 colour = side > 0 ? fragment.colour : unpainted;
    const glm::vec3 scuffed = glm::mix(colour, unpainted, 0.6F);
    list.add(
        gfx::RenderQueue::opaque, material_,
        std::array{vertex({}, side, colour), vertex(from, side, at % 2 == 0 ? colour : scuffed),
                   vertex(to, side, at % 2 == 0 ? scuffed : colour)});
    if (fragment.thickness_m == 0 || glm::length(eye) > edge_range_m) continue;
    const glm::vec3 down(0, -fragment.thickness_m, 0);
    list.add_quad(gfx::RenderQueue::opaque, material_,
                  {vertex(from, side, unpainted), vertex(from + down, side, unpainted),
                   vertex(to + down, side, unpainted), vertex(to, side, unpainted)});
  }
}

void Wreckage::draw(float fraction, gfx::DrawList& list) const {
  constexpr float range_m = 70;
  for (const Fragment& fragment : fragments_) {
    const glm::mat4 pose = fragment.body.pose(fraction);
    if (glm::distance(list.camera.position, glm::vec3(pose[3])) < range_m)
      draw_fragment(fragment, pose, list);
  }
  if (!casts_shadows_ || list.streams.empty() || list.streams.back().material != &material_) return;
  // The shadows are drawn from the same vertices.
  list.streams.push_back(list.streams.back());
  list.streams.back().queue = gfx::RenderQueue::shadow_caster;
}

}  // namespace hairpin::scene
