#pragma once

#include <optional>
#include <vector>

#include "sources/generated/land/land.h"
#include "sources/generated/life/life.h"

namespace hairpin {

/// A place beside the road.
struct Spot {
  Fixed at_m;
  int side = 1;  ///< 1 is the right and -1 the left.
  Fixed from_edge_m;
};

/// Puts things beside the road, and leaves out any that would stand on another part of it, in water
/// or in each other.
class Roadside {
 public:
  /// Borrows the land.
  explicit Roadside(const Land& land) : land_(land), route_(land.plan().route) {}

  [[nodiscard]] Vec2 point_at(Spot spot) const;

  /// `turn` is from facing the oncoming cars towards facing the road. Says whether there was room.
  bool put(Fixture::Kind kind, Spot spot, Angle turn = {}, int variant = 0);
  void put_gantry(Fixture::Kind kind, Fixed at_m);
  /// From `from` to `to_m`, with gaps wherever there is no room.
  void put_barrier(Barrier::Kind kind, Spot from, Fixed to_m);
  /// Along both edges of a bridge's deck, flared at the ends.
  void put_parapets(Barrier::Kind kind, const Stretch& bridge);
  /// An unseen wall that keeps cars off a rock face.
  void put_bank(Spot from, Fixed to_m);
  void put_camera(Spot spot, Fixed height_m);

  [[nodiscard]] Life finish() &&;

 private:
  /// The ground at `spot`, if a thing of that radius has room there.
  [[nodiscard]] std::optional<Vec3> ground_at(Spot spot, Fixed radius_m) const;
  [[nodiscard]] std::vector<std::vector<Vec3>> lines_along(Spot from, Fixed to_m,
                                                           Fixed spacing_m) const;
  void add_walls(const std::vector<Vec3>& feet, int side, const WallKind& kind, Fixed height_m);
  void add_barrier(Barrier::Kind kind, std::vector<Vec3> feet, int side);

  const Land& land_;
  const Route& route_;
  Life life_;
  std::vector<Life::Clearing> taken_;
};

}  // namespace hairpin
