#include "procgen/landmarks/landmark_spec.h"

#include <algorithm>

#include "core/io/toml_value.h"

namespace hairpin::procgen {
namespace {

LandmarkSpec read_landmark_spec(const TomlValue& table) {
  LandmarkSpec spec{.radius_m = table["radius_m"].fixed()};
  for (const TomlValue& id : table["countries"].items())
    spec.countries.push_back(content::Country::read(id));
  if (table.has("needs")) spec.need = table["needs"].choice<LandmarkSpec::Need>();
  if (table.has("reach_m")) {
    spec.reach_m = table["reach_m"].fixed();
  } else {
    spec.setback_m = table["setback_m"].fixed();
  }
  return spec;
}

std::vector<LandmarkSpec> read_landmark_specs() {
  const TomlValue table = TomlValue::from_asset("landmarks.toml");
  std::vector<LandmarkSpec> specs;
  specs.reserve(count_of<content::Landmark::Kind>);
  for (const char* name : names_of<content::Landmark::Kind>)
    specs.push_back(read_landmark_spec(table[name]));
  return specs;
}

}  // namespace

bool LandmarkSpec::suits(content::Country country) const {
  return std::ranges::find(countries, country) != countries.end();
}

const LandmarkSpec& spec_of(content::Landmark::Kind kind) {
  static const std::vector<LandmarkSpec> specs = read_landmark_specs();
  return specs[index_of(kind)];
}

}  // namespace hairpin::procgen
