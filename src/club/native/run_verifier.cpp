#include "club/native/run_verifier.h"

#include <algorithm>
#include <span>

#include "club/ranking_rules.h"
#include "core/io/serialise.h"
#include "game/replay/replay_file.h"
#include "game/replay/verify.h"

namespace hairpin::club {
namespace {

/// Hashes the car's path from the go to the first split. A change to the countdown or to the rest
/// of a run then does not pass it off as a new one.
std::uint64_t fingerprint_of(const game::Replay& replay) {
  constexpr int interval_cs = game::Run::pose_interval_cs;
  const game::Run& run = replay.runs.front();
  const auto poses = std::span(run.poses).subspan(sim::countdown_cs / interval_cs);
  Hasher hasher;
  serialise(replay.drive_hash, hasher);
  for (const game::PackedPose& pose : poses.first(
           std::min<std::size_t>(poses.size(), run.race_time_at(run.splits_cs[0]) / interval_cs)))
    serialise(game::unpack(pose).at_m, hasher);
  return hasher.value();
}

BoardEntry entry_of_run(const game::Replay& replay, const SignedRequest& request,
                        const content::Car& car) {
  const content::CarSetup& setup = replay.setup.entries.front().setup;
  BoardEntry entry{.car = car.id,
                   .car_class = car.class_name,
                   .time_cs = *replay.runs.front().finish_cs(),
                   .automatic = setup.automatic,
                   .weather = replay.setup.conditions.start_weather,
                   .finish_weather = replay.setup.conditions.finish_weather,
                   .pauses = request.pauses,
                   .restarts = request.restarts};
  for (const content::NamedAid& aid : content::named_aids) {
    if (setup.aids.*aid.is_on) entry.aids.emplace_back(aid.name);
  }
  return entry;
}

}  // namespace

std::shared_ptr<const content::Stage> RunVerifier::stage(const std::string& source) {
  constexpr std::size_t cached_stages = 8;
  const auto found =
      std::ranges::find(stages_, source, [](const auto& each) { return each.first; });
  if (found == stages_.end()) {
    stages_.emplace_front(
        source, std::make_shared<const content::Stage>(content_index_.provider.load_stage(source)));
  } else {
    stages_.splice(stages_.begin(), stages_, found);
  }
  if (stages_.size() > cached_stages) stages_.pop_back();
  return stages_.front().second;
}

VerifiedRun RunVerifier::verify(const SignedRequest& request, const std::string& stage_source) {
  constexpr int longest_tail_cs = 120 * content::cs_per_s;
  game::Replay replay = game::decode_replay(request.replay, "the replay");
  // The summary's time was within the limit, but only the steps tell what simulating will cost.
  if (replay.end_cs() > *replay.runs.front().finish_cs() + longest_tail_cs)
    throw Error("the replay goes on for more than two minutes after its finish");
  const std::shared_ptr<const content::Stage> driven = stage(stage_source);
  if (replay.stage_id != driven->id || replay.drive_hash != driven->drive_hash())
    throw Error("the run was not driven on this club's version of the stage");
  const game::ReplayAssets assets(replay, content_index_.provider, driven);
  if (const game::Verdict verdict = game::verify(replay, assets); !verdict.valid)
    throw Error("the replay is not valid: {}", verdict.reason);

  // Others will open this replay, so it keeps nothing that the simulation has not vouched for.
  replay.plan = driven->plan;
  replay.stage_name = driven->name;
  replay.setup = assets.setup;
  replay.setup.entries.front().driver = request.name;
  return {.stage_name = driven->name,
          .entry = entry_of_run(replay, request, assets.cars.front()),
          .fingerprint = fingerprint_of(replay),
          .replay = game::encode_replay(replay)};
}

}  // namespace hairpin::club
