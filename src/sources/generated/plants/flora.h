#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "content/country.h"
#include "sources/generated/plants/species.h"

namespace hairpin {

/// How big a thing is in the landscape, and so from how far away it matters.
enum class Stature : std::uint8_t {
  ground,
  shrub,
  tree,
  grove,  ///< Several trees as one, where no car can go.
};

template <>
inline constexpr auto names_of<Stature> = std::array{"ground", "shrub", "tree", "grove"};

/// One scattering of plants over the map: at most one in each square of a grid.
struct PlantLayer {
  std::uint64_t seed = 0;
  Stature stature = Stature::ground;
  /// Indices into `Flora::species`, each as many times as its weight.
  std::vector<std::size_t> mix;
  Fixed spacing_m;
  Fixed smallest, largest;  ///< Scales.

  Fixed nearest_m, furthest_m;  ///< From a road's edge.
  Fixed steepest;               ///< Rise over run.

  // The chance that a square holds a plant.
  Fixed in_open, at_edge, in_woods;
  Fixed kept_furthest;  ///< The share of that chance that is left at `furthest_m`.

  Fixed patch_m;  ///< The size of its stands, and of the gaps between them.
  Fixed cover;    ///< Roughly the share of the map that is not gaps.
};

/// What grows in a country: assets/countries/<country>/plants.toml.
struct Flora {
  explicit Flora(Country country);

  std::vector<Species> species;
  std::vector<PlantLayer> layers;
};

}  // namespace hairpin
