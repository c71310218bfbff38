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

CurveProfile read_curve_profile(const TomlValue& table) {
  CurveProfile profile{.length_m = read_interval(table["length_m"]),
                       .width_m = read_interval(table["width_m"]),
                       .turn_deg = read_interval(table["turn_deg"]),
                       .straight_m = read_interval(table["straight_m"]),
                       .link_chance = table["link_chance"].fixed(),
                       .crest_chance = table["crest_chance"].fixed(),
                       .hairpin_chance = table["hairpin_chance"].fixed()};
  for (const TomlValue& grade : table["grades"].items()) {
    if (grade.integer() < 1 || grade.integer() > fastest_grade) grade.fail("is not from 1 to 6");
    profile.grades.push_back(grade.integer());
  }
  return profile;
}

}  // namespace

RoadStyle road_style(content::Country country) {
  const TomlValue table = country.asset("roads.toml");
  return {.length_m = read_interval(table["length_m"]),
          .surfaces = read_road_choices<content::Surface>(table["surfaces"]),
          .village_surface = table["village_surface"].choice<content::Surface>(),
          .verges = read_road_choices<content::Verge>(table["verges"]),
          .woods = table["woods"].fixed(),
          .open = table["open"].fixed(),
          .slope = read_interval(table["slope"]),
          .slope_reversal = table["slope_reversal"].fixed(),
          .undulation = table["undulation"].fixed(),
          .fast = read_curve_profile(table["fast"]),
          .technical = read_curve_profile(table["technical"]),
          .required_pieces = read_road_choices<SegmentKind>(table["required_pieces"]),
          .optional_pieces = read_road_choices<SegmentKind>(table["optional_pieces"])};
}

}  // namespace hairpin::procgen
