#include "game/content_index.h"

#include "core/error.h"
#include "game/replay/replay_assets.h"

namespace hairpin::game {

void ContentIndex::refresh() {
  stages = provider.stages();
  cars = provider.cars();
  loaded_cars_.clear();
  outlines_.clear();
  track_ids_.clear();
}

content::Listing ContentIndex::listing_of(const std::string& stage_id) const {
  const auto found =
      std::ranges::find(stages, content::forward_id(stage_id), &content::Listing::id);
  return found == stages.end() ? content::Listing{stage_id} : *found;
}

std::string ContentIndex::place_of(const std::string& id) const { return listing_of(id).place(); }

std::vector<std::string> ContentIndex::circuits() const {
  std::vector<std::string> ids;
  for (const content::Listing& stage : stages) {
    if (stage.has_grid || stage.place().starts_with("circuit-")) ids.push_back(stage.id);
  }
  return ids;
}

std::vector<std::string> ContentIndex::skill_tests() const {
  std::vector<std::string> ids;
  for (const content::Listing& stage : stages) {
    if (stage.is_skill_test) ids.push_back(stage.id);
  }
  return ids;
}

std::vector<std::string> ContentIndex::stages_at(
    const std::function<bool(std::string_view place)>& wanted) const {
  std::vector<std::string> ids;
  for (const content::Listing& stage : stages) {
    if (wanted(stage.place())) ids.push_back(stage.id);
  }
  return ids;
}

const content::Car& ContentIndex::car(const std::string& id) {
  if (!loaded_cars_.contains(id)) loaded_cars_.emplace(id, car_or_default(provider, id));
  return loaded_cars_.at(id);
}

std::string ContentIndex::car_name(const std::string& id) const {
  const auto found = std::ranges::find(cars, id, &content::Listing::id);
  return found == cars.end() ? id : found->name;
}

std::string ContentIndex::stage_name(const std::string& id) const {
  if (content::is_reversed(id)) return content::reversed_name(stage_name(content::forward_id(id)));
  const auto found = std::ranges::find(stages, id, &content::Listing::id);
  if (found != stages.end()) return found->name;
  return track_names_.contains(id) ? track_name(id) : id.substr(id.find('@') + 1);
}

std::vector<std::string> ContentIndex::track_ids(const std::string& id) {
  const auto [entry, is_new] = track_ids_.try_emplace(id);
  if (!is_new) return entry->second;
  try {
    for (const content::Listing& track : provider.tracks_of(id)) {
      entry->second.push_back(track.id);
      track_names_[track.id] = track.name;
    }
  } catch (const Error&) {
    return {};  // Starting the stage reports the error.
  }
  return entry->second;
}

std::string ContentIndex::track_name(const std::string& id) const { return track_names_.at(id); }

const content::StagePreview& ContentIndex::outline(const std::string& id) {
  const auto [entry, is_new] = outlines_.try_emplace(id);
  try {
    if (is_new) entry->second = provider.outline(id);
  } catch (const Error&) {
    entry->second = {};
  }
  return entry->second;
}

std::vector<std::string> ContentIndex::stage_ids(std::string_view prefix) const {
  std::vector<std::string> ids;
  for (const content::Listing& stage : stages) {
    if (stage.id.starts_with(prefix)) ids.push_back(stage.id);
  }
  return ids;
}

}  // namespace hairpin::game
