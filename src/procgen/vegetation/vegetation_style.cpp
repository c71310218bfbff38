#include "procgen/vegetation/vegetation_style.h"

#include <algorithm>
#include <string>

#include "content/scenery.h"
#include "core/hash.h"

namespace hairpin::procgen {
namespace {

PlantLayer read_plant_layer(const TomlValue& table) {
  const std::vector<TomlValue> scale = table["scale"].items(2);
  const std::vector<TomlValue> from_road = table["from_road_m"].items(2);
  const TomlValue chance = table["chance"];
  const auto optional = [&](std::string_view key, Fixed usual) {
    return table.has(key) ? table[key].fixed() : usual;
  };
  return {.size_class = table["size_class"].choice<SizeClass>(),
          .spacing_m = table["spacing_m"].fixed(),
          .min_scale = scale[0].fixed(),
          .max_scale = scale[1].fixed(),
          .min_distance_m = from_road[0].fixed(),
          .max_distance_m = from_road[1].fixed(),
          .max_slope = optional("max_slope", 0.9_fx),
          .open_chance = chance["open"].fixed(),
          .edge_chance = chance["edge"].fixed(),
          .woods_chance = chance["woods"].fixed(),
          .far_density = optional("far_density", 1_fx),
          .patch_m = table["patch_m"].fixed(),
          .cover = optional("cover", 1_fx)};
}

}  // namespace

VegetationStyle::VegetationStyle(content::Country country, std::string_view scenery) {
  const TomlValue all_species = TomlValue::from_asset("plants.toml");
  const TomlValue table = content::scenery_table(country, scenery, "plants");
  for (const std::string& layer_name : table.keys()) {
    const TomlValue mix = table[layer_name]["mix"];
    if (mix.keys().empty()) continue;
    PlantLayer& layer = layers.emplace_back(read_plant_layer(table[layer_name]));
    layer.seed = hash_text(layer_name);
    for (const std::string& name : mix.keys()) {
      const std::size_t index = std::ranges::find(species, name, &Species::name) - species.begin();
      if (index == species.size()) species.emplace_back(all_species, name);
      layer.mix.insert(layer.mix.end(), mix[name].integer(), index);
    }
  }
}

SpeciesTraits::SpeciesTraits(const TomlValue& all_species, std::string_view name)
    : ancestry_{all_species[name]} {
  constexpr std::size_t max_inheritance_depth = 8;
  while (ancestry_.back().has("like")) {
    const TomlValue like = ancestry_.back()["like"];
    if (ancestry_.size() == max_inheritance_depth) like.fail("leads round in a circle");
    ancestry_.push_back(all_species[like.text()]);
  }
}

bool SpeciesTraits::has(std::string_view key) const {
  return std::ranges::any_of(ancestry_, [key](const TomlValue& entry) { return entry.has(key); });
}

TomlValue SpeciesTraits::operator[](std::string_view key) const {
  for (const TomlValue& entry : ancestry_) {
    if (entry.has(key)) return entry[key];
  }
  return ancestry_.front()[key];  // This throws an Error with the file and line.
}

TomlValue SpeciesTraits::get(std::string_view group, std::string_view key) const {
  for (const TomlValue& entry : ancestry_) {
    if (entry.has(group) && entry[group].has(key)) return entry[group][key];
  }
  return (*this)[group][key];  // This throws an Error with the file and line.
}

Species::Species(const TomlValue& all_species, std::string_view species_name)
    : name(species_name),
      traits(all_species, species_name),
      height_m(traits["height_m"].fixed()),
      radius_m(traits["radius_m"].fixed()),
      stone(traits["form"].text() == "stone"),
      conifer(traits.has("conifer") && traits["conifer"].boolean()) {
  if (traits.has("obstacle")) obstacle = traits["obstacle"].choice<content::Obstacle::Kind>();
}

}  // namespace hairpin::procgen
