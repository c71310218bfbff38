#pragma once

#include <string_view>

#include "content/figure.h"
#include "content/stage.h"
#include "draw/draw_list.h"
#include "view/car_view.h"

// What the scenes round a car on its stand share. Their models have their origins on the ground,
// and show their +z sides to the camera.

namespace hairpin {

inline constexpr Rgba team_blue{24, 52, 132}, team_yellow{250, 200, 40}, team_white{236, 238, 240};
/// The sun is wherever the stage has it, and may be behind them.
inline constexpr Shading bright_from_any_side = Shading::foliage;

/// A lettered board that faces the camera.
[[nodiscard]] Part lettered(std::string_view text, Rgba ink, Rgba ground, glm::vec3 low,
                            glm::vec2 size_m);

/// Turns what looks along -z to look at the camera, and then by `turn_rad` to the camera's right.
[[nodiscard]] glm::mat4 facing_camera(float turn_rad);
[[nodiscard]] Part facing_figure(const Figure& figure, float turn_rad);

/// Sets things out round a car, as the list's camera sees it.
class Staging {
 public:
  /// Borrows all three.
  Staging(const CarView& car, const Ground& ground, DrawList& list);

  /// `place_m` is to the right of the car, above the ground, and behind the car. Each thing rests
  /// on the ground by itself, as a road is never level.
  void put_on_ground(const Model& model, glm::vec3 place_m) const;
  /// The same, above the top of the car's stand.
  void put_on_stand(const Model& model, glm::vec3 place_m) const;

 private:
  [[nodiscard]] glm::vec3 beside_car(glm::vec3 place_m) const;
  void put(const Model& model, glm::vec3 foot) const;

  const CarView& car_;
  const Ground& ground_;
  DrawList& list_;
  glm::quat axes_;
};

}  // namespace hairpin
