#include "sources/generated/land/land_style.h"

#include <fmt/format.h>

namespace hairpin {
namespace {

Table land_file(Country country) {
  return Table::from_asset(fmt::format("countries/{}/land.toml", name_of(country)));
}

}  // namespace

LandStyle::LandStyle(Country country)
    : colours(land_file(country)["colours"]), life(land_file(country)["life"]) {
  const Table table = land_file(country);
  banks_m = table["banks_m"].fixed();
  hills_m = table["hills_m"].fixed();
  ridges_m = table["ridges_m"].fixed();
  volcano_m = table.has("volcano_m") ? table["volcano_m"].fixed() : 0_fx;
  hillside = table["hillside"].fixed();
  ditch_m = table["ditch_m"].fixed();
  woodland = table["woodland"].fixed();
  verge = table["verge"].choice<Surface>();
  frozen = verge == Surface::deep_snow;
}

}  // namespace hairpin
