#include "procgen/roads/road_style.h"

#include "core/io/toml_value.h"

namespace hairpin::procgen {
namespace {

Interval read_interval(const TomlValue& table) {
  const std::vector<TomlValue> ends = table.items(2);
  return {ends[0].fixed(), ends[1].fixed()};
}

template <class Enum>
std::vector<Enum> read_road_choices(const TomlValue& table) {
  std::vector<Enum> choices;
  for (const TomlValue& item : table.items()) choices.push_back(item.choice<Enum>());
  if (choices.empty()) table.fail("is empty");
  return choices;
}

RoadType read_road_type(const std::string& name, const TomlValue& table) {
  RoadType road{.name = name,
                .road_class = table["class"].choice<content::RoadClass>(),
                .surface = table["surface"].choice<content::Surface>(),
                .width_m = read_interval(table["width_m"]),
                .verges = read_road_choices<content::Verge>(table["verges"]),
                .turn_deg = read_interval(table["turn_deg"]),
                .straight_m = read_interval(table["straight_m"]),
                .link_chance = table["link_chance"].fixed(),
                .crest_chance = table["crest_chance"].fixed(),
                .max_fast_m = table["max_fast_m"].fixed(),
                .pieces = read_road_choices<SegmentKind>(table["pieces"])};
  for (const TomlValue& grade : table["grades"].items())
    road.grades.push_back(grade.integer(1, fastest_grade));
  if (road.grades.empty()) table["grades"].fail("is empty");
  return road;
}

}  // namespace

RoadStyle road_style(content::Country country) {
  const TomlValue table = country.asset("roads.toml");
  RoadStyle style{.length_m = read_interval(table["length_m"]),
                  .surfaces = read_road_choices<content::Surface>(table["surfaces"]),
                  .village_surface = table["village_surface"].choice<content::Surface>(),
                  .yard_surface = table["yard_surface"].choice<content::Surface>(),
                  .verges = read_road_choices<content::Verge>(table["verges"]),
                  .hazards = read_road_choices<content::Hazard::Kind>(table["hazards"]),
                  .woods = table["woods"].fixed(),
                  .open = table["open"].fixed(),
                  .slope = read_interval(table["slope"]),
                  .undulation = table["undulation"].fixed()};
  if (style.surfaces.size() < 2) table["surfaces"].fail("needs a second, for slippery bends");
  const TomlValue roads = table["roads"];
  for (const std::string& name : roads.keys())
    style.roads.push_back(read_road_type(name, roads[name]));
  if (style.roads.size() < 2) roads.fail("needs at least two roads");
  return style;
}

}  // namespace hairpin::procgen
