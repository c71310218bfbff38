#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <new>

#include "core/math/floats.h"
#include "procgen/cars/garage.h"
#include "render/renderer.h"
#include "scene/effects/effects.h"
#include "scene/effects/tick.h"
#include "support/test_stages.h"
#include "support/testing.h"

namespace hairpin::scene {
namespace {

std::size_t& allocations() {
  static std::size_t count = 0;
  return count;
}

/// Simulates a car that slides sideways along a flat stage.
struct SlidingCar {
  explicit SlidingCar(content::Surface surface) : stage(flat_stage(surface)) {
    view::CarView& car = race.cars.emplace_back(view::CarView{
        .position = {0, 0.7F, 0}, .half_size_m = {0.9F, 0.7F, 2}, .velocity = {8, 0, -20}});
    car.wheels.fill({.touching = true, .surface = surface, .speed_m_per_s = 25, .slip_m_per_s = 9});
  }

  void run(int steps, int frames_a_step) {
    for (int step = 0; step < steps; ++step) {
      view::CarView& car = race.cars.front();
      car.position += in_one_tick(car.velocity);
      effects.advance(race, {}, atmosphere);
      list.camera.position = car.position + glm::vec3(0, 2, 30);
      for (int frame = 1; frame <= frames_a_step; ++frame) {
        list.clear();
        effects.draw_marks(list);
        effects.draw_particles(static_cast<float>(frame) / frames_a_step, list);
      }
    }
  }

  content::Stage stage;
  Effects effects{stage, std::array{procgen::load_own_car("kestrel")->make_visuals()},
                  render::scene_settings_for(gfx::Quality::high)};
  view::RaceView race;
  Atmosphere atmosphere;
  gfx::DrawList list;
};

TEST(Effects, HangingPanelsStrikeSparksFromTarmacButNotFromGravel) {
  const auto sparks_on = [](content::Surface surface, Fixed damage) {
    SlidingCar slide(surface);
    slide.race.cars[0].damage.parts.fill(damage);
    slide.run(10, 1);
    return std::ranges::any_of(slide.list.streams, [](const gfx::DrawList::StreamDraw& draw) {
      return draw.material->blend == gfx::Blend::add;
    });
  };
  EXPECT_TRUE(sparks_on(content::Surface::tarmac, 0.85_fx));
  EXPECT_FALSE(sparks_on(content::Surface::tarmac, 0.3_fx));
  EXPECT_FALSE(sparks_on(content::Surface::gravel, 0.85_fx));
}

TEST(Effects, AWetStageSoilsACarSoonerAndDarkerAndAFordWashesSomeOff) {
  SlidingCar dry(content::Surface::gravel), wet(content::Surface::gravel),
      clean(content::Surface::tarmac);
  wet.atmosphere.environment.wetness = 1;
  for (SlidingCar* slide : {&dry, &wet, &clean}) slide->run(10 * ticks_per_second, 0);
  const glm::vec4 dust = dry.effects.dirt(0), mud = wet.effects.dirt(0);
  EXPECT_EQ(clean.effects.dirt(0).a, 0);
  EXPECT_GT(dust.a, 0.1F);
  EXPECT_GT(mud.a, 1.5F * dust.a);
  EXPECT_LT(mud.g, 0.7F * dust.g);
  for (view::WheelView& wheel : wet.race.cars[0].wheels)
    wheel.surface = content::Surface::shallow_water;
  wet.run(ticks_per_second, 0);
  EXPECT_THAT(wet.effects.dirt(0).a / mud.a, testing::FloatNear(0.7F, 0.2F));
}

TEST(WaterSheet, RisesAboveTheRoofAndIsGoneInASecond) {
  WaterSheet sheet;
  const gfx::Material water = WaterSheet::material();
  gfx::DrawList list;
  for (int tick = 0; tick < 15; ++tick)
    sheet.advance({.carried = {0, 0, -15}, .outwards = {8, 0, 0}});
  sheet.draw(water, 1, list);
  EXPECT_TRUE(std::ranges::any_of(
      list.stream_vertices, [](const gfx::Vertex& corner) { return corner.position.y > 1.6F; }));
  list.clear();
  for (int tick = 0; tick < ticks_per_second; ++tick) sheet.advance({});
  sheet.draw(water, 1, list);
  EXPECT_TRUE(list.stream_vertices.empty());
}

TEST(Effects, RainBurstsOnTheRoofOfACarThatStands) {
  const auto corners_over_roof = [](float rain) {
    SlidingCar parked(content::Surface::tarmac);
    parked.race.cars[0] = {.position = {0, 0.7F, 0}, .half_size_m = {0.9F, 0.7F, 2}};
    parked.atmosphere.rain = rain;
    parked.run(10, 1);
    return std::ranges::count_if(parked.list.stream_vertices, [](const gfx::Vertex& corner) {
      return corner.position.y > 1.3F && std::abs(corner.position.z) < 1;
    });
  };
  EXPECT_EQ(corners_over_roof(0), 0);
  EXPECT_GT(corners_over_roof(1), 12);
}

TEST(Effects, ASlideLooksTheSameAtAnyFrameRateAndAllocatesNothing) {
  SlidingCar slow(content::Surface::gravel);
  SlidingCar fast(content::Surface::gravel);
  slow.list.stream_vertices.reserve(20'000);
  slow.list.streams.reserve(16);
  const std::size_t before = allocations();
  slow.run(60, 1);
  EXPECT_EQ(allocations(), before);

  fast.run(60, 6);
  ASSERT_GT(allocations(), before) << "an empty list must grow, so the count is not working";
  ASSERT_GT(slow.list.stream_vertices.size(), 600);
  EXPECT_TRUE(std::ranges::equal(slow.list.stream_vertices, fast.list.stream_vertices, {},
                                 &gfx::Vertex::position, &gfx::Vertex::position));
}

}  // namespace
}  // namespace hairpin::scene

// NOLINTBEGIN(*-no-malloc, *-owning-memory): these are the allocator.
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++hairpin::scene::allocations();
  return std::malloc(bytes);
}
void* operator new(std::size_t bytes) { return operator new(bytes, std::nothrow); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
// NOLINTEND(*-no-malloc, *-owning-memory)
