#include "sources/generated/roads/road_style.h"

#include <fmt/core.h>

#include "content/table.h"
#include "sources/generated/roads/bends.h"

namespace hairpin {
namespace {

Spread read_spread(const Table& table) {
  const std::vector<Table> ends = table.items(2);
  return {ends[0].fixed(), ends[1].fixed()};
}

template <class Enum>
std::vector<Enum> read_road_choices(const Table& table) {
  std::vector<Enum> choices;
  for (const Table& item : table.items()) choices.push_back(item.choice<Enum>());
  if (choices.empty()) table.fail("is empty");
  return choices;
}

Tempo read_tempo(const Table& table) {
  Tempo tempo{.length_m = read_spread(table["length_m"]),
              .width_m = read_spread(table["width_m"]),
              .turn_deg = read_spread(table["turn_deg"]),
              .straight_m = read_spread(table["straight_m"]),
              .linked = table["linked"].fixed(),
              .crests = table["crests"].fixed(),
              .hairpins = table["hairpins"].fixed()};
  for (const Table& grade : table["grades"].items()) {
    if (grade.integer() < 1 || grade.integer() > fastest_grade) grade.fail("is not from 1 to 6");
    tempo.grades.push_back(grade.integer());
  }
  return tempo;
}

}  // namespace

RoadStyle road_style(Country country) {
  const Table table = Table::from_asset(fmt::format("countries/{}/roads.toml", name_of(country)));
  return {.length_m = read_spread(table["length_m"]),
          .surfaces = read_road_choices<Surface>(table["surfaces"]),
          .village_surface = table["village_surface"].choice<Surface>(),
          .woods = table["woods"].fixed(),
          .open = table["open"].fixed(),
          .slope = read_spread(table["slope"]),
          .turnover = table["turnover"].fixed(),
          .roll = table["roll"].fixed(),
          .fast = read_tempo(table["fast"]),
          .technical = read_tempo(table["technical"]),
          .signature = read_road_choices<Phrase>(table["signature"]),
          .extras = read_road_choices<Phrase>(table["extras"])};
}

}  // namespace hairpin
