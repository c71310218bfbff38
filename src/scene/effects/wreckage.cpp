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
    std::array<glm::vec3, 5> corners{};
    for (int corner = 0; corner < std::ssize(corners); ++corner) {
      const float angle_rad =
          glm::two_pi<float>() * (corner + 0.8F * random(10 + corner)) / corners.size();
      corners[corner] = glm::vec3(std::cos(angle_rad), 0.55F * (random(20 + corner) - 0.4F),
                                  (0.25F + 0.4F * random(7)) * std::sin(angle_rad)) *
                        radius_m * (0.55F + 0.6F * random(30 + corner));
    }
    const glm::vec3 velocity = burst.velocity * (0.3F + 0.8F * random(4)) +
                               glm::vec3(way.x, 0.6F + 0.6F * way.y, way.z) * burst.spread_m_per_s *
                                   (0.15F + 0.85F * random(8) * random(8));
    Debris body(glm::rotate(glm::translate(glm::mat4(1), burst.position + way * 0.3F),
                            7 * random(5), way + 0.01F),
                {}, 0.02F + 0.1F * radius_m, velocity, thrown_);
    body.lies_flat = true;
    if (fragments_.size() == max_fragments) fragments_.pop_front();
    fragments_.push_back({body, corners, gfx::to_rgba(colour * (0.55F + 0.35F * random(6)))});
  }
}

void Wreckage::advance(const content::Ground& ground) {
  for (Fragment& fragment : fragments_) fragment.body.advance(ground);
}

void Wreckage::clear() {
  fragments_.clear();
  thrown_ = 0;
}

void Wreckage::draw(float fraction, gfx::DrawList& list) const {
  constexpr float range_m = 70;
  for (const Fragment& fragment : fragments_) {
    const glm::mat4 pose = fragment.body.pose(fraction);
    const glm::vec3 to_camera = list.camera.position - glm::vec3(pose[3]);
    if (glm::length(to_camera) > range_m) continue;
    for (std::size_t at = 2; at < fragment.corners.size(); ++at) {
      std::array<gfx::Vertex, 3> triangle{{{.position = fragment.corners[0]},
                                           {.position = fragment.corners[at - 1]},
                                           {.position = fragment.corners[at]}}};
      const glm::vec3 normal =
          glm::mat3(pose) * glm::normalize(glm::cross(triangle[1].position - triangle[0].position,
                                                      triangle[2].position - triangle[0].position));
      for (gfx::Vertex& vertex : triangle) {
        vertex = {.position = pose * glm::vec4(vertex.position, 1),
                  .normal = glm::dot(normal, to_camera) < 0 ? -normal : normal,
                  .colour = fragment.colour};
      }
      list.add(gfx::RenderQueue::opaque, material_, triangle);
    }
  }
  if (!casts_shadows_ || list.streams.empty() || list.streams.back().material != &material_) return;
  // The shadows are drawn from the same vertices.
  list.streams.push_back(list.streams.back());
  list.streams.back().queue = gfx::RenderQueue::shadow_caster;
}

}  // namespace hairpin::scene
