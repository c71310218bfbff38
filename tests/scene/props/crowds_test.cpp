#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/math/floats.h"
#include "import/content_registry.h"
#include "scene/effects/tick.h"
#include "scene/props/crowds.h"
#include "support/testing.h"

namespace hairpin::scene {
namespace {

/// One marshal stands at the origin and faces -z.
struct LoneMarshal {
  /// Keeps a car at one place for a while, and returns the marshal's legs as they are then drawn.
  gfx::Instance after(int seconds, glm::vec3 position, glm::vec3 velocity) {
    const std::array cars{view::CarView{.position = position, .velocity = velocity}};
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) crowds.advance(cars);
    list.clear();
    list.viewport = {0, 0, 320, 180};
    list.camera = gfx::look_at({0, 1, -10}, {0, 1, 0}, 50);
    crowds.draw(1, 0, OcclusionBuffer(), list);
    return list.instances.at(0);
  }

  Crowds crowds{std::array{content::Crowd{
                    {{.refuge = {0, 0, 2}, .role = content::Spectator::Role::marshal}}}},
                {}};
  gfx::DrawList list;
};

TEST(Crowds, PeopleTurnToFollowACar) {
  LoneMarshal marshal;
  EXPECT_GT(marshal.after(1, {-30, 0, -10}, {20, 0, 0}).heading_rad, 0.6F);
  EXPECT_LT(marshal.after(2, {30, 0, -10}, {20, 0, 0}).heading_rad, -0.6F);
  EXPECT_NEAR(marshal.after(5, {400, 0, -10}, {20, 0, 0}).heading_rad, 0, 0.1F);
}

TEST(Crowds, PeopleRunFromACarThatComesAtThemAndThenReturn) {
  LoneMarshal marshal;
  EXPECT_EQ(marshal.after(1, {-12, 0, -12}, {20, 0, 0}).position.z, 0);
  EXPECT_EQ(marshal.after(1, {-12, 0, -12}, {14, 0, 14}).position.z, 2);
  EXPECT_EQ(marshal.after(4, {400, 0, -12}, {20, 0, 0}).position.z, 0);
}

TEST(CrowdsSlow, CrowdsAreLargeAndStandOnTheGroundOffTheRoad) {
  const content::Stage stage = importer::ContentRegistry().load_stage("finland-01");
  const auto visuals = stage.make_visuals(stage);
  const std::size_t taped = visuals->surroundings().crowds.size();
  visuals->refine_plants();
  EXPECT_GT(visuals->surroundings().crowds.size(), taped + 3);
  std::size_t largest = 0;
  for (const content::Crowd& crowd : visuals->surroundings().crowds) {
    largest = std::max(largest, crowd.people.size());
    // A lone marshal closes a side road.
    if (crowd.people.front().role == content::Spectator::Role::marshal) continue;
    for (const content::Spectator& person : crowd.people) {
      const Vec3 refuge = to_fixed(person.refuge);
      const auto ground = stage.ground.under(refuge, 3_fx);
      ASSERT_TRUE(ground);
      EXPECT_NEAR(to_float(ground->height_m), person.refuge.y, 0.6F);
      const auto is_under = [&](const content::RoutePoint& point) {
        return distance(flat(point.position), flat(refuge)) < point.width_m / 2 + 1_fx;
      };
      EXPECT_TRUE(std::ranges::none_of(stage.route.points, is_under));
    }
  }
  EXPECT_GT(largest, 80);
}

}  // namespace
}  // namespace hairpin::scene
