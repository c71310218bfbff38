#include "game/directory.h"

#include "core/error.h"
#include "game/replay/replay_assets.h"

namespace hairpin {

void Directory::refresh() {
  stages = catalogue.stages();
  cars = catalogue.cars();
  loaded_cars_.clear();
  outlines_.clear();
  track_ids_.clear();
}

Listing Directory::listing_of(const std::string& stage_id) const {
  const auto found = std::ranges::find(stages, stage_id, &Listing::id);
  return found == stages.end() ? Listing{stage_id} : *found;
}

std::string Directory::place_of(const std::string& id) const { return listing_of(id).place(); }

std::vector<std::string> Directory::circuits() const {
  std::vector<std::string> ids;
  for (const Listing& stage : stages) {
    if (stage.has_grid || stage.place().starts_with("circuit-")) ids.push_back(stage.id);
  }
  return ids;
}

std::vector<std::string> Directory::stages_at(
    const std::function<bool(std::string_view place)>& wanted) const {
  std::vector<std::string> ids;
  for (const Listing& stage : stages) {
    if (wanted(stage.place())) ids.push_back(stage.id);
  }
  return ids;
}

const Car& Directory::car(const std::string& id) {
  if (!loaded_cars_.contains(id)) loaded_cars_.emplace(id, car_or_default(catalogue, id));
  return loaded_cars_.at(id);
}

std::string Directory::car_name(const std::string& id) const {
  const auto found = std::ranges::find(cars, id, &Listing::id);
  return found == cars.end() ? id : found->name;
}

std::string Directory::stage_name(const std::string& id) const {
  const auto found = std::ranges::find(stages, id, &Listing::id);
  if (found != stages.end()) return found->name;
  return track_names_.contains(id) ? track_name(id) : id.substr(id.find('@') + 1);
}

std::vector<std::string> Directory::track_ids(const std::string& id) {
  const auto [entry, is_new] = track_ids_.try_emplace(id);
  if (!is_new) return entry->second;
  try {
    for (const Listing& track : catalogue.tracks_of(id)) {
      entry->second.push_back(track.id);
      track_names_[track.id] = track.name;
    }
  } catch (const Error&) {
    return {};  // The fault is told when someone tries to drive it.
  }
  return entry->second;
}

std::string Directory::track_name(const std::string& id) const { return track_names_.at(id); }

const StagePreview& Directory::outline(const std::string& id) {
  const auto [entry, is_new] = outlines_.try_emplace(id);
  try {
    if (is_new) entry->second = catalogue.outline(id);
  } catch (const Error&) {
    entry->second = {};
  }
  return entry->second;
}

std::vector<std::string> Directory::stage_ids(std::string_view prefix) const {
  std::vector<std::string> ids;
  for (const Listing& stage : stages) {
    if (stage.id.starts_with(prefix)) ids.push_back(stage.id);
  }
  return ids;
}

}  // namespace hairpin
