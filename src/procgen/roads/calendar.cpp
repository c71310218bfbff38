#include "procgen/roads/calendar.h"

#include "core/io/toml_value.h"
#include "procgen/roads/loop_road.h"
#include "procgen/roads/stage_road.h"

namespace hairpin::procgen {
namespace {

constexpr std::string_view calendar_file = "calendar.toml";

content::RoadPlan plan_listed_road(std::string_view id, const TomlValue& entry) {
  const std::uint64_t seed =
      mix_seed(hash_text(id), entry.has("take") ? entry["take"].integer() : 0);
  if (entry.has("circuit"))
    return generate_circuit_road(content::Country::read(entry["circuit"]), seed);
  const auto country = content::Country::find(id.substr(0, id.find('-')));
  if (!country) entry.fail("names no country");
  if (entry.has("super_special")) return generate_super_special_road(*country, seed);
  std::vector<SegmentKind> opening;
  if (entry.has("opening")) {
    for (const TomlValue& kind : entry["opening"].items())
      opening.push_back(kind.choice<SegmentKind>());
  }
  return generate_stage_road(*country, seed, opening);
}

PlannedStage plan_word_stage(content::Country country, std::string_view word) {
  const std::uint64_t seed = hash_text(word);
  const Fixed hour(Random{seed}.between(9, 15));
  return {std::string(word),
          {hour, hour + 1_fx},
          country.has_rally() ? generate_stage_road(country, seed)
                              : generate_super_special_road(country, seed)};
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
  const TomlValue entry = table[id];
  const std::vector<TomlValue> hours = entry["hours"].items(2);
  return PlannedStage{
      entry["name"].text(), {hours[0].fixed(), hours[1].fixed()}, plan_listed_road(id, entry)};
}

}  // namespace hairpin::procgen
