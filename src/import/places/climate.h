#pragma once

#include <string>

#include "content/country.h"

namespace hairpin::importer {

/// The plants, snow and manner of building that suit a place, from assets/climates.toml.
struct Climate {
  /// `road_m` is the road's mean height. The land within sight lies between the other two.
  Climate(double latitude_deg, double road_m, double valley_m, double summit_m);

  content::Country country;
  std::string scenery;
  int tree_line_m = 0, snow_line_m = 0;
};

}  // namespace hairpin::importer
