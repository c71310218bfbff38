#include "game/replay/replay_assets.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "core/error.h"
#include "core/io/serialise.h"
#include "sim/race/start_and_finish.h"

namespace hairpin::game {
namespace {

std::optional<content::Stage> load_current_stage(const Replay& replay,
                                                 const content::ContentProvider& provider) {
  if (provider.is_file(replay.stage_id)) return std::nullopt;
  try {
    return provider.load_stage(replay.stage_id);
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

/// Loads the replay's stage. Returns the reason if it differs from the one that was driven.
std::string find_stage(const Replay& replay, const content::ContentProvider& provider,
                       content::Stage& stage) {
  std::optional<content::Stage> today = load_current_stage(replay, provider);
  const bool same = today && today->drive_hash() == replay.drive_hash;
  if (same || (today && !replay.plan)) {
    stage = std::move(*today);
  } else if (replay.plan) {
    stage = provider.build(*replay.plan);
    stage.id = replay.stage_id;
    stage.name = replay.stage_name;
    stage.conditions = replay.setup.conditions;
  } else {
    throw Error(
        "its stage, {}, is not here; give the game its disc, under Your disc or with --data",
        replay.stage_id);
  }
  // A user's own road is defined by the replay. A built-in stage must match what we generate now.
  if (same || (provider.is_file(replay.stage_id) && stage.drive_hash() == replay.drive_hash))
    return {};
  return fmt::format("the stage {} is not as it was", replay.stage_id);
}

std::optional<content::Car> local_car(const content::ContentProvider& provider,
                                      const std::string& id) try {
  content::Car car = car_or_default(provider, id);
  return car.id == id && car.pack ? std::optional(std::move(car)) : std::nullopt;
} catch (const Error&) {
  return std::nullopt;
}

/// A replay may not hold a car's full model, so the copy in the user's folder is used if it
/// matches.
void prefer_local_visuals(content::Car& car, const content::Car& local) {
  car.make_visuals = [carried = car, local] {
    const auto packed = carried.pack();
    const bool is_same = packed->livery.empty() ? hash_of(local.spec) == hash_of(carried.spec)
                                                : *local.pack() == *packed;
    return is_same ? local.make_visuals() : carried.make_visuals();
  };
}

/// Returns nothing if the embedded car cannot be built. It may not use the id of a built-in car,
/// whose handling is fixed.
std::optional<content::Car> carried_car(const std::shared_ptr<const content::PackedCar>& packed,
                                        const std::string& id,
                                        const content::ContentProvider& provider) try {
  if (!packed) return std::nullopt;
  // Another game's car is packed with the prefix of that game's ids as its class.
  const bool is_imported = packed->class_name.ends_with(':');
  if (is_imported ? !id.starts_with(packed->class_name) : !content::is_users_car(id))
    return std::nullopt;
  std::optional<content::Car> local = local_car(provider, id);
  if (is_imported && local && *local->pack() == *packed) return local;
  content::Car car = provider.unpack_car(packed);
  car.name = id;
  car.id = fmt::format("{}#{:x}", id, hash_of(packed->class_name, packed->livery, packed->model));
  if (local) prefer_local_visuals(car, *local);
  return car;
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

ReplayAssets::ReplayAssets(const Replay& replay, const content::ContentProvider& provider,
                           std::shared_ptr<const content::Stage> cached_stage,
                           std::optional<int> rules)
    : stage(std::move(cached_stage)), setup(replay.setup) {
  std::vector<std::string> differences;
  const content::Handling handling = replay.setup.handling();
  if (!rules) rules = rules_of(handling);
  if (replay.rules != rules) {
    differences.push_back(fmt::format("it was driven under rules {}, and this version has rules {}",
                                      replay.rules, *rules));
  }
  if (!stage || stage->id != replay.stage_id || stage->drive_hash() != replay.drive_hash) {
    const auto found = std::make_shared<content::Stage>();
    if (std::string why = find_stage(replay, provider, *found); !why.empty())
      differences.push_back(std::move(why));
    stage = found;
  }
  if (const std::string why = sim::why_route_is_unsuitable(
          stage->route, setup.contact ? setup.entries.size() : 1, setup.laps);
      !why.empty())
    throw Error("{} {}", stage->id, why);
  for (std::size_t index = 0; index < setup.entries.size(); ++index) {
    sim::Entry& entry = setup.entries[index];
    std::optional<content::Car> carried =
        carried_car(replay.runs[index].packed_car, entry.car, provider);
    const bool is_carried = carried.has_value();
    const content::Car& car =
        cars.emplace_back(is_carried ? std::move(*carried) : car_or_default(provider, entry.car));
    entry.spec = setup.cheats.applied_to(car.spec_for(handling));
    if ((!is_carried && car.id != entry.car) || car_hash(entry) != replay.runs[index].car_hash)
      differences.push_back(fmt::format("the car {} is not as it was", entry.car));
  }
  difference = fmt::format("{}", fmt::join(differences, "; "));
}

content::Car car_of_run(const Replay& replay, std::size_t car,
                        const content::ContentProvider& provider) {
  const std::string& id = replay.setup.entries[car].car;
  std::optional<content::Car> carried = carried_car(replay.runs[car].packed_car, id, provider);
  return carried ? std::move(*carried) : car_or_default(provider, id);
}

content::Car car_or_default(const content::ContentProvider& provider, const std::string& id) {
  const std::vector<content::Listing> cars = provider.cars();
  const auto found = std::ranges::find(cars, id, &content::Listing::id);
  return provider.load_car((found == cars.end() ? cars.front() : *found).id);
}

}  // namespace hairpin::game
