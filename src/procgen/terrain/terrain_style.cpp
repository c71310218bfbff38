#include "procgen/terrain/terrain_style.h"

#include "content/scenery.h"

namespace hairpin::procgen {

TerrainStyle::TerrainStyle(content::Country country, std::string_view scenery)
    : colours(content::scenery_table(country, scenery, "land")["colours"]),
      roadside(content::scenery_table(country, scenery, "land")["roadside"]) {
  const TomlValue table = content::scenery_table(country, scenery, "land");
  banks_m = table["banks_m"].fixed();
  hills_m = table["hills_m"].fixed();
  ridges_m = table["ridges_m"].fixed();
  volcano_m = table.has("volcano_m") ? table["volcano_m"].fixed() : 0_fx;
  hillside = table["hillside"].fixed();
  woodland = table["woodland"].fixed();
  verge = table["verge"].choice<content::Surface>();
  frozen = verge == content::Surface::deep_snow;
  turf = verge == content::Surface::grass ? 1_fx : 0_fx;
  if (table.has("turf") && !frozen) turf = table["turf"].fixed();
}

}  // namespace hairpin::procgen
