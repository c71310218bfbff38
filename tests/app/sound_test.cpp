#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <numbers>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/audio_system.h"
#include "app/from_options.h"
#include "app/voices.h"
#include "core/assets.h"
#include "core/files.h"
#include "export/encoders.h"
#include "platform/native/audio_device.h"
#include "platform/sound_files.h"
#include "sources/generated/roads/calendar.h"
#include "sources/sounds/built_in_sounds.h"
#include "sources/sounds/music.h"
#include "sources/sounds/synth.h"
#include "support/proving_ground.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin {
namespace {

constexpr std::size_t samples_a_step = 2 * output_rate_hz / steps_per_second;

std::vector<std::int16_t> render(Mixer& mixer, double seconds) {
  std::vector<std::int16_t> samples(2 * std::lround(seconds * output_rate_hz));
  mixer.render(samples);
  return samples;
}

/// The amplitude of the left channel at one frequency, from 0 to 1.
double level_at(std::span<const std::int16_t> samples, double hz) {
  double along = 0;
  double across = 0;
  for (std::size_t index = 0; index < samples.size(); index += 2) {
    const double phase_rad = std::numbers::pi * hz * index / output_rate_hz;
    along += samples[index] * std::cos(phase_rad);
    across += samples[index] * std::sin(phase_rad);
  }
  return std::hypot(along, across) * 4 / samples.size() / 32768;
}

const Clip hum{
    synth::generate(1, [](float time_s) { return std::cos(synth::cycle_rad * 100 * time_s); })};

TEST(Mixer, PitchPanAndEachBusesVolumeDoAsTheySay) {
  Mixer mixer;
  mixer.set_volume(Bus::music, 0.5F);
  mixer.play(hum, {0.4F, 2, -1});
  mixer.play(hum, {0.4F, 1, 1});
  mixer.play(hum, {0.4F, 3, -1}, Bus::music);
  const auto samples = render(mixer, 0.2);
  EXPECT_NEAR(level_at(samples, 200), 0.4, 0.01);
  EXPECT_NEAR(level_at(samples, 100), 0, 0.01);
  EXPECT_NEAR(level_at(samples, 300), 0.2, 0.01);
}

TEST(Mixer, ALoopThatStartsChangesAndStopsNeverClicks) {
  Mixer mixer;
  const Clip other = hum;
  Loop loop;
  int last = 0;
  for (const auto& [clip, volume] :
       {std::pair{&hum, 0.6F}, {&other, 0.6F}, {&other, 0.1F}, {&hum, 0.0F}}) {
    loop.set(mixer, *clip, {volume});
    for (const std::int16_t sample : render(mixer, 1.237))
      ASSERT_LT(std::abs(sample - std::exchange(last, sample)), 300);
  }
  EXPECT_EQ(last, 0);
}

TEST(Mixer, AFullHouseDoesNotClipOrSilenceTheCoDriverAndOldHandlesAreHarmless) {
  Mixer mixer;
  const Mixer::Handle old = mixer.play(hum);
  render(mixer, 1.1);
  const Mixer::Handle next = mixer.play(hum);
  mixer.stop(old);
  EXPECT_TRUE(mixer.is_playing(next));
  for (int voice = 0; voice < 40; ++voice) mixer.play(hum);
  EXPECT_TRUE(mixer.is_playing(mixer.play(hum, {}, Bus::speech)));
  for (const std::int16_t sample : render(mixer, 0.2)) ASSERT_LT(std::abs(sample), 31'000);
}

TEST(Hearing, AnApproachingCarIsSharpByDopplerAndAFarOneIsSilent) {
  const VoiceParams coming = spatialise({20, 0, 0}, {-34.3F, 0, 0}, {});
  EXPECT_NEAR(coming.pitch, 1 / 0.9, 1e-3);
  EXPECT_GT(coming.pan, 0.5);
  EXPECT_EQ(spatialise({0, 0, 101}, {}, {}).volume, 0);
}

TEST(Engine, ItsNoteIsTwoFiringsATurnAtTheTelemetrysRevs) {
  RaceSession race_session = race_session_from_options({.stage = "pad-tarmac"});
  AudioSystem audio_system;
  audio_system.begin(race_session.race, race_session.cars, false);
  const CameraRig rig(*race_session.stage, {}, CameraKind::bumper);
  std::vector<std::int16_t> samples(samples_a_step);
  int heard = 0;
  int in_tune = 0;
  for (race_session.race.start(); race_session.race.state().step < 10 * steps_per_second;) {
    race_session.race.step();
    audio_system.follow(rig);
    audio_system.render(samples);
    if (race_session.race.state().step < 2 * steps_per_second) continue;
    const double firing_hz = race_session.race.view().cars[0].rpm / 30;
    ++heard;
    in_tune += level_at(samples, firing_hz) > 2 * std::max(level_at(samples, firing_hz * 0.87),
                                                           level_at(samples, firing_hz * 1.13))
                   ? 1
                   : 0;
  }
  EXPECT_GT(in_tune, heard * 0.8);
}

TEST(Bank, NoLoopHasAJoinThatStandsOut) {
  const SoundBank bank = synthesise_bank();
  std::vector<Clip> loops{bank.whine, bank.turbo, bank.scrape,
                          bank.wind,  bank.rain,  synth::compose_music()};
  loops.insert(loops.end(), bank.rolling.begin(), bank.rolling.end());
  loops.insert(loops.end(), bank.skidding.begin(), bank.skidding.end());
  const auto engine = synthesise_engine("works-boxer", true);
  for (const EngineSounds::Band& band : engine->bands)
    loops.insert(loops.end(),
                 {band.coasting[0], band.coasting[1], band.pulling[0], band.pulling[1]});
  for (const Clip& loop : loops) {
    const auto& samples = loop.samples;
    const float join = std::abs(samples.front() - samples.back());
    int steeper = 0;
    for (std::size_t index = 1; index < samples.size(); ++index)
      steeper += std::abs(samples[index] - samples[index - 1]) > join ? 1 : 0;
    EXPECT_GT(steeper, 20) << &loop - loops.data();
  }
}

TEST(Voices, AFolderReplacesTheWordsThatItHasWhateverTheirCase) {
  const Voice ours = load_voice();
  EXPECT_EQ(co_driver_words().size(), 59);
  EXPECT_EQ(ours.size(), 59 + optional_co_driver_words().size());
  const ScratchFolder scratch;
  write_file(scratch / "Left.WAV", encode_wav(std::vector<std::int16_t>(2 * output_rate_hz, 9000)));
  const Voice theirs = load_voice(scratch / "");
  EXPECT_NEAR(theirs.at("left").seconds(), 1, 0.01);
  EXPECT_EQ(theirs.at("right").samples, ours.at("right").samples);
  EXPECT_EQ(theirs.at("left").samples.front(), 0) << "a hard edge would click";
}

TEST(Voices, AnOggWithAnyByteOfItsHeadersChangedIsRefused) {
  const std::string whole(find_asset("voice/left.ogg").bytes);
  for (std::size_t offset = 0; offset < 200; ++offset) {
    std::string damaged = whole;
    damaged[offset] = static_cast<char>(damaged[offset] ^ 0x45);
    EXPECT_THROW(static_cast<void>(decode_clip(damaged, "left.ogg")), Error) << offset;
  }
}

TEST(AudioDevice, WantsNothingWithoutADeviceAndFindsALostOneAgain) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none-at-all", SDL_HINT_OVERRIDE);
  EXPECT_EQ(AudioDevice().wanted_samples(0.02), 0);

  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  AudioDevice speaker;
  EXPECT_GT(speaker.wanted_samples(0.02), 0);
  constexpr SDL_AudioDeviceID first_device = 2;
  SDL_CloseAudioDevice(first_device);
  EXPECT_EQ(speaker.wanted_samples(5), 0);
  EXPECT_GT(speaker.wanted_samples(0.02), 0);
}

TEST(CoDriver, CallsEveryLapAndSwapsSidesInAMirror) {
  const Voice voice = load_voice();
  const Route route{
      .length_m = 1000_fx,
      .loop = true,
      .notes = {
          {.at_m = 500_fx, .due_m = 450_fx, .grade = PaceNote::Grade::two, .side = Side::left}}};
  CoDriver co_driver(notes_to_call(route, 2, true), voice, CallTiming::normal);
  std::vector<std::string_view> heard;
  for (int step = 1; step < 2000; ++step) {
    const CarView car{.velocity = {0, 0, -25}, .at_m = static_cast<float>(step)};
    std::ranges::copy(co_driver.follow(car, step).words, std::back_inserter(heard));
  }
  EXPECT_THAT(heard, testing::ElementsAre("two", "right", "two", "right"));
}

TEST(CoDriver, CountsDownCallsEarlierAtSpeedAndIsSilentInARoll) {
  const Voice voice = load_voice();
  const Route route{
      .notes = {
          {.at_m = 500_fx, .due_m = 450_fx, .grade = PaceNote::Grade::two, .side = Side::left}}};
  const auto called_at_m = [&](CarView car, CallTiming timing) {
    CoDriver co_driver(route.notes, voice, timing);
    while (car.at_m < 600 && co_driver.follow(car, 100).words.empty()) ++car.at_m;
    return car.at_m;
  };
  const CarView slow{.velocity = {0, 0, -15}};
  const CarView fast{.velocity = {0, 0, -45}};
  EXPECT_LT(called_at_m(fast, CallTiming::normal), called_at_m(slow, CallTiming::normal) - 25);
  EXPECT_LT(called_at_m(fast, CallTiming::early), called_at_m(fast, CallTiming::late) - 45);
  EXPECT_EQ(called_at_m({.tumbling = true}, CallTiming::normal), 600);
  EXPECT_THAT(CoDriver(route.notes, voice, {}).follow({}, -3 * steps_per_second).words,
              testing::ElementsAre("countdown_3"));
}

/// The step at which each call ended, and the last at which braking began before each note was
/// reached.
struct CallLog {
  std::map<std::size_t, int> ended, braked;
};

CallLog log_calls(const Stage& stage, const Voice& voice) {
  Race race(stage, race_on(stage), make_autopilot);
  CoDriver co_driver(stage.route.notes, voice, CallTiming::normal);
  CallLog log;
  std::size_t coming = 0;
  std::optional<int> braking_from;
  bool braking = false;
  for (race.start(); race.phase(0) < Phase::finish_braking && coming < stage.route.notes.size();) {
    race.step();
    const CarView& car = race.view().cars[0];
    const int step = race.state().step;
    const int busy_until = co_driver.speaks_until_step();
    if (!co_driver.follow(car, step).words.empty() && step > 0) {
      EXPECT_GE(step, busy_until) << "two calls overlap";
      log.ended[co_driver.called().size() - 1] = co_driver.speaks_until_step();
    }
    if (!std::exchange(braking, car.brake > 0.1F) && braking) braking_from = step;
    if (car.at_m >= to_float(stage.route.notes[coming].at_m))
      log.braked[coming++] = std::exchange(braking_from, {}).value_or(step);
  }
  return log;
}

TEST(CoDriverLong, CornerCallsEndBeforeTheAutopilotBrakesOnEveryStage) {
  const Voice voice = load_voice();
  int corners = 0;
  int in_time = 0;
  for (const Listing& listing : calendar()) {
    const Stage stage = Library().load_stage(listing.id);
    const CallLog log = log_calls(stage, voice);
    for (const auto& [note, braked] : log.braked) {
      if (stage.route.notes[note].side == Side::none) continue;
      ++corners;
      in_time += log.ended.contains(note) && log.ended.at(note) <= braked ? 1 : 0;
    }
  }
  fmt::print("{} of {} corner calls ended in time\n", in_time, corners);
  EXPECT_GE(in_time, corners * 0.98);
}

}  // namespace
}  // namespace hairpin
