#include "sources/library.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "core/error.h"
#include "core/files.h"
#include "sources/generated/builder.h"
#include "sources/generated/cars/garage.h"
#include "sources/generated/pads.h"
#include "sources/generated/roads/calendar.h"
#include "sources/recorded/recorded_road.h"

namespace hairpin {
namespace {

constexpr std::string_view cmr2_prefix = "cmr2:";

std::optional<Stage> load_own_stage(std::string_view id) {
  auto planned = plan_stage(id);
  if (!planned) return build_pad(id);
  Stage stage = build_stage(std::move(planned->plan));
  stage.name = planned->name;
  stage.conditions = planned->conditions;
  return stage;
}

}  // namespace

Library::Library(const std::vector<std::string>& data_folders,
                 std::function<void(const std::string&)> notice)
    : discs_(data_folders.begin(), data_folders.end()), notice_(std::move(notice)) {}

std::vector<Listing> Library::stages() const {
  std::vector<Listing> listings = calendar();
  std::ranges::copy(pads(), std::back_inserter(listings));
  for (const cmr2::Disc& disc : discs_) {
    for (Listing listing : disc.stages()) {
      listing.id.insert(0, cmr2_prefix);
      if (std::ranges::find(listings, listing.id, &Listing::id) == listings.end())
        listings.push_back(listing);
    }
  }
  return listings;
}

std::vector<Listing> Library::cars() const { return own_cars(); }

Stage Library::load_stage(std::string_view id) const {
  if (is_file(id)) return load_recorded(id);
  const std::string name = lower_case(id);
  std::optional<Stage> stage = name.starts_with(cmr2_prefix)
                                   ? load_from_disc(name.substr(cmr2_prefix.size()))
                                   : load_own_stage(name);
  if (stage) {
    stage->id = name;
    return std::move(*stage);
  }
  throw UsageError("there is no stage '{}'; `hairpin list stages` names them", id);
}

Car Library::load_car(std::string_view id) const {
  if (auto car = load_own_car(lower_case(id))) return *car;
  throw UsageError("there is no car '{}'; `hairpin list cars` names them", id);
}

Outline Library::outline(std::string_view stage_id) const {
  if (auto planned = plan_stage(lower_case(stage_id)))
    return {planned->plan.route, tyre_for(planned->plan.route)};
  Stage stage = load_stage(stage_id);
  return {std::move(stage.route), stage.tyre};
}

bool Library::is_file(std::string_view stage_id) const {
  const std::string name = lower_case(stage_id);
  const bool from_word = name.find('@') != std::string::npos &&
                         named<Country>(std::string_view(name).substr(0, name.find('@')));
  return name.ends_with(".gpx") || (!from_word && name.find_first_of("/.") != std::string::npos);
}

Stage Library::build(const RoadPlan& plan) const { return build_stage(plan); }

Stage Library::load_from_disc(std::string_view id) const {
  if (discs_.empty())
    throw UsageError("{}{} needs --data with the folder of your copy of the game", cmr2_prefix, id);
  const auto holder =
      std::ranges::find_if(discs_, [id](const cmr2::Disc& disc) { return disc.has(id); });
  return (holder == discs_.end() ? discs_.front() : *holder).load_stage(id);
}

Stage Library::load_recorded(const std::filesystem::path& path) const {
  RecordedRoad road = plan_recorded_road(read_file(path), path.string());
  if (notice_) std::ranges::for_each(road.notices, notice_);
  Stage stage = build_stage(std::move(road.plan));
  stage.id = path.filename().string();
  if (!is_file(stage.id)) stage.id += ".gpx";  // It must not pass for one of the calendar.
  stage.name = road.name.empty() ? path.stem().string() : road.name;
  stage.conditions = {10_fx, 11_fx};
  return stage;
}

}  // namespace hairpin
