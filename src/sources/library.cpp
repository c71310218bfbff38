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

void append_disc_listings(std::span<const Listing> found, std::vector<Listing>& listings) {
  for (const Listing& listing : found)
    listings.emplace_back(listing).id.insert(0, Library::cmr2_prefix);
}

std::optional<Stage> load_own_stage(std::string_view id) {
  auto planned = plan_stage(id);
  if (!planned) return build_pad(id);
  Stage stage = build_stage(std::move(planned->plan));
  stage.name = planned->name;
  stage.conditions = planned->conditions;
  return stage;
}

}  // namespace

Library::Library(const std::vector<std::string>& data, Tell notice)
    : notice_(notice ? std::move(notice) : [](const std::string&) {}) {
  cmr2::Copy copy(notice_);
  for (const std::string& path : data) {
    if (!copy.add(GameFolder(path)))
      throw Error("{}: this is not a copy of Colin McRae Rally 2.0: it has no Game/Tracks folder",
                  path);
  }
  if (data.empty()) return;
  if (copy.has("CMR2.exe") && copy.list("Game/Tracks").empty() && copy.list("Game/Cars").empty())
    throw Error(
        "{}: this install left all of its data on the CD, so give the CD or an image of it first",
        data.front());
  cmr2_.emplace(std::move(copy));
}

std::vector<Listing> Library::stages() const {
  std::vector<Listing> listings = calendar();
  std::ranges::copy(pads(), std::back_inserter(listings));
  if (cmr2_) append_disc_listings(cmr2_->stages(), listings);
  return listings;
}

std::vector<Listing> Library::cars() const {
  std::vector<Listing> listings = own_cars();
  if (cmr2_) append_disc_listings(cmr2_->cars(), listings);
  return listings;
}

Stage Library::load_stage(std::string_view id) const {
  if (is_file(id)) return load_recorded(id);
  const std::string name = lower_case(id);
  std::optional<Stage> stage = name.starts_with(cmr2_prefix)
                                   ? disc_for(name).load_stage(name.substr(cmr2_prefix.size()))
                                   : load_own_stage(name);
  if (stage) {
    stage->id = name;
    return std::move(*stage);
  }
  throw UsageError("there is no stage '{}'; `hairpin list stages` names them", id);
}

Car Library::load_car(std::string_view id) const {
  const std::string name = lower_case(id);
  std::optional<Car> car = name.starts_with(cmr2_prefix)
                               ? disc_for(name).load_car(name.substr(cmr2_prefix.size()))
                               : load_own_car(name);
  if (car) {
    car->id = name;
    return std::move(*car);
  }
  throw UsageError("there is no car '{}'; `hairpin list cars` names them", id);
}

Outline Library::outline(std::string_view stage_id) const {
  if (auto planned = plan_stage(lower_case(stage_id)))
    return {planned->plan.route, tyre_for(planned->plan.route)};
  Stage stage = load_stage(stage_id);
  return {std::move(stage.route), stage.tyre};
}

std::string Library::stand_in_for(const std::string& own_id) const {
  if (!cmr2_) return own_id;
  const auto found = std::ranges::find(cmr2_->stages(), own_id, &Listing::stands_for);
  const bool loads = found != cmr2_->stages().end() &&
                     cmr2_->copy().attempt("one of our stages takes its place", [&] {
                       static_cast<void>(cmr2_->load_stage(found->id));
                     });
  return loads ? fmt::format("{}{}", cmr2_prefix, found->id) : own_id;
}

bool Library::is_file(std::string_view stage_id) const {
  const std::string name = lower_case(stage_id);
  const bool from_word = name.find('@') != std::string::npos &&
                         named<Country>(std::string_view(name).substr(0, name.find('@')));
  return !from_word && name.find_first_of("/.") != std::string::npos;
}

Stage Library::build(const RoadPlan& plan) const { return build_stage(plan); }

const cmr2::Disc& Library::disc_for(std::string_view id) const {
  if (!cmr2_)
    throw UsageError("{} needs --data with the folder or image of your copy of the game", id);
  return *cmr2_;
}

Stage Library::load_recorded(const std::filesystem::path& path) const {
  RecordedRoad road = plan_recorded_road(read_file(path), path.string());
  std::ranges::for_each(road.notices, notice_);
  Stage stage = build_stage(std::move(road.plan));
  stage.id = path.filename().string();
  if (!is_file(stage.id)) stage.id.insert(0, "./");  // It must not pass for one of the calendar.
  stage.name = road.name.empty() ? path.stem().string() : road.name;
  stage.conditions = {10_fx, 11_fx};
  return stage;
}

}  // namespace hairpin
