#include "scene/cars/instruments.h"

#include <gtest/gtest.h>

#include <cmath>

namespace hairpin::scene {
namespace {

/// Returns the needle's angle, clockwise from straight up. Nothing else on the dial is orange.
float needle_degrees(float rpm, float limiter_rpm = view::nominal_limiter_rpm) {
  view::CarView car;
  car.rpm = rpm;
  car.limiter_rpm = limiter_rpm;
  gfx::DrawList list;
  draw_rev_counter(car, glm::mat4(1), list);
  glm::vec3 sum{};
  for (const gfx::Vertex& vertex : list.stream_vertices) {
    if (vertex.colour.r > 200 && vertex.colour.g > 100 && vertex.colour.b < 100)
      sum += vertex.position;
  }
  return glm::degrees(std::atan2(sum.x, sum.y));
}

TEST(RevCounter, TurnsClockwiseWithTheRevsAndStopsAtItsLastMark) {
  EXPECT_LT(needle_degrees(0), -90);
  EXPECT_NEAR(needle_degrees(4000), 0, 1);
  EXPECT_NEAR(needle_degrees(6000), needle_degrees(8000) / 2, 1);
  EXPECT_NEAR(needle_degrees(8000), -needle_degrees(0), 1);
  EXPECT_EQ(needle_degrees(12000), needle_degrees(8000));
}

TEST(RevCounter, HasRoomForTheCarsOwnLimiter) {
  EXPECT_NEAR(needle_degrees(5500, 9500), 0, 1);
  EXPECT_LT(needle_degrees(9500, 9500), needle_degrees(10'200, 9500));
}

}  // namespace
}  // namespace hairpin::scene
