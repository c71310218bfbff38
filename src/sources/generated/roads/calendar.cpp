#include "sources/generated/roads/calendar.h"

#include "core/noise.h"

namespace hairpin {

std::vector<Listing> calendar() { return {{"finland-01", "Kuusijärvi"}}; }

std::optional<PlannedStage> plan_stage(std::string_view id) {
  const auto country = named<Country>(id.substr(0, id.find_first_of("-@")));
  if (!country) return std::nullopt;
  PlannedStage stage{"Kuusijärvi", {9_fx, 9_fx}, {.country = *country, .seed = 1}};
  Route& route = stage.plan.route;
  Vec2 point{0_fx, 1000_fx};
  for (int i = 0; i < 700; ++i) {
    const Vec2 along{Fixed(std::max(i, 30) * 4), 0_fx};
    route.points.push_back(
        {.position = at_height(point, layered_noise(2, along, 200_fx, 2) * 10), .width_m = 7_fx});
    point += direction_of(80_deg * noise(1, along, 110_fx)) * 4;
  }
  route.measure(15);
  route.length_m = 2600_fx;
  route.splits_m = {1300_fx, 2600_fx};
  route.starts = {{route.sample(-3_fx).position, heading_of(route.sample(-3_fx).direction)}};
  return stage;
}

}  // namespace hairpin
