#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/country.h"
#include "content/stage/obstacle.h"
#include "core/io/toml_value.h"

namespace hairpin::procgen {

/// One entry of assets/plants.toml. It inherits missing keys from the entry that its `like` names.
class SpeciesTraits {
 public:
  SpeciesTraits(const TomlValue& all_species, std::string_view name);

  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] TomlValue operator[](std::string_view key) const;
  /// Returns a key of an inline table. Such tables are inherited key by key.
  [[nodiscard]] TomlValue get(std::string_view group, std::string_view key) const;

 private:
  /// The species' own entry is first, and then its ancestors.
  std::vector<TomlValue> ancestry_;
};

/// A kind of plant or stone, at a scale of 1.
struct Species {
  Species(const TomlValue& all_species, std::string_view species_name);

  std::string name;
  SpeciesTraits traits;
  Fixed height_m;
  Fixed radius_m;  ///< The radius at the ground, such as the trunk's.
  bool stone, conifer;
  std::optional<content::Obstacle::Kind>
      obstacle;  ///< If it is empty, cars pass through the plant.
};

/// The size of a plant, which decides the distance at which it is drawn.
enum class SizeClass : std::uint8_t {
  ground,
  shrub,
  tree,
  grove,  ///< One object that stands for several trees, beyond where cars can go.
};

constexpr auto enum_names(SizeClass /*tag*/) {
  return std::array{"ground", "shrub", "tree", "grove"};
}

/// One layer of plants, scattered on a jittered grid with at most one plant in each square.
struct PlantLayer {
  std::uint64_t seed = 0;
  SizeClass size_class = SizeClass::ground;
  /// These index `VegetationStyle::species`. Each is repeated as many times as its weight.
  std::vector<std::size_t> mix;
  Fixed spacing_m;
  Fixed min_scale, max_scale;  ///< The range of a plant's scale.

  Fixed min_distance_m, max_distance_m;  ///< The range of distances from the road's edge.
  Fixed max_slope;                       ///< The limit is rise over run.

  // These are the chances that a square holds a plant, by forest density.
  Fixed open_chance, edge_chance, woods_chance;
  Fixed far_density;  ///< The fraction of that chance that remains at `max_distance_m`.

  Fixed patch_m;  ///< The size of the stands, and of the gaps between them.
  Fixed cover;    ///< The approximate fraction of the map that the stands cover.
};

/// The plants of a country, from assets/countries/COUNTRY/plants.toml.
struct VegetationStyle {
  explicit VegetationStyle(content::Country country, std::string_view scenery = {});

  std::vector<Species> species;
  std::vector<PlantLayer> layers;
};

}  // namespace hairpin::procgen
