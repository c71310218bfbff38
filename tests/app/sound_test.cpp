#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/audio_system.h"
#include "app/from_options.h"
#include "app/voices.h"
#include "core/io/assets.h"
#include "core/io/files.h"
#include "export/encoders.h"
#include "platform/sound_files.h"
#include "procgen/roads/calendar.h"
#include "support/scratch.h"
#include "support/spectrum.h"
#include "support/test_rig.h"
#include "support/testing.h"

namespace hairpin::app {
namespace {

constexpr std::size_t samples_a_step = 2 * output_rate_hz / content::classic_steps_per_second;

TEST(Engine, ItsNoteIsTwoFiringsATurnAtTheTelemetrysRevs) {
  game::RaceSession race_session = race_session_from_options({.stage = "pad-tarmac"});
  AudioSystem audio_system;
  audio_system.begin(race_session.race, race_session.cars, false);
  const scene::CameraRig rig(*race_session.stage, {}, view::CameraKind::bumper);
  std::vector<std::int16_t> samples(samples_a_step);
  int heard = 0;
  int in_tune = 0;
  for (race_session.race.start();
       race_session.race.state().step < 10 * content::classic_steps_per_second;) {
    race_session.race.step();
    audio_system.follow(rig);
    audio_system.render(samples);
    if (race_session.race.state().step < 2 * content::classic_steps_per_second) continue;
    const double firing_hz = race_session.race.view().cars[0].rpm / 30;
    ++heard;
    in_tune += level_at(samples, firing_hz) > 2 * std::max(level_at(samples, firing_hz * 0.87),
                                                           level_at(samples, firing_hz * 1.13))
                   ? 1
                   : 0;
  }
  EXPECT_GT(in_tune, heard * 0.8);
}

TEST(Voices, AFolderReplacesTheWordsThatItHasWhateverTheirCase) {
  const content::Voice ours = load_voice();
  EXPECT_EQ(content::co_driver_words().size(), 59);
  EXPECT_EQ(ours.size(), 59 + content::optional_co_driver_words().size());
  const ScratchFolder scratch;
  write_file(scratch / "Left.WAV",
             exporter::encode_wav(std::vector<std::int16_t>(2 * output_rate_hz, 9000)));
  const content::Voice theirs = load_voice(scratch / "");
  EXPECT_NEAR(theirs.at("left").seconds(), 1, 0.01);
  EXPECT_EQ(theirs.at("right").samples, ours.at("right").samples);
  EXPECT_EQ(theirs.at("left").samples.front(), 0) << "a hard edge would click";
}

TEST(Voices, AnOggWithAnyByteOfItsHeadersChangedIsRefused) {
  const std::string whole(find_asset("voice/left.ogg").bytes);
  for (std::size_t offset = 0; offset < 200; ++offset) {
    std::string damaged = whole;
    damaged[offset] = static_cast<char>(damaged[offset] ^ 0x45);
    EXPECT_THROW(static_cast<void>(platform::decode_clip(damaged, "left.ogg")), Error) << offset;
  }
}

TEST(CoDriver, CallsEveryLapAndSwapsSidesInAMirror) {
  const content::Voice voice = load_voice();
  const content::Route route{.length_m = 1000_fx,
                             .loop = true,
                             .notes = {{.at_m = 500_fx,
                                        .due_m = 450_fx,
                                        .grade = content::PaceNote::Grade::two,
                                        .side = content::Side::left}}};
  game::CoDriver co_driver(game::notes_to_call(route.notes, route.length_m, 2, true), voice,
                           game::CallTiming::normal);
  std::vector<std::string_view> heard;
  for (int step = 1; step < 2000; ++step) {
    const view::CarView car{.velocity = {0, 0, -25}, .at_m = static_cast<float>(step)};
    std::ranges::copy(co_driver.follow(car, step).words, std::back_inserter(heard));
  }
  EXPECT_THAT(heard, testing::ElementsAre("two", "right", "two", "right"));
}

TEST(CoDriver, CountsDownCallsEarlierAtSpeedAndIsSilentInARoll) {
  const content::Voice voice = load_voice();
  const content::Route route{.notes = {{.at_m = 500_fx,
                                        .due_m = 450_fx,
                                        .grade = content::PaceNote::Grade::two,
                                        .side = content::Side::left}}};
  const auto called_at_m = [&](view::CarView car, game::CallTiming timing) {
    game::CoDriver co_driver(route.notes, voice, timing);
    while (car.at_m < 600 && co_driver.follow(car, 100).words.empty()) ++car.at_m;
    return car.at_m;
  };
  const view::CarView slow{.velocity = {0, 0, -15}};
  const view::CarView fast{.velocity = {0, 0, -45}};
  EXPECT_LT(called_at_m(fast, game::CallTiming::normal),
            called_at_m(slow, game::CallTiming::normal) - 25);
  EXPECT_LT(called_at_m(fast, game::CallTiming::early),
            called_at_m(fast, game::CallTiming::late) - 45);
  EXPECT_EQ(called_at_m({.tumbling = true}, game::CallTiming::normal), 600);
  EXPECT_THAT(game::CoDriver(route.notes, voice, {}).follow({}, -300).words,
              testing::ElementsAre("countdown_3"));
}

/// Records the time at which each call ended, and the last time at which braking began before the
/// car reached each note.
struct CallLog {
  std::map<std::size_t, int> ended, braked;
};

CallLog log_calls(const content::Stage& stage, const content::Voice& voice) {
  game::Race race(stage, race_on(stage), ai::make_autopilot);
  game::CoDriver co_driver(stage.route.notes, voice, game::CallTiming::normal);
  CallLog log;
  std::size_t coming = 0;
  std::optional<int> braking_from;
  bool braking = false;
  for (race.start();
       race.phase(0) < game::Phase::finish_braking && coming < stage.route.notes.size();) {
    race.step();
    const view::CarView& car = race.view().cars[0];
    const int time_cs = race.state().time_cs();
    const int busy_until = co_driver.speaks_until_cs();
    if (!co_driver.follow(car, time_cs).words.empty() && time_cs > 0) {
      EXPECT_GE(time_cs, busy_until) << "two calls overlap";
      log.ended[co_driver.called().size() - 1] = co_driver.speaks_until_cs();
    }
    if (!std::exchange(braking, car.brake > 0.1F) && braking) braking_from = time_cs;
    if (car.at_m >= to_float(stage.route.notes[coming].at_m))
      log.braked[coming++] = std::exchange(braking_from, {}).value_or(time_cs);
  }
  return log;
}

TEST(CoDriverLong, CornerCallsEndBeforeTheAutopilotBrakesOnEveryStage) {
  const content::Voice voice = load_voice();
  int corners = 0;
  int in_time = 0;
  for (const content::Listing& listing : procgen::calendar()) {
    const content::Stage stage = importer::ContentRegistry().load_stage(listing.id);
    const CallLog log = log_calls(stage, voice);
    for (const auto& [note, braked] : log.braked) {
      if (stage.route.notes[note].side == content::Side::none) continue;
      ++corners;
      in_time += log.ended.contains(note) && log.ended.at(note) <= braked ? 1 : 0;
    }
  }
  fmt::print("{} of {} corner calls ended in time\n", in_time, corners);
  EXPECT_GE(in_time, corners * 0.98);
}

}  // namespace
}  // namespace hairpin::app
