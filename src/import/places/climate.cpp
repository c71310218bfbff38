#include "import/places/climate.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/io/toml_value.h"

namespace hairpin::importer {
namespace {

double tree_line_at(const TomlValue& table, double latitude_deg) {
  if (latitude_deg < 0) latitude_deg = table["southern_shift_deg"].number() - latitude_deg;
  double last_deg = 0, last_m = 0;
  for (const TomlValue& row : table["tree_line"].items()) {
    const double row_deg = row.items(2)[0].number(), row_m = row.items(2)[1].number();
    if (row_deg > latitude_deg)
      return std::lerp(last_m, row_m, (latitude_deg - last_deg) / (row_deg - last_deg));
    last_deg = row_deg;
    last_m = row_m;
  }
  return last_m;
}

}  // namespace

Climate::Climate(double latitude_deg, double road_m, double valley_m, double summit_m) {
  const TomlValue table = TomlValue::from_asset("climates.toml");
  // The mass elevation effect: high plateaus and the insides of ranges are warm for their height.
  constexpr double plateau_m = 1200, rise_per_m = 0.5, max_rise_m = 1000;
  const double line_m = tree_line_at(table, latitude_deg) +
                        std::clamp((valley_m - plateau_m) * rise_per_m, 0.0, max_rise_m);
  snow_line_m = static_cast<int>(line_m) + table["snow_line_above_trees_m"].integer();
  // The summit effect: wind keeps a high top bare, even below the latitude's tree line.
  constexpr double bare_top_m = 250, lowest_fraction = 0.75;
  tree_line_m =
      static_cast<int>(std::min(line_m, std::max(summit_m - bare_top_m, lowest_fraction * line_m)));

  for (const TomlValue& look : table["looks"].items()) {
    const std::vector<TomlValue> latitudes = look["latitudes"].items(2);
    if (latitude_deg < latitudes[0].number() || latitude_deg > latitudes[1].number() ||
        (look.has("above_m") && road_m < look["above_m"].number()))
      continue;
    country = content::Country::read(look["country"], content::Country::rallies());
    if (look.has("scenery")) scenery = look["scenery"].text();
    break;
  }
}

}  // namespace hairpin::importer
