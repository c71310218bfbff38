#include "sources/generated/plants/flora.h"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "core/hash.h"

namespace hairpin {
namespace {

PlantLayer read_plant_layer(const Table& table) {
  const std::vector<Table> scale = table["scale"].items(2);
  const std::vector<Table> from_road = table["from_road_m"].items(2);
  const Table chance = table["chance"];
  const auto optional = [&](std::string_view key, Fixed usual) {
    return table.has(key) ? table[key].fixed() : usual;
  };
  return {.stature = table["stature"].choice<Stature>(),
          .spacing_m = table["spacing_m"].fixed(),
          .smallest = scale[0].fixed(),
          .largest = scale[1].fixed(),
          .nearest_m = from_road[0].fixed(),
          .furthest_m = from_road[1].fixed(),
          .steepest = optional("steepest", 0.9_fx),
          .in_open = chance["open"].fixed(),
          .at_edge = chance["edge"].fixed(),
          .in_woods = chance["woods"].fixed(),
          .kept_furthest = optional("kept_furthest", 1_fx),
          .patch_m = table["patch_m"].fixed(),
          .cover = optional("cover", 1_fx)};
}

}  // namespace

Flora::Flora(Country country) {
  const Table all_species = Table::from_asset("plants.toml");
  const Table table = Table::from_asset(fmt::format("countries/{}/plants.toml", name_of(country)));
  for (const std::string& layer_name : table.keys()) {
    PlantLayer& layer = layers.emplace_back(read_plant_layer(table[layer_name]));
    layer.seed = hash_text(layer_name);
    const Table mix = table[layer_name]["mix"];
    for (const std::string& name : mix.keys()) {
      const std::size_t index = std::ranges::find(species, name, &Species::name) - species.begin();
      if (index == species.size()) species.emplace_back(all_species, name);
      layer.mix.insert(layer.mix.end(), mix[name].integer(), index);
    }
  }
}

}  // namespace hairpin
