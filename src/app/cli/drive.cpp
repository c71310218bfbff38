#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/audio_system.h"
#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "app/console.h"
#include "app/from_options.h"
#include "app/telemetry_sender.h"
#include "core/error.h"
#include "export/encoders.h"
#include "export/telemetry.h"
#include "game/replay/replay_file.h"
#include "platform/native/enet_network.h"
#include "sim/race/progress.h"
#include "sim/step.h"
#include "ui/text_format.h"

namespace hairpin::app {

namespace {

constexpr int max_stalled_cs = 60 * content::cs_per_s;

/// The output files that the options ask for.
struct DriveOutputs {
  explicit DriveOutputs(const Options& options) {
    DistinctOutputs distinct;
    if (!options.telemetry.empty())
      distinct.add(telemetry.emplace(options.telemetry, OutputKind::telemetry, options.force));
    if (!options.audio.empty())
      distinct.add(audio.emplace(options.audio, OutputKind::sound, options.force));
    if (!options.record.empty())
      distinct.add(record.emplace(options.record, OutputKind::replay, options.force));
  }

  void commit() {
    for (std::optional<OutputFile>* output : {&telemetry, &audio, &record}) {
      if (*output) (*output)->commit();
    }
  }

  /// The rows up to a failure help to find its cause, but must not replace an earlier run's file.
  void keep_partial_telemetry() try {
    if (telemetry && !std::filesystem::exists(telemetry->target().resolved)) telemetry->commit();
  } catch (const Error&) {
    return;  // The first failure is the one to report.
  }

  std::optional<OutputFile> telemetry, audio, record;
};

/// Follows car 0 through a headless run, writes its telemetry, and decides when the run is over.
class RunMonitor {
 public:
  RunMonitor(const game::Race& race, const Options& options, std::optional<OutputFile>& csv)
      : race_(race),
        options_(options),
        telemetry_(race.stage().route, race.setup().handling()),
        csv_(csv) {
    if (csv_) csv_->append(exporter::Telemetry::csv_header(race.setup().handling()));
  }

  /// Returns false when the run should end.
  bool after_step() {
    constexpr Fixed progress_m = 1_fx;
    const sim::State& state = race_.state();
    const sim::Progress& progress = race_.state().cars[0].progress;
    if (state.step < 0) return true;
    if (csv_) {
      telemetry_.measure(race_.view().cars.front(), race_.view().time_s);
      csv_->append(telemetry_.csv_row());
    }
    if (progress.best_m > furthest_m_ + progress_m) {
      furthest_m_ = progress.best_m;
      furthest_cs_ = state.time_cs();
    }
    const bool time_is_up =
        options_.seconds
            ? state.step >= std::lround(*options_.seconds * state.time_step.per_second())
            : state.time_cs() - furthest_cs_ >= max_stalled_cs;
    running_ = progress.is_running() && !time_is_up;
    return running_;
  }

  [[nodiscard]] bool running() const { return running_; }

 private:
  const game::Race& race_;
  const Options& options_;
  exporter::Telemetry telemetry_;
  std::optional<OutputFile>& csv_;
  Fixed furthest_m_;
  int furthest_cs_ = 0;
  bool running_ = true;
};

/// Records a headless run's sound from the end of the countdown, so that it lines up with the
/// telemetry.
class AudioRecorder {
 public:
  AudioRecorder(game::RaceSession& race_session, const Options& options)
      : race_(race_session.race),
        rig_(*race_session.stage, {}, options.camera.value_or(view::CameraKind::chase)) {
    audio_system_.apply(settings_from_options(options), importer::ContentRegistry(options.data));
    use_own_notes(race_session.race);
    audio_system_.begin(race_, race_session.cars, true);
    rig_.snap_to(race_.view().cars.front());
  }

  void after_step() {
    const content::TimeStep time_step = race_.state().time_step;
    const std::size_t samples_a_step = 2 * output_rate_hz / time_step.per_second();
    if (race_.state().time_cs() > game::Replay::max_cs)
      throw Error("--audio: a recording may last at most an hour");
    samples_.resize(samples_.size() + samples_a_step);
    audio_system_.render(std::span(samples_).last(samples_a_step));
    if (race_.state().step <= 0) samples_.clear();
    rig_.advance(race_.view().cars.front(), time_step);
    audio_system_.follow(rig_);
  }

  [[nodiscard]] std::string wav() const { return exporter::encode_wav(samples_); }

 private:
  const game::Race& race_;
  AudioSystem audio_system_;
  scene::CameraRig rig_;
  std::vector<std::int16_t> samples_;
};

double clock_s_of(const game::Race& race) {
  return content::seconds_of_cs(race.view().cars.front().clock_cs(race.view().time_cs));
}

Json result_as_json(const game::RaceSession& race_session) {
  const sim::State& state = race_session.race.state();
  const sim::CarState& car = state.cars[0];
  Json splits = Json::array();
  for (const int split_cs : car.progress.splits_cs)
    splits.push_back(content::seconds_of_cs(split_cs));
  return {{"stage", race_session.stage->id},
          {"car", race_session.cars.front().id},
          {"handling", name_of(race_session.config.handling)},
          {"finished", car.progress.finished},
          {"retired", retirement_json(car.progress.retired)},
          {"time_s", clock_s_of(race_session.race)},
          {"penalty_s", content::seconds_of_cs(car.progress.penalty_cs)},
          {"splits_s", splits},
          {"length_m",
           rounded(sim::race_length_m(race_session.stage->route, race_session.race.setup()))},
          {"distance_m", rounded(car.progress.at_m)},
          {"steps", state.step},
          {"recoveries", car.recovery.count},
          {"hits", car.impacts.count},
          {"damage", rounded(car.damage.overall())},
          {"hash", hash_text_of(sim::state_hash(state))}};
}

void print_result(const game::RaceSession& race_session) {
  const sim::State& state = race_session.race.state();
  const sim::CarState& car = state.cars[0];
  const double length_km =
      to_double(sim::race_length_m(race_session.stage->route, race_session.race.setup())) / 1000;
  fmt::print("{} ({}), {:.2f} km, {}\n", printable(race_session.stage->name),
             printable(race_session.stage->id), length_km,
             printable(race_session.cars.front().name));
  const auto& splits = car.progress.splits_cs;
  for (std::size_t split = 0; split < splits.size(); ++split) {
    const bool finish = car.progress.finished && split + 1 == splits.size();
    fmt::print("  {:<10}{:>8}\n", finish ? "Finish" : fmt::format("Split {}", split + 1),
               ui::clock_text(content::seconds_of_cs(splits[split])));
  }
  if (!car.progress.finished)
    fmt::print("  {:<10}{:>8} at {:.0f} m\n", car.progress.has_retired() ? "Retired" : "Stopped",
               ui::clock_text(clock_s_of(race_session.race)), to_double(car.progress.at_m));
  if (car.progress.penalty_cs > 0)
    fmt::print("The times include {:.0f} s of penalties.\n",
               content::seconds_of_cs(car.progress.penalty_cs));
  fmt::print("Recoveries {}, hits {}, damage {}%\n", car.recovery.count, car.impacts.count,
             (car.damage.overall() * 100).round());
}

}  // namespace

int run_drive(const Options& options) {
  game::RaceSession race_session = race_session_from_options(options);
  race_session.race.is_recording = !options.record.empty();
  std::optional<AudioRecorder> audio_recorder;
  if (!options.audio.empty()) audio_recorder.emplace(race_session, options);
  DriveOutputs outputs(options);
  RunMonitor monitor(race_session.race, options, outputs.telemetry);

  const auto frame_time = std::chrono::nanoseconds(std::chrono::seconds(1)) /
                          options.fps.value_or(race_session.race.setup().time_step().per_second());
  platform::EnetNetwork network;
  TelemetrySender dashboards(&network);
  dashboards.set_destinations(options.udp);
  race_session.race.start();
  try {
    while (monitor.running()) {
      race_session.race.advance(frame_time, [&] {
        if (audio_recorder) audio_recorder->after_step();
        dashboards.follow(race_session.race, 0);
        return monitor.after_step();
      });
    }
  } catch (const Error&) {
    outputs.keep_partial_telemetry();
    throw;
  }
  if (audio_recorder) outputs.audio->append(audio_recorder->wav());
  if (outputs.record) outputs.record->append(game::encode_replay(race_session.race.replay()));
  outputs.commit();

  if (options.json || options.driver == DriverKind::pipe) {
    print_json(result_as_json(race_session));
  } else {
    print_result(race_session);
  }
  const sim::Progress& progress = race_session.race.state().cars[0].progress;
  if (progress.has_retired())
    throw Error("{}: retired at {:.0f} m: {}", race_session.stage->id, to_double(progress.at_m),
                name_of(progress.retired));
  if (progress.finished || options.seconds) return 0;
  throw Error("{}: not finished: no progress in 60 s, at {:.0f} m", race_session.stage->id,
              to_double(progress.best_m));
}

}  // namespace hairpin::app
