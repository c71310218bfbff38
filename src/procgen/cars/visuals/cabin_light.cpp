#include "procgen/cars/visuals/cabin_light.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

#include "procgen/cars/visuals/loft.h"

namespace hairpin::procgen {

CabinLight::CabinLight(const BodyDesign& body)
    : belt_m_(body.deck.height_m(body.half_width_m, body.eye.z)) {
  constexpr float min_width_m = 0.35F;
  const std::vector<glm::vec3> belt = belt_line(body), eave = roof_edge(body);
  std::size_t from = 0;
  for (std::size_t to = 1; to < belt.size(); ++to) {
    if (glm::distance(belt[from], belt[to]) < min_width_m && to + 1 < belt.size()) continue;
    const glm::vec3 area = glm::cross(eave[to] - belt[from], eave[from] - belt[to]) / 2.0F;
    const glm::vec3 middle = (belt[from] + belt[to] + eave[from] + eave[to]) / 4.0F;
    for (const glm::vec3 side : {glm::vec3(1), {-1, 1, 1}})
      openings_.push_back({middle * side, glm::normalize(area) * side, glm::length(area)});
    from = to;
  }
}

float CabinLight::at(glm::vec3 place, glm::vec3 normal) const {
  // This stands for the light that has bounced inside the cabin.
  constexpr float bounced = 0.3F;
  float form_factor = 0;
  for (const Opening& opening : openings_) {
    const glm::vec3 offset = opening.middle - place;
    const float squared_m2 = glm::dot(offset, offset) + 1e-4F;
    form_factor += opening.area_m2 * std::max(glm::dot(offset, normal), 0.0F) *
                   std::abs(glm::dot(offset, opening.inwards)) /
                   (squared_m2 * (glm::pi<float>() * squared_m2 + opening.area_m2));
  }
  // The doors and the dashboard shade what lies deep between them.
  const float raised = glm::smoothstep(belt_m_ - 0.55F, belt_m_, place.y);
  return std::min(bounced + 1.7F * form_factor, 1.0F) * (0.35F + 0.65F * raised);
}

}  // namespace hairpin::procgen
