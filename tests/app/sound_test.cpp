#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <memory>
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
#include "core/math/floats.h"
#include "core/math/random.h"
#include "export/encoders.h"
#include "game/modes/standings.h"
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

const std::shared_ptr<const content::Voice>& man() {
  static const auto voice =
      std::make_shared<const content::Voice>(built_in_voice(game::Speaker::man));
  return voice;
}

content::Utterance say(const content::Voice& voice, const std::vector<std::string_view>& words,
                       bool urgently = false, std::size_t variation = 0) {
  return voice.say(words, urgently, variation);
}

TEST(Voices, BothSayEveryWordAndRemarkAudiblyAndFitInTheirBudget) {
  std::vector<std::string_view> keys = content::co_driver_words();
  EXPECT_EQ(keys.size(), 59);
  std::ranges::copy(content::optional_co_driver_words(), std::back_inserter(keys));
  std::ranges::copy(names_of<game::Remark>, std::back_inserter(keys));
  for (const content::Voice& voice : {*man(), built_in_voice(game::Speaker::woman)}) {
    for (const std::string_view key : keys) {
      const content::Utterance utterance = say(voice, {key});
      ASSERT_EQ(utterance.takes.size(), 1) << key;
      const AudioClip take = utterance.takes[0]->decode();
      ASSERT_NEAR(take.seconds(), utterance.seconds(), 1e-3) << key;
      EXPECT_GT(std::ranges::max(take.samples), 0.2) << key;
      EXPECT_LT(std::abs(take.samples.front()), 0.05) << key << " must not start in a word";
    }
  }
  std::size_t bytes = 0;
  for (const Asset& recording : voice_recordings()) bytes += recording.bytes.size();
  EXPECT_LT(bytes, 3'000'000);
}

TEST(Voices, ACornerIsOneBreathWithSeveralTakesAndAQuickerUrgentOne) {
  const content::Utterance call = say(*man(), {"50", "four", "left", "tightens", "dontcut"});
  ASSERT_EQ(call.takes.size(), 3);
  EXPECT_EQ(call.takes[1], say(*man(), {"four left tightens"}).takes.at(0));
  const content::Utterance calm = say(*man(), {"four", "left"});
  EXPECT_NE(calm.takes, say(*man(), {"four", "left"}, false, 1).takes);
  EXPECT_LT(say(*man(), {"four", "left"}, true).seconds(), calm.seconds());
}

TEST(Voices, AFolderReplacesTheWordsAndPhrasesThatItHasWhateverTheirCase) {
  const ScratchFolder scratch;
  for (const char* name : {"Left.WAV", "six right.wav", "Caution!.wav", "left old.wav"})
    write_file(scratch / name,
               exporter::encode_wav(std::vector<std::int16_t>(2 * output_rate_hz, 9000)));
  const content::Voice theirs = with_clips_of(load_voice_folder(scratch / ""), *man());
  const content::Utterance mixed = say(theirs, {"four", "left"});
  ASSERT_EQ(mixed.takes.size(), 2) << "our phrase must not hide their word";
  EXPECT_NEAR(mixed.takes[1]->seconds, 1, 0.01);
  EXPECT_EQ(mixed.takes[1]->decode().samples.front(), 0) << "a hard edge would click";
  EXPECT_NEAR(say(theirs, {"six", "right"}).seconds(), 1, 0.01);
  EXPECT_NEAR(say(theirs, {"caution"}, true).seconds(), 1, 0.01);
  EXPECT_EQ(say(theirs, {"four", "right"}).takes, say(*man(), {"four", "right"}).takes);
  EXPECT_FALSE(theirs.has("left old"));
}

TEST(Voices, ACompleteSetOfWordsIsNeverInterruptedByOurRemarks) {
  content::WordClips words;
  for (const std::string_view word : content::co_driver_words())
    words[std::string(word)].samples.assign(2205, 0.5F);
  const content::Voice theirs = with_clips_of(words, *man());
  EXPECT_NEAR(say(theirs, {"and", "four", "left", "plus", "dontcut"}).seconds(), 0.4, 0.01);
  EXPECT_FALSE(theirs.has("finish"));
  EXPECT_TRUE(theirs.has("chicane")) << "a warning is still given";
}

TEST(Voices, HissAndAnOffsetAreNotTakenForSpeech) {
  content::WordClips words;
  AudioClip& clip = words["left"];
  Random random{1};
  for (int index = 0; index < clip.rate_hz; ++index) {
    const bool speaks = index > 0.4 * clip.rate_hz && index < 0.6 * clip.rate_hz;
    clip.samples.push_back(0.03F + to_float(random.between(-0.01_fx, 0.01_fx)) +
                           (speaks ? 0.5F * std::sin(0.1F * index) : 0));
  }
  EXPECT_NEAR(say(with_clips_of(words, *man()), {"left"}).seconds(), 0.2, 0.01);
}

TEST(Voices, AnOggWithAnyByteOfItsHeadersChangedIsRefused) {
  const std::string whole(voice_recordings().front().bytes.substr(0, 8000));
  ASSERT_NO_THROW(static_cast<void>(platform::decode_clip(whole, "left.ogg")));
  for (std::size_t offset = 0; offset < 200; ++offset) {
    std::string damaged = whole;
    damaged[offset] = static_cast<char>(damaged[offset] ^ 0x45);
    EXPECT_THROW(static_cast<void>(platform::decode_clip(damaged, "left.ogg")), Error) << offset;
  }
}

TEST(CoDriver, CallsEveryLapAndSwapsSidesInAMirror) {
  const content::Route route{.length_m = 1000_fx,
                             .loop = true,
                             .notes = {{.at_m = 500_fx,
                                        .due_m = 450_fx,
                                        .grade = content::PaceNote::Grade::two,
                                        .side = content::Side::left}}};
  game::CoDriver co_driver(game::notes_to_call(route.notes, route.length_m, 2, true), man(),
                           game::CallTiming::normal);
  std::vector<std::string_view> heard;
  for (int step = 1; step < 2000; ++step) {
    const view::CarView car{.velocity = {0, 0, -25}, .at_m = static_cast<float>(step)};
    std::ranges::copy(co_driver.follow(car, step).words, std::back_inserter(heard));
  }
  EXPECT_THAT(heard, testing::ElementsAre("two", "right", "two", "right"));
}

TEST(CoDriver, CountsDownCallsEarlierAtSpeedAndIsSilentInARoll) {
  const content::Route route{.notes = {{.at_m = 500_fx,
                                        .due_m = 450_fx,
                                        .grade = content::PaceNote::Grade::two,
                                        .side = content::Side::left}}};
  const auto called_at_m = [&](view::CarView car, game::CallTiming timing) {
    game::CoDriver co_driver(route.notes, man(), timing);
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
  EXPECT_THAT(game::CoDriver(route.notes, man(), {}).follow({}, -300).words,
              testing::ElementsAre("countdown_3"));
}

/// Returns the first word of all that is said from `from_cs` on, in `seconds`, as the car moves on.
std::vector<std::string_view> listen_to(game::CoDriver& co_driver, view::CarView& car, int from_cs,
                                        int seconds) {
  std::vector<std::string_view> heard;
  for (int time_cs = from_cs; time_cs < from_cs + 100 * seconds; time_cs += 4) {
    car.at_m += glm::length(car.velocity) * 0.04F;
    const game::CoDriver::Speech speech = co_driver.follow(car, time_cs);
    if (!speech.words.empty()) heard.push_back(speech.words.front());
  }
  return heard;
}

TEST(CoDriver, RemarksOnceOnTheStartFaultsAndTheResult) {
  using testing::ElementsAre;
  game::CoDriver co_driver({}, man(), {});
  view::CarView car;
  car.damage.parts[index_of(content::CarPart::steering)] = 0.9_fx;
  EXPECT_THAT(listen_to(co_driver, car, -496, 9),
              ElementsAre("start", "countdown_3", "countdown_2", "countdown_1", "go"));
  car.wheels[3].punctured = true;
  car.damage.parts[index_of(content::CarPart::gearbox)] = 0.6_fx;
  EXPECT_THAT(listen_to(co_driver, car, 1000, 9), ElementsAre("gearbox_damage", "rear_puncture"));
  car.finished = true;
  EXPECT_THAT(co_driver.follow(car, 2000).words, ElementsAre("finish"));
  co_driver.remark(game::remark_on_result({.place = 2, .count = 9}), 2000);
  EXPECT_THAT(listen_to(co_driver, car, 2004, 9), ElementsAre("podium"));
}

TEST(CoDriver, RepeatsACallThatAHitCutShortAndSpeaksFromAnUpturnedWreck) {
  using testing::ElementsAre;
  game::CoDriver co_driver({{.at_m = 60_fx,
                             .due_m = 0_fx,
                             .grade = content::PaceNote::Grade::two,
                             .side = content::Side::left}},
                           man(), {});
  view::CarView car;
  EXPECT_THAT(co_driver.follow(car, 1000).words, ElementsAre("two", "left"));
  car.tumbling = true;
  EXPECT_TRUE(co_driver.follow(car, 1004).breaks_off);
  car.tumbling = false;
  EXPECT_THAT(co_driver.follow(car, 1020).words, ElementsAre("two", "left"));
  car.tumbling = car.finished = true;
  EXPECT_THAT(listen_to(co_driver, car, 2000, 1), ElementsAre("finish"));
}

TEST(CoDriver, AfterACommonStartThoseWhoHaveNotFinishedAreBehind) {
  const auto remark_among = [](const std::vector<game::Timing>& others) {
    return game::remark_on_result(
        *game::position_at(game::with_unreached_splits_slowest(others, 1), 0, 6000));
  };
  EXPECT_EQ(remark_among({{}, {}, {}}), game::Remark::fastest);
  EXPECT_EQ(remark_among({{.splits_cs = {5900}}, {}, {}}), game::Remark::podium);
}

TEST(CoDriver, ARemarkNeverDelaysANoteAndCrowdedCallsAreHurried) {
  const auto corner_at = [](Fixed at_m) {
    return content::PaceNote{.at_m = at_m,
                             .due_m = at_m,
                             .grade = content::PaceNote::Grade::five,
                             .side = content::Side::left};
  };
  view::CarView car{.velocity = {0, 0, -30}};
  game::CoDriver relaxed({corner_at(70_fx)}, man(), game::CallTiming::normal);
  relaxed.remark(game::Remark::split_ahead, 1000);
  EXPECT_THAT(listen_to(relaxed, car, 1000, 4), testing::ElementsAre("five", "split_ahead"));

  car.at_m = 0;
  game::CoDriver rushed({corner_at(60_fx), corner_at(66_fx), corner_at(72_fx)}, man(),
                        game::CallTiming::normal);
  EXPECT_LT(rushed.follow(car, 1000).utterance.seconds(),
            0.92 * say(*man(), {"five", "left"}).seconds());
}

/// Records the time at which each call ended, and the last time at which braking began before the
/// car reached each note.
struct CallLog {
  std::map<std::size_t, int> ended, braked;
};

CallLog log_calls(const content::Stage& stage) {
  game::Race race(stage, race_on(stage), ai::make_autopilot);
  game::CoDriver co_driver(stage.route.notes, man(), game::CallTiming::normal);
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
    const std::vector<std::string_view> words = co_driver.follow(car, time_cs).words;
    if (!words.empty() && time_cs > 0) {
      EXPECT_GE(time_cs, busy_until) << "two calls overlap";
      if (!named<game::Remark>(words.front()))
        log.ended[co_driver.called().size() - 1] = co_driver.speaks_until_cs();
    }
    if (!std::exchange(braking, car.brake > 0.1F) && braking) braking_from = time_cs;
    if (car.at_m >= to_float(stage.route.notes[coming].at_m))
      log.braked[coming++] = std::exchange(braking_from, {}).value_or(time_cs);
  }
  return log;
}

TEST(CoDriverLong, CornerCallsEndBeforeTheAutopilotBrakesOnEveryStage) {
  int corners = 0;
  int in_time = 0;
  for (const content::Listing& listing : procgen::calendar()) {
    const content::Stage stage = importer::ContentRegistry().load_stage(listing.id);
    const CallLog log = log_calls(stage);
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
