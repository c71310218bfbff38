#pragma once

#include <glm/glm.hpp>

#include <span>
#include <vector>

#include "core/io/toml_value.h"

// Polylines with rounded corners, from which every shape of a car is made.

namespace hairpin::procgen {

/// A corner is replaced by a quadratic Bézier curve that starts `rounding_m` before it, or as far
/// before it as there is room.
struct RoundedCorner {
  glm::vec3 point{};
  float rounding_m = 0;
};

/// Samples an open polyline. Polylines with the same number of corners get matching samples.
[[nodiscard]] std::vector<glm::vec3> sample_evenly(std::span<const RoundedCorner> corners,
                                                   int straight_steps, int corner_steps);

/// Samples a polyline with as few points as stay within `tolerance_m` of it.
[[nodiscard]] std::vector<glm::vec3> sample_within(std::span<const RoundedCorner> corners,
                                                   bool closed, float tolerance_m);

/// Reads a list of up to four lengths in millimetres, as metres. Missing ones are `otherwise`'s.
[[nodiscard]] glm::vec4 read_mm(const TomlValue& list, glm::vec4 otherwise = {});
/// Reads the length `key` of a table in millimetres, as metres.
[[nodiscard]] float read_mm(const TomlValue& table, std::string_view key, float otherwise_m);
/// Reads a list of [a, b] or [a, b, rounding], in millimetres.
[[nodiscard]] std::vector<RoundedCorner> read_corners(const TomlValue& list, float rounding_m = 0);

/// A closed plane shape.
class Outline {
 public:
  Outline() = default;
  explicit Outline(std::vector<RoundedCorner> corners);
  [[nodiscard]] static Outline box(glm::vec2 low, glm::vec2 high, float rounding_m = 0);
  [[nodiscard]] static Outline circle(glm::vec2 centre, float radius_m);
  /// Reads a table that has `box`, `circle` or `points`.
  [[nodiscard]] static Outline read(const TomlValue& table);

  [[nodiscard]] std::vector<glm::vec2> polygon(float tolerance_m) const;
  /// Returns the signed distance to the outline, which is negative inside it.
  [[nodiscard]] float distance_m(glm::vec2 point) const;
  /// Returns whether the bounding box is within `margin_m` of a point.
  [[nodiscard]] bool is_near(glm::vec2 point, float margin_m) const {
    return point.x > low_.x - margin_m && point.x < high_.x + margin_m &&
           point.y > low_.y - margin_m && point.y < high_.y + margin_m;
  }
  [[nodiscard]] glm::vec2 low() const { return low_; }
  [[nodiscard]] glm::vec2 high() const { return high_; }
  [[nodiscard]] glm::vec2 middle() const { return (low_ + high_) / 2.0F; }
  [[nodiscard]] std::span<const glm::vec2> fine_polygon() const { return polygon_; }

 private:
  std::vector<RoundedCorner> corners_;
  float radius_m_ = 0;  ///< Above 0 for a circle, which has no corners.
  std::vector<glm::vec2> polygon_;
  glm::vec2 low_{}, high_{};
};

[[nodiscard]] inline float cross_2d(glm::vec2 a, glm::vec2 b) { return a.x * b.y - a.y * b.x; }
[[nodiscard]] bool polygon_contains(std::span<const glm::vec2> polygon, glm::vec2 point);

/// Returns the squared distance from a point to the segment from `from` to `to`.
template <class Vector>
[[nodiscard]] float squared_distance_to_segment(Vector point, Vector from, Vector to) {
  const Vector along = to - from;
  const float fraction = glm::dot(point - from, along) / (glm::dot(along, along) + 1e-12F);
  const Vector offset = point - from - along * glm::clamp(fraction, 0.0F, 1.0F);
  return glm::dot(offset, offset);
}

/// Returns the number of sides of a polygon that stays within `tolerance_m` of a circle. It is
/// even.
[[nodiscard]] int sides_within(float radius_m, float tolerance_m);

}  // namespace hairpin::procgen
