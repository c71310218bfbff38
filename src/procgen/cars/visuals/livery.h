#pragma once

#include <glm/glm.hpp>

#include <array>
#include <string>

#include "content/car/damage.h"
#include "gfx/image.h"
#include "procgen/cars/visuals/body_shape.h"

namespace hairpin::procgen {

/// A point on the body's skin, in body space.
struct SkinPoint {
  glm::vec3 position, normal;
  float column;  ///< It is counted from the middle of the floor, up either side.
};

/// The signed distance from a point to the nearest window, and which window that is.
struct WindowGap {
  float metres;
  content::CarPart car_part;
};
[[nodiscard]] WindowGap nearest_window(const BodyShape& body, const SkinPoint& point);

/// Returns the centre of the right-hand lamp at the front or the rear, as seen from that end.
[[nodiscard]] glm::vec2 lamp_middle(const BodyShape& body, bool front);

/// Paints a body: its colours and lettering, then its lamps, grilles, seams and openings.
class Livery {
 public:
  /// `car` is an entry of assets/cars/garage.toml. Borrows the body.
  Livery(const TomlValue& car, const BodyShape& body);

  /// The alpha is a `TextureAlpha::gloss_mask`, which is 0 in an opening.
  [[nodiscard]] Rgba at(const SkinPoint& point) const;
  [[nodiscard]] glm::vec3 colour(int which) const { return colours_[which]; }
  [[nodiscard]] const gfx::Image& sponsor() const { return sponsor_; }

 private:
  struct Coat;

  void paint_pattern(Coat& coat, const SkinPoint& point) const;
  void paint_side(Coat& coat, const SkinPoint& point) const;
  void paint_top(Coat& coat, const SkinPoint& point) const;
  void paint_floor(Coat& coat, const SkinPoint& point) const;
  void paint_nose(Coat& coat, const SkinPoint& point) const;
  void paint_tail(Coat& coat, const SkinPoint& point) const;

  const BodyShape& body_;
  std::string pattern_;
  std::array<glm::vec3, 3> colours_{};
  bool numbered_;
  gfx::Image number_, sponsor_, series_, plate_;
};

}  // namespace hairpin::procgen
