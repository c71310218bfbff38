#include "game/replay/venue.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "core/error.h"
#include "sim/course/course.h"

namespace hairpin {
namespace {

std::optional<Stage> stage_of_today(const Replay& replay, const Catalogue& catalogue) {
  if (catalogue.is_file(replay.stage_id)) return std::nullopt;
  try {
    return catalogue.load_stage(replay.stage_id);
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

/// Says why it is not the stage that the replay was driven on, if it is not.
std::string find_stage(const Replay& replay, const Catalogue& catalogue, Stage& stage) {
  std::optional<Stage> today = stage_of_today(replay, catalogue);
  const bool same = today && today->drive_hash() == replay.drive_hash;
  if (same || (today && !replay.plan)) {
    stage = std::move(*today);
  } else if (replay.plan) {
    stage = catalogue.build(*replay.plan);
    stage.id = replay.stage_id;
    stage.name = replay.stage_name;
    stage.conditions = replay.setup.conditions;
  } else {
    throw Error(
        "its stage, {}, is not here; give the game its disc, under Your disc or with --data",
        replay.stage_id);
  }
  // A road of the user's own is known only by the replay. One of ours must be as we make it.
  if (same || (catalogue.is_file(replay.stage_id) && stage.drive_hash() == replay.drive_hash))
    return {};
  return fmt::format("the stage {} is not as it was", replay.stage_id);
}

}  // namespace

Venue::Venue(const Replay& replay, const Catalogue& catalogue, std::shared_ptr<const Stage> at_hand,
             int rules)
    : stage(std::move(at_hand)), setup(replay.setup) {
  std::vector<std::string> differences;
  if (replay.rules != rules) {
    differences.push_back(fmt::format("it was driven under rules {}, and this version has rules {}",
                                      replay.rules, rules));
  }
  if (!stage || stage->id != replay.stage_id || stage->drive_hash() != replay.drive_hash) {
    const auto found = std::make_shared<Stage>();
    if (std::string why = find_stage(replay, catalogue, *found); !why.empty())
      differences.push_back(std::move(why));
    stage = found;
  }
  if (const std::string why =
          why_not_raced(stage->route, setup.contact ? setup.entries.size() : 1, setup.laps);
      !why.empty())
    throw Error("{} {}", stage->id, why);
  for (std::size_t index = 0; index < setup.entries.size(); ++index) {
    Entry& entry = setup.entries[index];
    entry.spec =
        setup.cheats.applied_to(cars.emplace_back(car_or_default(catalogue, entry.car)).spec);
    if (cars.back().id != entry.car || car_hash(entry) != replay.runs[index].car_hash)
      differences.push_back(fmt::format("the car {} is not as it was", entry.car));
  }
  difference = fmt::format("{}", fmt::join(differences, "; "));
}

Car car_or_default(const Catalogue& catalogue, const std::string& id) {
  const std::vector<Listing> cars = catalogue.cars();
  const auto found = std::ranges::find(cars, id, &Listing::id);
  return catalogue.load_car((found == cars.end() ? cars.front() : *found).id);
}

}  // namespace hairpin
