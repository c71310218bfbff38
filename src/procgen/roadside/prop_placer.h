#pragma once

#include <optional>
#include <vector>

#include "procgen/roadside/roadside_props.h"
#include "procgen/terrain/terrain.h"

namespace hairpin::procgen {

/// A position beside the road, in road coordinates.
struct RoadsidePosition {
  Fixed at_m;
  int side = 1;  ///< It is 1 for the right and -1 for the left.
  Fixed from_edge_m;
};

/// Places props beside the road. It rejects any that would stand on another part of the road, in
/// water, on a steep slope or in another prop.
class PropPlacer {
 public:
  /// `terrain` must outlive the placer.
  explicit PropPlacer(const Terrain& terrain) : terrain_(terrain), route_(terrain.plan().route) {}

  [[nodiscard]] Vec2 point_at(RoadsidePosition position) const;

  /// Places a prop, and returns whether there was room. `turn` rotates it from facing the oncoming
  /// cars towards facing the road.
  bool place(RoadsideProp::Kind kind, RoadsidePosition position, Angle turn = {}, int variant = 0);
  void place_gantry(RoadsideProp::Kind kind, Fixed at_m);
  /// Places a barrier from `from` to `to_m`, with gaps wherever there is no room.
  void place_barrier(Barrier::Kind kind, RoadsidePosition from, Fixed to_m);
  /// Places barriers along both edges of a bridge's deck, flared at the ends.
  void place_parapets(Barrier::Kind kind, const content::Stretch& bridge);
  /// Places an invisible wall that keeps cars off a rock face.
  void place_bank(RoadsidePosition from, Fixed to_m);
  void place_camera(RoadsidePosition position, Fixed height_m);

  [[nodiscard]] RoadsideProps finish() &&;

 private:
  /// Returns the ground at `position`, if a prop of that radius has room there.
  [[nodiscard]] std::optional<Vec3> ground_at(RoadsidePosition position, Fixed radius_m) const;
  [[nodiscard]] std::vector<std::vector<Vec3>> lines_along(RoadsidePosition from, Fixed to_m,
                                                           Fixed spacing_m) const;
  void add_walls(const std::vector<Vec3>& feet, int side, const content::WallKind& kind,
                 Fixed height_m);
  void add_barrier(Barrier::Kind kind, std::vector<Vec3> feet, int side);

  const Terrain& terrain_;
  const content::Route& route_;
  RoadsideProps roadside_;
  std::vector<RoadsideProps::Clearing> footprints_;
};

}  // namespace hairpin::procgen
