#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "content/stage/obstacle.h"
#include "procgen/landmarks/landmarks.h"
#include "procgen/roadside/roadside_props.h"
#include "procgen/terrain/terrain.h"
#include "procgen/vegetation/run_off.h"
#include "procgen/vegetation/vegetation_style.h"

namespace hairpin::procgen {

/// One tree, bush, tuft or stone.
struct Plant {
  std::size_t species = 0;  ///< An index into `VegetationStyle::species`.
  SizeClass size_class = SizeClass::ground;
  Vec3 foot;  ///< The base is sunk until its downhill side meets the ground.
  Fixed scale;
  Fixed shelter;                 ///< It runs from 0 in the open to 1 deep among trees.
  std::uint64_t seed = 0;        ///< It seeds the plant's own variations.
  std::uint64_t stand_seed = 0;  ///< The plants of one stand share this seed.

  friend bool operator==(const Plant&, const Plant&) = default;
};

/// Scatters trees, bushes and stones on jittered grids, as a pure function of position. The
/// constructor's arguments must outlive it.
class Vegetation {
 public:
  /// This is the radius of the ground that a grove stands on.
  static constexpr Fixed grove_radius_m = 6_fx;

  Vegetation(const Terrain& terrain, const Landmarks& landmarks, const RoadsideProps& roadside);

  [[nodiscard]] const VegetationStyle& style() const { return style_; }
  /// Returns the plants of at least `min_size` in `area`, which excludes its high edges.
  [[nodiscard]] std::vector<Plant> plants_in(Rect area, SizeClass min_size) const;
  /// Returns the collision shapes of the trunks and rocks that a car can reach.
  [[nodiscard]] std::vector<content::Obstacle> obstacles() const;

 private:
  /// The jittered point in one grid square, where a plant may stand.
  struct Site;

  [[nodiscard]] Site site_at(const PlantLayer& layer, int column, int row) const;
  [[nodiscard]] std::optional<Plant> try_place(const PlantLayer& layer, Site site,
                                               Fixed max_distance_m) const;
  [[nodiscard]] bool has_room(const PlantLayer& layer, const Plant& plant,
                              const TerrainSample& ground) const;
  void add_block(const PlantLayer& layer, int first_column, int first_row, Rect area,
                 std::vector<Plant>& plants) const;

  const Terrain& terrain_;
  const Landmarks& landmarks_;
  const RoadsideProps& roadside_;
  VegetationStyle style_;
  RunOff run_off_;
};

}  // namespace hairpin::procgen
