#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "audio/race_sound.h"
#include "core/io/toml_value.h"
#include "procgen/sounds/built_in_sounds.h"
#include "procgen/sounds/synth.h"
#include "support/spectrum.h"
#include "support/test_stages.h"
#include "support/testing.h"

namespace hairpin::audio {
namespace {

using Recording = std::vector<std::int16_t>;

const content::SoundBank& built_in_bank() {
  static const content::SoundBank bank = procgen::synthesise_bank();
  return bank;
}

/// Returns the RMS level of one channel in dB below full scale.
double decibels(std::span<const std::int16_t> samples, std::size_t channel = 0) {
  double power = 1e-3;
  for (std::size_t index = channel; index < samples.size(); index += 2)
    power += std::pow(samples[index], 2);
  return 10 * std::log10(power * 2 / samples.size()) - 90.3;
}

/// Returns what is above about 2 kHz, by taking differences.
Recording treble_of(Recording samples) {
  for (int pass = 0; pass < 2; ++pass) {
    for (std::size_t index = 0; index + 2 < samples.size(); ++index)
      samples[index] = static_cast<std::int16_t>((samples[index + 2] - samples[index]) / 2);
    samples.resize(samples.size() - 2);
  }
  return samples;
}

/// Returns the level of each 10 ms, quietest first.
std::vector<double> short_levels(const Recording& samples) {
  constexpr std::size_t window = 2 * output_rate_hz / 100;
  std::vector<double> levels;
  for (std::size_t first = 0; first + window <= samples.size(); first += window)
    levels.push_back(decibels(std::span(samples).subspan(first, window)));
  std::ranges::sort(levels);
  return levels;
}

/// Listens from behind one car, which drives along a straight road at 130 km/h.
struct Drive {
  explicit Drive(content::Surface surface = content::Surface::tarmac,
                 const std::string& engine = "works-hatch")
      : stage(flat_stage(surface)) {
    sound.set_cars(built_in_bank(), std::array{procgen::engine_sounds_of(engine, true)});
    car.wheels.fill({.touching = true, .surface = surface});
    stage.build_indexes();
  }

  /// Returns what is heard in that many steps of 40 ms.
  Recording listen(int steps) {
    constexpr std::size_t step_samples = 2 * output_rate_hz / 25;
    Recording samples(steps * step_samples);
    for (int step = 0; step < steps; ++step) {
      car.position += car.velocity / 25.0F;
      car.at_m = -car.position.z;
      for (view::WheelView& wheel : car.wheels) wheel.speed_m_per_s = -car.velocity.z;
      const glm::vec3 place = car.position + (inside ? glm::vec3() : camera_offset);
      sound.follow(race, stage,
                   std::array{view::Listener{
                       .inside = inside, .position = place, .velocity = car.velocity}});
      race.events.clear();
      sound.render(std::span(samples).subspan(step * step_samples, step_samples));
    }
    return samples;
  }
  Recording settled(int steps = 10) {
    listen(8);
    return listen(steps);
  }
  void switch_off() { sound.set_cars(built_in_bank(), std::array{silent_engine()}); }
  static std::shared_ptr<const content::EngineSounds> silent_engine() {
    return std::make_shared<const content::EngineSounds>(
        content::EngineSounds{.recorded = content::RecordedEngine()});
  }

  content::Stage stage;
  RaceSound sound;
  view::RaceView race{.cars{{.position{0, 0.7F, 0},
                             .half_size_m{0.9F, 0.7F, 2},
                             .velocity{0, 0, -36},
                             .throttle = 1,
                             .engine_load = 1,
                             .gear = 5,
                             .rpm = 6000,
                             .speedometer_km_per_h = 130}}};
  view::CarView& car = race.cars[0];
  glm::vec3 camera_offset{0, 1.5F, 6.5F};
  bool inside = false;
};

TEST(Crashes, At130KmPerHourAreTenDecibelsAboveCruisingAndDoNotClip) {
  using enum content::Event::Kind;
  for (const auto& [inside, kind, strength] : {std::tuple{false, hit, 1_fx},
                                               {true, hit, 1_fx},
                                               {false, hit, 0.35_fx},
                                               {false, roll, 0.35_fx}}) {
    Drive drive(content::Surface::gravel);
    drive.inside = inside;
    const double cruising_db = decibels(drive.settled());
    drive.race.events = {{.kind = kind, .strength = strength}};
    const Recording crash = drive.listen(10);
    EXPECT_GT(decibels(crash), cruising_db + 10);
    EXPECT_LT(std::ranges::max(crash), 31'000);
    EXPECT_GT(std::ranges::min(crash), -31'000);
  }
}

TEST(Engines, EachClassFiresAtItsRevsAtASimilarLevel) {
  const TomlValue engines = TomlValue::from_asset("cars/engines.toml");
  Drive drive;
  for (const std::string& name : engines.keys()) {
    drive.sound.set_cars(built_in_bank(), std::array{procgen::engine_sounds_of(name, false)});
    const Recording samples = drive.settled(3);
    const double firing_hz = 6000.0 / 120 * engines[name]["beats"].items().size();
    EXPECT_GT(level_at(samples, firing_hz), 3 * level_at(samples, firing_hz + 25)) << name;
    EXPECT_NEAR(decibels(samples), -24, 3.5) << name;
  }
}

TEST(Engines, AreLouderAndBrighterUnderLoadAndDullerInside) {
  Drive drive;
  drive.car.velocity = {};
  const Recording pulling = drive.settled();
  drive.inside = true;
  EXPECT_LT(level_at(drive.settled(), 1000), level_at(pulling, 1000) / 1.5);
  drive.inside = false;
  drive.car.throttle = drive.car.engine_load = 0;
  drive.listen(60);
  const Recording coasting = drive.listen(10);
  EXPECT_GT(decibels(pulling), decibels(coasting) + 4);
  EXPECT_GT(level_at(pulling, 1000), 3 * level_at(coasting, 1000));
}

TEST(Engines, TheNoteWaversOnGravelAndHoldsOnTarmac) {
  const auto steadiness = [](content::Surface surface) {
    Drive drive(surface);
    return level_at(drive.settled(40), 400);
  };
  EXPECT_GT(steadiness(content::Surface::tarmac), 2 * steadiness(content::Surface::gravel));
}

TEST(Engines, ASickOneMissesACylinder) {
  Drive drive;
  // One cylinder in four fires 50 times a second at 6,000 rpm, and the pipe rings at thrice that.
  const double healthy = level_at(drive.settled(), 150);
  drive.car.damage.parts[index_of(content::CarPart::electrics)] = 0.9_fx;
  EXPECT_GT(level_at(drive.settled(), 150), 2 * healthy);
}

TEST(Chassis, GravelIsSingleStonesAndNotASteadyHiss) {
  Drive drive(content::Surface::gravel);
  drive.switch_off();
  const std::vector<double> levels = short_levels(treble_of(drive.settled(50)));
  EXPECT_GT(levels[levels.size() * 97 / 100], levels[levels.size() / 4] + 8);
}

TEST(Chassis, AFlatTyreSlapsOnceATurnOnItsOwnSide) {
  Drive drive;
  drive.switch_off();
  drive.car.velocity.z = -20.1F;
  drive.car.wheels[1].punctured = true;
  const Recording samples = drive.settled(25);
  EXPECT_GT(decibels(samples, 1), decibels(samples, 0) + 2);
  // The level rises and falls ten times a second, because the tyre is 2.01 m round.
  Recording envelope(samples.size());
  for (std::size_t index = 0; index < samples.size(); index += 2)
    envelope[index] = static_cast<std::int16_t>(std::abs(samples[index + 1]));
  EXPECT_GT(level_at(envelope, 10), 4 * level_at(envelope, 7));
}

TEST(Chassis, ABushAndAKnockAreHeardOnTheirSide) {
  Drive drive;
  drive.switch_off();
  const Recording plain = drive.settled();
  drive.car.wheels[2].travel_m = 0.11F;
  const Recording knock = drive.listen(3);
  EXPECT_GT(decibels(knock, 0), decibels(knock, 1) + 2);
  drive.stage.obstacles = {{content::Obstacle::Shape::box,
                            content::Obstacle::Kind::soft,
                            {1.2_fx, 0_fx, -60_fx},
                            1.5_fx,
                            50_fx,
                            0.6_fx}};
  drive.stage.build_indexes();
  const Recording hedge = treble_of(drive.settled());
  EXPECT_GT(decibels(hedge, 1), decibels(treble_of(plain), 1) + 10);
  EXPECT_GT(decibels(hedge, 1), decibels(hedge, 0) + 6);
}

TEST(Place, AWallEchoesOnItsSideAfterTheTimeThatSoundTakes) {
  content::Stage stage = flat_stage(content::Surface::tarmac);
  stage.walls = {
      {.a{6_fx, 50_fx}, .b{6_fx, -50_fx}, .top_m = 4_fx, .kind = content::wall_kinds::stone}};
  stage.build_indexes();
  const Acoustics acoustics = acoustics_round({.position{0, 1, 0}}, stage, 0);
  EXPECT_EQ(acoustics.sides[0].gain, 0);

  Mixer mixer;
  mixer.set_acoustics({.sides = acoustics.sides});
  Recording samples(2 * output_rate_hz / 2);
  mixer.render(samples);
  const AudioClip click{{0, 0, 1, 0, 0}, output_rate_hz};
  mixer.play(click, {.volume = 0.5F, .pan = -1, .send = 1});
  mixer.render(samples);
  const auto loudest = [&](std::size_t channel) {
    std::size_t best = channel;
    for (std::size_t index = channel; index < samples.size(); index += 2)
      best = samples[index] > samples[best] ? index : best;
    return static_cast<double>(best - channel) / 2 / output_rate_hz;
  };
  EXPECT_NEAR(loudest(1) - loudest(0), 12 / 343.0, 1e-3);
}

TEST(Place, ATunnelAndAValleyRingOnAfterABangAndAPlainDoesNot) {
  const auto tail_db = [](const content::Stage& stage) {
    Mixer mixer;
    mixer.set_acoustics(acoustics_round({.position{0, 1000, -1000}}, stage, 1000));
    Recording samples(2 * output_rate_hz / 2);
    mixer.render(samples);
    mixer.play(built_in_bank().backfires[0], {.send = 1});
    for (int half_seconds = 0; half_seconds < 2; ++half_seconds) mixer.render(samples);
    return decibels(samples);
  };
  content::Stage plain = flat_stage(content::Surface::tarmac);
  plain.build_indexes();
  content::Stage hillside = plain;
  for (content::RoutePoint& point : hillside.route.points) point.position.y = point.at_m / 12;
  content::Stage tunnel = plain;
  tunnel.tunnels_m = {{900_fx, 1100_fx}};
  EXPECT_GT(tail_db(hillside), tail_db(plain) + 10);
  EXPECT_GT(tail_db(tunnel), tail_db(plain) + 10);
}

TEST(Place, ACrowdAndTreesPassOnTheirOwnSides) {
  Drive drive;
  drive.switch_off();
  for (int person = 0; person < 20; ++person)
    drive.stage.spectators.push_back({-9_fx, 0_fx, Fixed(-40 - person)});
  for (int tree = 0; tree < 8; ++tree)
    drive.stage.obstacles.push_back(
        {.foot{5_fx, 0_fx, Fixed(-180 - 6 * tree)}, .height_m = 9_fx, .half_length_m = 0.3_fx});
  drive.stage.build_indexes();
  drive.listen(30);
  const Recording crowd = drive.listen(15);
  EXPECT_GT(decibels(crowd, 0), decibels(crowd, 1) + 5);
  drive.listen(85);
  const Recording trees = treble_of(drive.listen(25));
  EXPECT_GT(decibels(trees, 1), decibels(trees, 0) + 5);
}

TEST(Place, BirdsSingOnTheStartLineUnlessItPours) {
  const auto liveliness_db = [](content::Weather weather) {
    Drive drive;
    drive.switch_off();
    drive.car.velocity = {};
    drive.race.conditions.start_weather = drive.race.conditions.finish_weather = weather;
    const std::vector<double> levels = short_levels(treble_of(drive.settled(60)));
    return levels[levels.size() * 95 / 100] - levels[levels.size() / 10];
  };
  EXPECT_GT(liveliness_db(content::Weather::clear), 10);
  EXPECT_LT(liveliness_db(content::Weather::storm), 10);
}

Recording spoken_tone(float shake) {
  Intercom intercom;
  intercom.shake = shake;
  intercom.say({procgen::synth::as_loop(procgen::synth::tone(1, 4000), 0.05F)}, 1);
  Recording samples;
  std::array<float, Mixer::block_frames> block{};
  for (int count = 0; count < 270; ++count) {
    intercom.generate(block, 1);
    for (const float sample : block) samples.insert(samples.end(), 2, std::lround(sample * 3e5F));
  }
  samples.erase(samples.begin(), samples.begin() + 2 * output_rate_hz / 10);
  return samples;
}

TEST(Intercom, ResamplesWithoutImagesAndShakesOverBumps) {
  const Recording steady = spoken_tone(0);
  EXPECT_LT(level_at(steady, procgen::synth::rate_hz - 4000), level_at(steady, 4000) / 3000);
  const std::vector<double> calm = short_levels(steady);
  const std::vector<double> shaken = short_levels(spoken_tone(1));
  EXPECT_LT(calm.back() - calm.front(), 0.3);
  EXPECT_GT(shaken.back() - shaken.front(), 4);
}

}  // namespace
}  // namespace hairpin::audio
