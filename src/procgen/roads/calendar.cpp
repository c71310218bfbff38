#include "procgen/roads/calendar.h"

#include <algorithm>
#include <array>

#include "content/scenery.h"
#include "core/io/toml_value.h"
#include "core/math/random.h"
#include "procgen/landmarks/landmark_sites.h"
#include "procgen/roads/loop_road.h"
#include "procgen/roads/stage_road.h"

namespace hairpin::procgen {
namespace {

constexpr std::string_view calendar_file = "calendar.toml";

content::Country country_of_entry(std::string_view id, const TomlValue& entry) {
  if (entry.has("circuit")) return content::Country::read(entry["circuit"]);
  const auto country = content::Country::find(id.substr(0, id.find('-')));
  if (!country) entry.fail("names no country");
  return *country;
}

/// `entry` is the stage's line of the calendar, and `design` its table in stages.toml.
content::RoadPlan plan_listed_road(std::string_view id, content::Country country,
                                   const TomlValue& entry, const TomlValue& design) {
  const std::uint64_t seed =
      mix_seed(hash_text(id), design.has("take") ? design["take"].integer() : 0);
  if (entry.has("circuit")) return generate_circuit_road(country, seed);
  if (entry.has("super_special")) return generate_super_special_road(country, seed);
  return generate_stage_road(country, seed, design.find("road_book"));
}

PlannedStage plan_listed_stage(std::string_view id, const TomlValue& entry) {
  constexpr auto keys =
      std::to_array<std::string_view>({"character", "scenery", "landmarks", "take", "road_book"});
  const content::Country country = country_of_entry(id, entry);
  const TomlValue design = country.asset("stages.toml")[id];
  design.allow_only(keys);
  const std::vector<TomlValue> hours = entry["hours"].items(2);
  PlannedStage stage{.name = entry["name"].text(),
                     .character = design["character"].text(),
                     .conditions = {hours[0].fixed(), hours[1].fixed()},
                     .plan = plan_listed_road(id, country, entry, design)};

  stage.plan.scenery = design["scenery"].text();
  if (std::ranges::count(content::scenery_names(country), stage.plan.scenery) == 0)
    design["scenery"].fail("is not in the country's scenery.toml");
  std::vector<content::Landmark::Kind> landmarks;
  for (const TomlValue& kind : design.items_of("landmarks"))
    landmarks.push_back(kind.choice<content::Landmark::Kind>());
  add_landmarks(stage.plan, landmarks);
  return stage;
}

PlannedStage plan_word_stage(content::Country country, std::string_view word) {
  const std::uint64_t seed = hash_text(word);
  Random random{seed};
  const Fixed hour(random.between(9, 15));
  PlannedStage stage{.name = std::string(word),
                     .conditions = {hour, hour + 1_fx},
                     .plan = country.has_rally() ? generate_stage_road(country, seed)
                                                 : generate_super_special_road(country, seed)};
  const std::vector<std::string> sceneries = content::scenery_names(country);
  stage.plan.scenery = random.pick(sceneries);
  add_landmarks(stage.plan);
  return stage;
}

}  // namespace

std::vector<content::Listing> calendar() {
  const TomlValue table = TomlValue::from_asset(calendar_file);
  std::vector<content::Listing> listings;
  for (const std::string& id : table.keys())
    listings.push_back({id, table[id]["name"].text(), table[id]["hours"].items(2)[0].fixed()});
  return listings;
}

std::optional<PlannedStage> plan_stage(std::string_view id) {
  if (const std::size_t at = id.find('@'); at != std::string_view::npos) {
    const auto country = content::Country::find(id.substr(0, at));
    if (!country || at + 1 == id.size()) return std::nullopt;
    return plan_word_stage(*country, id.substr(at + 1));
  }
  const TomlValue table = TomlValue::from_asset(calendar_file);
  if (!table.has(id)) return std::nullopt;
  return plan_listed_stage(id, table[id]);
}

}  // namespace hairpin::procgen
