#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/obstacle.h"
#include "content/table.h"

namespace hairpin {

/// One entry of assets/plants.toml. What it does not say comes from the entry that it is `like`.
class SpeciesTraits {
 public:
  SpeciesTraits(const Table& all_species, std::string_view name);

  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] Table operator[](std::string_view key) const;
  /// A member of one of its inline tables, each of which is inherited member by member.
  [[nodiscard]] Table get(std::string_view group, std::string_view key) const;

 private:
  std::vector<Table> lineage_;  ///< Its own entry first.
};

/// A kind of plant or stone, at a scale of 1.
struct Species {
  Species(const Table& all_species, std::string_view species_name);

  std::string name;
  SpeciesTraits traits;
  Fixed height_m;
  Fixed radius_m;                          ///< Of what touches the ground: a trunk, stone or tuft.
  std::optional<Obstacle::Kind> obstacle;  ///< None: cars pass through it.
};

}  // namespace hairpin
