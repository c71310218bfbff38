#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "content/obstacle.h"
#include "sources/generated/land/land.h"
#include "sources/generated/life/life.h"
#include "sources/generated/plants/flora.h"
#include "sources/generated/plants/run_off.h"

namespace hairpin {

/// One tree, bush, tuft or stone.
struct Plant {
  std::size_t species = 0;  ///< In `Flora::species`.
  Stature stature = Stature::ground;
  Vec3 foot;  ///< Sunk until its downhill side meets the ground.
  Fixed scale;
  Fixed shelter;                 ///< From 0 in the open to 1 deep among trees.
  std::uint64_t seed = 0;        ///< For whatever else makes it an individual.
  std::uint64_t stand_seed = 0;  ///< Shared with its neighbours.

  friend bool operator==(const Plant&, const Plant&) = default;
};

/// Where trees, bushes and stones grow: a pure function of position. Borrows its arguments.
class Plants {
 public:
  /// Half the width of the ground that a grove stands on.
  static constexpr Fixed grove_radius_m = 6_fx;

  Plants(const Land& land, const Life& life);

  [[nodiscard]] const Flora& flora() const { return flora_; }
  /// All that stands in `area`, without its high edges, from the stature `least` up.
  [[nodiscard]] std::vector<Plant> within(Rect area, Stature least) const;
  /// The trunks and rocks that a car can reach.
  [[nodiscard]] std::vector<Obstacle> obstacles() const;

 private:
  /// A square of a layer's grid, and the one spot in it where a plant may stand.
  struct Site;

  [[nodiscard]] Site site_at(const PlantLayer& layer, int column, int row) const;
  [[nodiscard]] std::optional<Plant> grow(const PlantLayer& layer, Site site,
                                          Fixed furthest_m) const;
  [[nodiscard]] bool has_room(const PlantLayer& layer, const Plant& plant,
                              const LandSample& ground) const;
  void add_block(const PlantLayer& layer, int first_column, int first_row, Rect area,
                 std::vector<Plant>& plants) const;

  const Land& land_;
  const Life& life_;
  Flora flora_;
  RunOff run_off_;
};

}  // namespace hairpin
