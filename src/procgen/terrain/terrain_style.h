#pragma once

#include <string_view>

#include "content/country.h"
#include "content/stage/surface.h"
#include "core/io/toml_value.h"

namespace hairpin::procgen {

/// The shape and colours of a country's terrain, from assets/countries/COUNTRY/land.toml.
struct TerrainStyle {
  explicit TerrainStyle(content::Country country, std::string_view scenery = {});

  // These are the amplitudes of the height noise at three scales.
  Fixed banks_m, hills_m, ridges_m;
  Fixed volcano_m;
  Fixed hillside;  ///< The maximum slope of the terrain across the road.
  Fixed woodland;  ///< The fraction of the terrain that is forest.
  content::Surface verge = content::Surface::grass;
  bool frozen = false;
  Fixed turf;  ///< The fraction of the open ground that grass covers. Cars do not feel it.

  TomlValue colours;
  TomlValue roadside;
};

}  // namespace hairpin::procgen
