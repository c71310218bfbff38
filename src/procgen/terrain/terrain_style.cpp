#include "procgen/terrain/terrain_style.h"

namespace hairpin::procgen {
TerrainStyle::TerrainStyle(content::Country country)
    : colours(country.asset("land.toml")["colours"]),
      roadside(country.asset("land.toml")["roadside"]) {
  const TomlValue table = country.asset("land.toml");
  banks_m = table["banks_m"].fixed();
  hills_m = table["hills_m"].fixed();
  ridges_m = table["ridges_m"].fixed();
  volcano_m = table.has("volcano_m") ? table["volcano_m"].fixed() : 0_fx;
  hillside = table["hillside"].fixed();
  ditch_m = table["ditch_m"].fixed();
  woodland = table["woodland"].fixed();
  verge = table["verge"].choice<content::Surface>();
  frozen = verge == content::Surface::deep_snow;
}

}  // namespace hairpin::procgen
