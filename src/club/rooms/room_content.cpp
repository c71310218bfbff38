#include "club/rooms/room_content.h"

#include <algorithm>

#include "core/error.h"
#include "net/room_stages.h"

namespace hairpin::club {
namespace {

std::vector<content::Listing> built_in_listings(std::vector<content::Listing> listings) {
  std::erase_if(listings, [](const content::Listing& listing) {
    return listing.origin != content::Listing::Origin::ours;
  });
  return listings;
}

}  // namespace

RoomContent::RoomContent(const content::ContentProvider& provider)
    : provider_(provider),
      stages_(built_in_listings(provider.stages())),
      cars_(built_in_listings(provider.cars())) {}

void RoomContent::require_room_stage(std::string_view id) const {
  if (!net::is_room_stage(*this, id)) throw UsageError("there is no such stage");
}

std::shared_ptr<const content::Stage> RoomContent::kept_stage(std::string_view id) const {
  const std::scoped_lock lock(keeping_);
  const auto found = std::ranges::find(kept_, id, &content::Stage::id);
  return found == kept_.end() ? nullptr : *found;
}

content::Stage RoomContent::load_stage(std::string_view id) const {
  constexpr std::size_t stages_kept = 6;
  require_room_stage(id);
  if (const auto kept = kept_stage(id)) return *kept;
  const std::scoped_lock building(building_);
  // Another room may have built it while this one waited.
  if (const auto kept = kept_stage(id)) return *kept;
  const auto stage = std::make_shared<const content::Stage>(provider_.load_stage(id));
  const std::scoped_lock keeping(keeping_);
  kept_.push_back(stage);
  if (kept_.size() > stages_kept) kept_.pop_front();
  return *stage;
}

content::StagePreview RoomContent::outline(std::string_view stage_id) const {
  require_room_stage(stage_id);
  return provider_.outline(stage_id);
}

content::Car RoomContent::load_car(std::string_view id) const {
  if (std::ranges::count(cars_, id, &content::Listing::id) == 0)
    throw UsageError("there is no such car");
  return provider_.load_car(id);
}

content::Stage RoomContent::build(const content::RoadPlan& /*plan*/) const {
  throw UsageError("a room has only the built-in stages");
}

content::Car RoomContent::unpack_car(std::shared_ptr<const content::PackedCar> /*packed*/) const {
  throw UsageError("a room has only the built-in cars");
}

}  // namespace hairpin::club
