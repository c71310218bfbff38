#include "scene/cameras/free_camera.h"

#include "core/math/floats.h"
#include "support/test_stages.h"
#include "support/testing.h"

namespace hairpin::scene {
namespace {

view::CarView photographed_car() {
  return {.position = {0, 0.7F, 0}, .half_size_m = {0.9F, 0.7F, 2}};
}

RC_GTEST_PROP(FreeCamera, StaysAboveTheGroundAndNearTheCar, (bool flies)) {
  static const content::Stage valley =
      profiled_stage(content::Surface::gravel, [](Fixed at_m) { return abs(at_m) / 2; });
  FreeCamera camera(valley.ground, photographed_car(), {0, 2, 6});
  if (flies) camera.set_mode(FreeCamera::Mode::fly);
  for (int moves = 0; moves < 12; ++moves) {
    camera.turn(glm::vec2(to_float(any_vec3(2_fx))));
    camera.move(to_float(any_vec3(40_fx)));
    const glm::vec3 place = camera.camera(1).position;
    const auto ground = valley.ground.at(to_fixed(place));
    RC_ASSERT(ground.has_value());
    RC_ASSERT(place.y > to_float(ground->height_m) + 0.2F);
    RC_ASSERT(std::hypot(place.x, place.z) < FreeCamera::max_range_m + 0.01F);
  }
}

TEST(FreeCamera, OrbitsTheCarFocusesOnItAndCannotEnterIt) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  const view::CarView car = photographed_car();
  FreeCamera camera(stage.ground, car, {0, 0.7F, 8});
  EXPECT_NEAR(camera.subject_depth_m(), 6.4, 0.1);
  camera.turn({-glm::radians(90.0F), 0});
  EXPECT_LT(glm::distance(camera.camera(1).position, {8, 0.7F, 0}), 0.01);
  EXPECT_LT(glm::distance(camera.camera(1).forward(), {-1, 0, 0}), 0.01);
  for (int strides = 0; strides < 20; ++strides) camera.move({0, 0, 1});
  EXPECT_GT(camera.camera(1).position.x, car.half_size_m.x);

  EXPECT_GT(FreeCamera(stage.ground, car, car.position).distance_m(), 4) << "from the cockpit";
}

}  // namespace
}  // namespace hairpin::scene
