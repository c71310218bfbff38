#include "procgen/vegetation/visuals/branch_skeleton.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <limits>

#include "core/math/floats.h"
#include "procgen/vegetation/visuals/atlas.h"

namespace hairpin::procgen::plants {
namespace {

/// A circular cross-section of a limb.
struct BranchRing {
  glm::vec3 centre;
  float radius_m;
  float bark_height;
};

void add_tube(gfx::Mesh& mesh, const Crown& crown, const std::vector<BranchRing>& rings,
              int sides) {
  glm::vec3 side = glm::normalize(glm::vec3(1, 0.1F, 0.3F));
  for (std::size_t ring = 0; ring < rings.size(); ++ring) {
    const BranchRing& section = rings[ring];
    const glm::vec3 axis = glm::normalize(rings[std::min(ring + 1, rings.size() - 1)].centre -
                                          rings[ring == 0 ? 0 : ring - 1].centre);
    side = glm::normalize(side - axis * glm::dot(side, axis));
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (int corner = 0; corner < sides; ++corner) {
      const float round = static_cast<float>(corner) / sides;
      const glm::vec3 out =
          side * std::cos(round * turn_rad) + glm::cross(axis, side) * std::sin(round * turn_rad);
      gfx::Vertex& vertex = mesh.vertices.emplace_back(crown.vertex_at(section.centre));
      vertex.position += out * section.radius_m;
      vertex.normal = out;
      // The bark is mirrored around the back, so it has no seam.
      vertex.uv = Atlas::bark_uv(std::abs(2 * round - 1), section.bark_height);
      vertex.sun = vertex.sky = 140 + vertex.sky * 2 / 5;
      if (ring == 0) continue;
      const std::uint32_t here = first + corner;
      const std::uint32_t next = first + (corner + 1) % sides;
      mesh.indices.insert(mesh.indices.end(),
                          {here - sides, next - sides, next, here - sides, next, here});
    }
  }
}

}  // namespace

glm::vec3 BranchSkeleton::Limb::at(float fraction) const {
  const float place = std::clamp(fraction, 0.0F, 0.9999F) * (joints.size() - 1);
  const auto before = static_cast<std::size_t>(place);
  return glm::mix(joints[before], joints[before + 1], place - before);
}

BranchSkeleton::BranchSkeleton(const Species& species, FloatRandom& random)
    : height_m_(to_float(species.height_m)),
      radius_m_(to_float(species.radius_m)),
      taper_(species.traits.get("trunk", "taper").number()),
      lowest_fork_(species.traits.get("limbs", "from").number()),
      climb_(species.traits.get("limbs", "climb").number()),
      bow_(species.traits.get("limbs", "bow").number()),
      twig_m_(species.traits.get("limbs", "twig_m").number()),
      limbs_(1) {
  const float top_m = height_m_ * species.traits.get("trunk", "top").number();
  const float bend_m = species.traits.get("trunk", "bend_m").number();
  const int lengths = std::clamp(static_cast<int>(top_m / 3), 2, 5);
  const glm::vec2 lean = random.in_disc();
  for (int joint = 0; joint <= lengths; ++joint) {
    const float fraction = static_cast<float>(joint) / lengths;
    const float bend_weight = glm::smoothstep(1.0F, 5.0F, fraction * top_m);
    const glm::vec2 off =
        (lean * fraction * fraction + random.in_disc() * 0.35F) * (bend_m * bend_weight);
    limbs_[0].joints.emplace_back(off.x, fraction * top_m, off.y);
  }
}

glm::vec3 BranchSkeleton::trunk_at(float height_m) const {
  return limbs_[0].at(height_m / limbs_[0].joints.back().y);
}

void BranchSkeleton::grow_limb_to(glm::vec3 tip, FloatRandom& random) {
  // The best fork is a near one from which the limb climbs at the species' angle.
  constexpr int tries = 10;
  Limb limb;
  float min_cost = std::numeric_limits<float>::max();
  for (std::size_t parent = 0; parent < limbs_.size(); ++parent) {
    for (int step = 0; step <= tries; ++step) {
      const float fraction = static_cast<float>(step) / tries;
      const float fork =
          parent == 0 ? glm::mix(lowest_fork_, 1.0F, fraction) : 0.25F + fraction * 0.4F;
      const glm::vec3 way = tip - limbs_[parent].at(fork);
      const float run_m = std::sqrt(way.x * way.x + way.z * way.z);
      const float cost = run_m + std::abs(way.y - climb_ * run_m) / (1 + climb_);
      if (cost >= min_cost) continue;
      min_cost = cost;
      limb.parent = parent;
      limb.fork = fork;
    }
  }

  const glm::vec3 root = limbs_[limb.parent].at(limb.fork);
  const float length_m = glm::distance(root, tip);
  if (length_m < 0.05F * height_m_) return;  // So short a limb would be hidden by its own leaves.
  const int lengths = length_m > 0.25F * height_m_ ? 3 : 2;
  limb.joints.push_back(root);
  for (int joint = 1; joint < lengths; ++joint) {
    const float fraction = static_cast<float>(joint) / lengths;
    // The limb grows outwards first, and then up.
    glm::vec3 point = glm::mix(root, tip, fraction + bow_ * (1 - fraction));
    point.y = glm::mix(root.y, tip.y, fraction - bow_ * fraction / 2);
    limb.joints.push_back(point + random.in_cube() * (0.06F * length_m));
  }
  limb.joints.push_back(tip);
  for (std::size_t fed = limb.parent; fed != 0; fed = limbs_[fed].parent) ++limbs_[fed].tips;
  ++limbs_[0].tips;
  limbs_.push_back(limb);
}

float BranchSkeleton::radius_of(std::size_t limb, float fraction) const {
  if (limb == 0) return radius_m_ * glm::mix(1.0F, taper_, fraction);
  // Leonardo's rule: the branches at a fork divide its cross-section between them.
  const Limb& own = limbs_[limb];
  const float supported_radius_m =
      1.1F * radius_m_ * std::sqrt(static_cast<float>(own.tips) / limbs_[0].tips);
  const float root_m = std::min(supported_radius_m, 0.85F * radius_of(own.parent, own.fork));
  return glm::mix(std::max(root_m, twig_m_), twig_m_, fraction);
}

void BranchSkeleton::add_limb(gfx::Mesh& mesh, const Crown& crown, std::size_t limb) const {
  const std::vector<glm::vec3>& joints = limbs_[limb].joints;
  std::vector<BranchRing> rings;
  for (std::size_t joint = 0; joint < joints.size(); ++joint) {
    const float fraction = static_cast<float>(joint) / (joints.size() - 1);
    const float bark_height = limb == 0 ? joints[joint].y / height_m_ : 0.7F + 0.3F * fraction;
    rings.push_back({joints[joint], radius_of(limb, fraction), bark_height});
  }
  if (limb == 0) {
    // The trunk's foot flares, and continues into the ground.
    const float flare_m = std::min(2.5F * radius_m_, joints[1].y / 2);
    rings[0] = {limbs_[0].at(flare_m / joints.back().y), radius_m_, 2 * flare_m / height_m_};
    rings.insert(rings.begin(), {up * -flare_m, 1.6F * radius_m_, 0});
  }
  const float root_m = radius_of(limb, 0);
  add_tube(mesh, crown, rings,
           std::clamp(static_cast<int>(std::lround(12 * std::sqrt(root_m))), 3, 10));
}

void BranchSkeleton::add_to(gfx::Mesh& mesh, const Crown& crown) const {
  for (std::size_t limb = 0; limb < limbs_.size(); ++limb) add_limb(mesh, crown, limb);
}

}  // namespace hairpin::procgen::plants
