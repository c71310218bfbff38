// Measures the hot paths and how they scale. Timings are noisy, so compare rows within one run.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "ai/driver.h"
#include "content/visuals/stage_visuals.h"
#include "core/math/floats.h"
#include "import/content_registry.h"
#include "render/renderer.h"
#include "scene/terrain/scenery.h"
#include "sim/step.h"
#include "support/long_stage.h"
#include "support/test_rig.h"

namespace hairpin {
namespace {

/// Builds a winding forest stage that is about `km` long.
content::Stage stage_of_km(std::int64_t km) {
  return long_stage("finland", "200, four left, 200, four right, 200, five right, 100, five left",
                    km);
}

void build_drivable_part(benchmark::State& timer) {
  while (timer.KeepRunning())
    timer.counters["metres"] = stage_of_km(timer.range()).route.length_m.round();
}
BENCHMARK(build_drivable_part)->ArgName("km")->Arg(2)->Arg(20)->Unit(benchmark::kMillisecond);

/// Simulates a minute of racing, with AI drivers and collisions between the cars.
void race_a_minute(benchmark::State& timer) {
  const content::Stage stage = importer::ContentRegistry().load_stage("circuit-03");
  sim::RaceSetup race = race_on(stage, "works-hatch", static_cast<int>(timer.range()));
  if (timer.range(1) != 0) race = in_simulation(race);
  race.laps = sim::max_laps;
  std::vector<sim::Controls> controls(race.entries.size());
  while (timer.KeepRunning()) {
    sim::State state = sim::starting_state(stage, race);
    std::vector<std::unique_ptr<ai::Driver>> drivers;
    while (drivers.size() < controls.size())
      drivers.push_back(ai::make_autopilot(stage, race, static_cast<int>(drivers.size())));
    for (content::Events events; state.time_cs() < 60 * content::cs_per_s; events.clear()) {
      std::ranges::transform(drivers, controls.begin(),
                             [&](const auto& driver) { return driver->drive(state); });
      sim::step(stage, race, state, controls, events);
    }
  }
  timer.counters["car_seconds"] = {60.0 * static_cast<double>(controls.size()),
                                   benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(race_a_minute)
    ->ArgNames({"cars", "simulation"})
    ->ArgsProduct({{1, 8}, {0, 1}})
    ->Unit(benchmark::kMillisecond);

/// This is the only work in a frame that depends on the size of the whole stage.
void list_scenery(benchmark::State& timer) {
  const content::Stage stage = stage_of_km(timer.range());
  const std::unique_ptr<content::StageVisuals> visuals = stage.make_visuals(stage);
  scene::Scenery scenery(*visuals, render::scene_settings_for(gfx::Quality::low));
  gfx::DrawList list{.viewport{0, 0, 1280, 720}};
  list.camera.position = to_float(stage.route.sample(100_fx).position) + glm::vec3(0, 2, 0);
  while (timer.KeepRunning()) {
    list.clear();
    scenery.cells().prepare(list.camera.position, 1000);
    scenery.draw(list);
  }
}
BENCHMARK(list_scenery)->ArgName("km")->Arg(2)->Arg(20)->Unit(benchmark::kMicrosecond);

void build_cell(benchmark::State& timer) {
  const content::Stage stage = stage_of_km(2);
  const std::unique_ptr<content::StageVisuals> visuals = stage.make_visuals(stage);
  for (std::size_t cell = 0; timer.KeepRunning(); cell += 7)
    benchmark::DoNotOptimize(visuals->build(cell % visuals->cells().size(),
                                            static_cast<content::Detail>(timer.range())));
}
BENCHMARK(build_cell)->ArgName("detail")->DenseRange(0, 2)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace hairpin
