#pragma once

#include "content/country.h"
#include "content/surface.h"
#include "content/table.h"

namespace hairpin {

/// The shape and colour of a country's land: assets/countries/COUNTRY/land.toml.
struct LandStyle {
  explicit LandStyle(Country country);

  // The height of the relief at each of three scales.
  Fixed banks_m, hills_m, ridges_m;
  Fixed volcano_m;
  Fixed hillside;  ///< The steepest that the land falls across the road.
  Fixed ditch_m;   ///< Its depth beside the road. A snow bank's is negative.
  Fixed woodland;  ///< The share of the land under trees.
  Surface verge = Surface::grass;
  bool frozen = false;

  Table colours;
  Table life;
};

}  // namespace hairpin
