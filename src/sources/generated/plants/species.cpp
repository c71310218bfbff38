#include "sources/generated/plants/species.h"

#include <algorithm>

namespace hairpin {

SpeciesTraits::SpeciesTraits(const Table& all_species, std::string_view name)
    : lineage_{all_species[name]} {
  constexpr std::size_t longest_lineage = 8;
  while (lineage_.back().has("like")) {
    const Table like = lineage_.back()["like"];
    if (lineage_.size() == longest_lineage) like.fail("leads round in a circle");
    lineage_.push_back(all_species[like.text()]);
  }
}

bool SpeciesTraits::has(std::string_view key) const {
  return std::ranges::any_of(lineage_, [key](const Table& entry) { return entry.has(key); });
}

Table SpeciesTraits::operator[](std::string_view key) const {
  for (const Table& entry : lineage_) {
    if (entry.has(key)) return entry[key];
  }
  return lineage_.front()[key];  // Throws, with the place.
}

Table SpeciesTraits::get(std::string_view group, std::string_view key) const {
  for (const Table& entry : lineage_) {
    if (entry.has(group) && entry[group].has(key)) return entry[group][key];
  }
  return (*this)[group][key];  // Throws, with the place.
}

Species::Species(const Table& all_species, std::string_view species_name)
    : name(species_name),
      traits(all_species, species_name),
      height_m(traits["height_m"].fixed()),
      radius_m(traits["radius_m"].fixed()) {
  if (traits.has("obstacle")) obstacle = traits["obstacle"].choice<Obstacle::Kind>();
}

}  // namespace hairpin
