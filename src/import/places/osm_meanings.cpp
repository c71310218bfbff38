#include "import/places/osm_meanings.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string>
#include <string_view>

#include "formats/number_text.h"

namespace hairpin::importer {
namespace {

using content::RoadClass;

bool is_one_of(std::string_view value, std::initializer_list<std::string_view> values) {
  return std::ranges::find(values, value) != values.end();
}

bool is_set(std::string_view value) { return !value.empty() && value != "no"; }

/// Reads a value such as "5.5", "5,5 m" or "12 ft", and gives a length in metres.
std::optional<double> tagged_number(std::string_view value) {
  constexpr double metres_per_foot = 0.3048;
  std::string digits(value.substr(0, value.find_first_not_of("0123456789.,")));
  std::ranges::replace(digits, ',', '.');
  const std::optional<double> number = formats::parse_number(digits);
  if (!number || *number > 1000) return std::nullopt;
  const bool in_feet = value.ends_with("ft") || value.find('\'') != std::string_view::npos;
  return *number * (in_feet ? metres_per_foot : 1);
}

struct Highway {
  std::string_view tag;
  RoadClass road;
  double width_m, cost_per_m;
};

constexpr auto highways = std::to_array<Highway>({{"motorway", RoadClass::main_road, 9, 1.2},
                                                  {"trunk", RoadClass::main_road, 8, 1},
                                                  {"primary", RoadClass::main_road, 7.5, 1},
                                                  {"secondary", RoadClass::main_road, 7, 1},
                                                  {"tertiary", RoadClass::lane, 6, 1.1},
                                                  {"unclassified", RoadClass::lane, 5.5, 1.3},
                                                  {"road", RoadClass::lane, 5.5, 1.3},
                                                  {"raceway", RoadClass::lane, 9, 1},
                                                  {"residential", RoadClass::lane, 5.5, 1.5},
                                                  {"living_street", RoadClass::lane, 5, 2},
                                                  {"service", RoadClass::lane, 5, 2.5},
                                                  {"track", RoadClass::track, 4.5, 2.5}});

content::Surface tagged_surface(const formats::OsmTags& tags) {
  using content::Surface;
  const std::string_view surface = tags["surface"], grade = tags["tracktype"];
  if (is_one_of(surface, {"compacted", "fine_gravel", "gravel", "unpaved"})) return Surface::gravel;
  if (is_one_of(surface, {"pebblestone", "rock"})) return Surface::stony;
  if (is_one_of(surface, {"dirt", "ground", "earth", "grass"})) return Surface::dirt;
  if (surface == "sand") return Surface::loose_gravel;
  if (surface == "mud") return Surface::mud;
  if (is_one_of(surface, {"snow", "ice"})) return Surface::snow;
  if (!surface.empty() || tags["highway"] != "track" || grade == "grade1") return Surface::tarmac;
  return is_one_of(grade, {"grade4", "grade5"}) ? Surface::dirt : Surface::gravel;
}

}  // namespace

std::optional<MappedRoad> road_of(const formats::OsmTags& tags) {
  constexpr double widening_m = 1, min_width_m = 4, max_width_m = 12;
  std::string_view tag = tags["highway"];
  if (tag.ends_with("_link")) tag = tag.substr(0, tag.rfind('_'));
  const auto highway = std::ranges::find(highways, tag, &Highway::tag);
  if (highway == highways.end() || is_set(tags["area"])) return std::nullopt;
  const std::optional<double> width_m = tagged_number(tags["width"]);
  return MappedRoad{.road = highway->road,
                    .width_m = width_m ? std::clamp(*width_m + widening_m, min_width_m, max_width_m)
                                       : highway->width_m,
                    .surface = tagged_surface(tags),
                    .bridge = is_set(tags["bridge"]),
                    .tunnel = is_set(tags["tunnel"]) && tags["tunnel"] != "building_passage",
                    .cost_per_m = highway->cost_per_m};
}

std::optional<content::LandCover> cover_of(const formats::OsmTags& tags) {
  using content::LandCover;
  const std::string_view natural = tags["natural"], landuse = tags["landuse"];
  if (natural == "water" || landuse == "reservoir") return LandCover::first_lake;
  if (natural == "wood" || landuse == "forest") {
    if (tags["leaf_type"] == "needleleaved" || tags["wood"] == "coniferous")
      return LandCover::conifers;
    if (tags["leaf_type"] == "broadleaved" || tags["wood"] == "deciduous")
      return LandCover::broadleaves;
    return LandCover::woods;
  }
  if (is_one_of(natural, {"scree", "bare_rock", "shingle", "glacier"}) || landuse == "quarry")
    return LandCover::rock;
  if (is_one_of(natural, {"scrub", "heath"}) || is_one_of(landuse, {"orchard", "vineyard"}))
    return LandCover::scrub;
  if (is_one_of(natural, {"grassland", "fell", "wetland"}) ||
      is_one_of(landuse, {"meadow", "grass", "recreation_ground", "village_green", "cemetery"}))
    return LandCover::meadow;
  if (is_one_of(natural, {"sand", "beach"}) || is_one_of(landuse, {"farmland", "farm"}))
    return LandCover::field;
  if (is_one_of(landuse, {"residential", "commercial", "retail", "industrial"}))
    return LandCover::built;
  return std::nullopt;
}

bool is_running_water(const formats::OsmTags& tags) {
  return tags["waterway"] == "riverbank" ||
         is_one_of(tags["water"], {"river", "stream", "canal", "ditch"});
}

std::optional<content::MappedLine::Kind> line_kind_of(const formats::OsmTags& tags) {
  using Kind = content::MappedLine::Kind;
  if (is_one_of(tags["waterway"], {"river", "canal"}) && !is_set(tags["tunnel"]))
    return Kind::river;
  const std::string_view barrier = tags["barrier"];
  if (is_one_of(barrier, {"wall", "retaining_wall", "city_wall"})) return Kind::wall;
  if (is_one_of(barrier, {"guard_rail", "cable_barrier"})) return Kind::rail;
  if (barrier == "fence") return Kind::fence;
  if (barrier == "hedge") return Kind::hedge;
  return std::nullopt;
}

std::optional<int> storeys_of(const formats::OsmTags& tags, double area_m2) {
  constexpr double storey_m = 3, shed_m2 = 35, block_m2 = 250;
  const std::string_view kind = tags["building"];
  if (!is_set(kind) || is_one_of(kind, {"roof", "ruins", "carport", "bridge"})) return std::nullopt;
  if (is_one_of(kind, {"barn", "shed", "garage", "garages", "hut", "stable", "cowshed",
                       "farm_auxiliary", "greenhouse", "industrial", "warehouse", "hangar"}))
    return 0;
  std::optional<double> storeys = tagged_number(tags["building:levels"]);
  if (const auto height_m = tagged_number(tags["height"]); height_m && !storeys)
    storeys = *height_m / storey_m;
  if (storeys)
    return std::clamp(static_cast<int>(*storeys), 1, content::MappedBuilding::max_storeys);
  if (area_m2 < shed_m2) return 0;
  if (is_one_of(kind, {"apartments", "hotel"})) return 4;
  return area_m2 < block_m2 ? 2 : 3;
}

}  // namespace hairpin::importer
