#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <vector>

#include "content/car/damage.h"
#include "core/math/floats.h"

namespace hairpin::scene {

/// A logged hit in floats, in the car's space.
struct HitPlace {
  HitPlace(const content::Hit& hit, glm::vec3 half_size_m)
      : strength(hit.strength / 255.0F),
        is_round(hit.shape == content::Hit::Shape::round),
        radius_m(std::max(hit.radius / to_float(content::Hit::radius_units_per_m), 0.25F)),
        normal(unpacked(hit.normal) / 127.0F),
        axis(unpacked(hit.up) / 127.0F),
        // The bodywork lies a little inside the box that was hit.
        contact(glm::clamp(unpacked(hit.point) / to_float(content::Hit::point_units_per_m),
                           -half_size_m, half_size_m) +
                normal * 0.12F) {}

  [[nodiscard]] static std::vector<HitPlace> all_of(const content::HitLog& hits,
                                                    glm::vec3 half_size_m) {
    std::vector<HitPlace> places;
    for (const content::Hit& hit : hits) places.emplace_back(hit, half_size_m);
    return places;
  }

  /// Returns how far into the car a point is, along the push.
  [[nodiscard]] float behind_m(glm::vec3 point) const { return glm::dot(point - contact, normal); }
  /// Returns the distance of a point from the line of the push, or from a round obstacle's axis.
  [[nodiscard]] float aside_m(glm::vec3 point) const {
    const glm::vec3 line = is_round ? axis : normal;
    return glm::length(point - contact - line * glm::dot(point - contact, line));
  }

  float strength;
  bool is_round;
  float radius_m;
  glm::vec3 normal, axis, contact;

 private:
  static glm::vec3 unpacked(const content::Hit::PackedVector& triple) {
    return {triple[0], triple[1], triple[2]};
  }
};

}  // namespace hairpin::scene
