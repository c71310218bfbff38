#include <glm/glm.hpp>

#include "scene/sky/atmosphere.h"
#include "scene/sky/precipitation.h"
#include "support/test_stages.h"
#include "support/testing.h"

namespace hairpin::scene {
namespace {

TEST(Atmosphere, NightNeedsLampsAndWeatherChangesAlongTheStage) {
  const content::Surroundings finland{.sky = content::sky_of(content::Country::from_id("finland"))};
  EXPECT_EQ(atmosphere_at(finland, {12_fx, 12_fx}, 0, 0).environment.darkness, 0);
  EXPECT_EQ(atmosphere_at(finland, {23_fx, 23_fx}, 0, 0).environment.darkness, 1);
  const content::Conditions worsening{12_fx, 15_fx, content::Weather::clear,
                                      content::Weather::storm};
  EXPECT_EQ(atmosphere_at(finland, worsening, 0.19F, 0).rain, 0);
  EXPECT_NEAR(atmosphere_at(finland, worsening, 0.58F, 0).rain, 0.5, 0.01);
  EXPECT_GT(atmosphere_at(finland, worsening, 1, 0).environment.fog_per_m,
            10 * atmosphere_at(finland, worsening, 0, 0).environment.fog_per_m);
}

TEST(Precipitation, NothingFallsUnderARoof) {
  const auto drops_seen_from = [](float height_m) {
    gfx::DrawList list{.camera = {.position = {0, height_m, 0}}};
    Precipitation().draw({.snow = 1}, flat_stage(content::Surface::gravel).ground, {}, list);
    return list.stream_vertices.size();
  };
  EXPECT_GT(drops_seen_from(2), 1000);
  EXPECT_EQ(drops_seen_from(-10), 0);
}

}  // namespace
}  // namespace hairpin::scene
