#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "app/application.h"
#include "app/cli/commands.h"
#include "app/cli/offscreen.h"
#include "app/cli/shader_warmup.h"
#include "app/console.h"
#include "app/from_options.h"
#include "core/io/memory_storage.h"
#include "core/jobs.h"
#include "platform/native/process.h"
#include "render/renderer.h"
#include "sim/step.h"

namespace hairpin::app {

namespace {

constexpr int frames_per_second = std::chrono::seconds(1) / game::longest_step;
constexpr int usual_frames = 12 * frames_per_second;
/// In six frames every face of a reflection probe is redrawn.
constexpr int max_profiled_frames = 6;

double milliseconds_of(const auto& work) {
  const auto begun = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - begun)
      .count();
}

/// Has the autopilot drive the whole stage, and returns the car-seconds that were simulated.
double simulate(const content::Stage& stage, const sim::RaceSetup& race) {
  constexpr int max_cs = 600 * content::cs_per_s;
  sim::State state = sim::starting_state(stage, race);
  std::vector<std::unique_ptr<ai::Driver>> drivers;
  while (drivers.size() < state.cars.size())
    drivers.push_back(ai::make_autopilot(stage, race, static_cast<int>(drivers.size())));
  std::vector<sim::Controls> controls(drivers.size());
  content::Events events;
  while (state.cars[0].progress.is_running() && state.time_cs() < max_cs) {
    std::ranges::transform(drivers, controls.begin(),
                           [&](const auto& driver) { return driver->drive(state); });
    sim::step(stage, race, state, controls, events);
  }
  return content::seconds_of_cs(state.time_cs() + sim::countdown_cs) * drivers.size();
}

double car_seconds_per_cpu_second(const content::Stage& stage, const sim::RaceSetup& race) {
  // One run is over in a few milliseconds, too soon to be timed well.
  constexpr int runs = 50;
  double car_seconds = 0;
  const double begun_s = platform::processor_seconds();
  for (int run = 0; run < runs; ++run) car_seconds += simulate(stage, race);
  return car_seconds / (platform::processor_seconds() - begun_s);
}

/// Returns the milliseconds that sound synthesis adds to startup, and the fraction of a core that
/// mixing takes.
std::pair<double, double> measure_sound(const Options& options) {
  constexpr int mixed_s = 30;
  game::RaceSession race_session = race_session_from_options(options);
  std::optional<AudioSystem> audio_system;
  const double bank_ms = milliseconds_of(
      [&] { audio_system.emplace().begin(race_session.race, race_session.cars, true); });
  scene::CameraRig rig(*race_session.stage, {}, view::CameraKind::bumper);
  const int steps_per_second = race_session.race.setup().time_step().per_second();
  std::vector<std::int16_t> samples(2 * output_rate_hz / steps_per_second);
  double mixing_ms = 0;
  race_session.race.start();
  for (int step = 0; step < mixed_s * steps_per_second; ++step) {
    race_session.race.step();
    mixing_ms += milliseconds_of([&] {
      audio_system->follow(rig);
      audio_system->render(samples);
    });
  }
  return {bank_ms, mixing_ms / 1000 / mixed_s};
}

/// Returns each render pass's mean time. Timing them slows a frame, so these frames are extra.
Json measure_passes(Application& app, render::Renderer& renderer, glm::ivec2 size, int frames) {
  std::vector<render::PassTime> totals;
  for (int frame = 0; frame < frames; ++frame) {
    static_cast<void>(app.frame(game::longest_step, {}));
    for (const auto& [name, ms] : renderer.profile(app.picture(), size.x, size.y))
      render::add_pass_time(totals, name, ms);
  }
  Json passes = Json::array();
  for (const auto& [name, ms] : totals)
    passes.push_back({{"name", name}, {"ms", rounded(ms / frames)}});
  return passes;
}

}  // namespace

int run_bench(const Options& options) {
  const glm::ivec2 size = options.picture_size();
  const auto window = open_offscreen(size.x, size.y);
  const gfx::Quality quality =
      std::min(options.quality.value_or(render::first_quality()), render::highest_quality());
  render::Renderer renderer(quality);
  Options driven = options;
  driven.driver = DriverKind::autopilot;
  driven.quality = quality;
  driven.render_scale_percent = options.render_scale_percent.value_or(100);
  MemoryStorage storage;
  std::optional<Application> app;
  render::FrameStats peak;
  std::vector<double> scene_ms;
  const auto draw_frame = [&] {
    std::span<const gfx::DrawList> picture;
    scene_ms.push_back(milliseconds_of([&] {
      static_cast<void>(app->frame(game::longest_step, {}));
      picture = app->picture();
    }));
    renderer.scale_percent = app->render_scale_percent();
    const render::FrameStats counts = renderer.present(picture, size.x, size.y);
    render::Renderer::finish();
    peak = {std::max(peak.draws, counts.draws), std::max(peak.triangles, counts.triangles)};
  };

  const double load_ms = milliseconds_of([&] {
    app.emplace(driven, storage, 0).resize(size);
    warm_up_shaders_until(run_async([&] { app->open_on_stage(); }), renderer);
    warm_up_shaders_while_loading(*app, renderer, [&](std::span<const gfx::DrawList> picture) {
      renderer.present(picture, size.x, size.y);
    });
    for (draw_frame(); app->is_loading();) draw_frame();
  });
  const int measured_frames = options.frames.value_or(usual_frames);
  // The frames before the start compile the last shaders.
  const int warmup_cs =
      std::clamp(measured_frames, 3, frames_per_second) * content::cs_per_s / frames_per_second;
  while (app->race()->state().time_cs() < -warmup_cs)
    static_cast<void>(app->frame(game::longest_step, {}));
  while (app->race()->state().step < 0) draw_frame();
  scene_ms.clear();
  std::vector<double> frames_ms(measured_frames);
  for (double& frame_ms : frames_ms) {
    frame_ms = milliseconds_of(draw_frame);
    app->measure_frame({.interval_s = frame_ms / 1000, .work_s = frame_ms / 1000});
  }
  std::ranges::sort(frames_ms);
  std::ranges::sort(scene_ms);
  const Json passes =
      measure_passes(*app, renderer, size, std::min(measured_frames, max_profiled_frames));

  const long peak_mb = platform::peak_memory_mb();
  const auto [bank_ms, mixing_fraction] = measure_sound(driven);
  const Json figures{
      {"quality", name_of(quality)},
      {"render_scale", renderer.scale_percent},
      {"frame_ms_median", rounded(frames_ms[measured_frames / 2])},
      {"frame_ms_p99", rounded(frames_ms[measured_frames * 99 / 100])},
      {"scene_ms_median", rounded(scene_ms[measured_frames / 2])},
      {"passes", passes},
      {"most_draws", peak.draws},
      {"most_triangles", peak.triangles},
      {"texture_mb", renderer.texture_bytes() >> 20},
      {"load_ms", std::lround(load_ms)},
      {"car_seconds_per_cpu_second",
       std::lround(car_seconds_per_cpu_second(app->race()->stage(), app->race()->setup()))},
      {"sound_bank_ms", std::lround(bank_ms)},
      {"mixing_percent", rounded(mixing_fraction * 100)},
      {"peak_mb", peak_mb}};
  if (options.json) {
    print_json(figures);
    return 0;
  }
  for (const auto& figure : figures.items()) {
    if (figure.key() != "passes") fmt::print("{:<28}{}\n", figure.key(), figure.value().dump());
  }
  for (const Json& pass : passes)
    fmt::print("{:<28}{}\n", pass["name"].get<std::string>() + " pass, ms", pass["ms"].dump());
  return 0;
}

}  // namespace hairpin::app
