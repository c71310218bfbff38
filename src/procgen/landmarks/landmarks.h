#pragma once

#include <vector>

#include "content/stage/obstacle.h"
#include "core/math/cell_index.h"
#include "procgen/landmarks/landmark_model.h"
#include "procgen/terrain/terrain.h"

namespace hairpin::procgen {

/// A structure that stands on the terrain.
struct PlacedStructure {
  PartFrame frame;  ///< From the group's space to world space.
  std::shared_ptr<const PartGroup> group;
  Fixed foundation_m;  ///< Walls that begin at the floor continue this far below it.
  std::vector<content::Obstacle> volumes;
};

struct PlacedLandmark {
  content::Landmark::Kind kind{};
  std::vector<PlacedStructure> structures;  ///< The main one comes first.
};

/// Fits every landmark of a plan to the terrain. One that has no room at its site is moved.
class Landmarks {
 public:
  /// Nothing solid stands nearer than this to the edge of a road.
  static constexpr Fixed min_clearance_m = 1.5_fx;

  explicit Landmarks(const Terrain& terrain);

  [[nodiscard]] const std::vector<PlacedLandmark>& placed() const { return placed_; }
  /// Returns the collision volumes that a car can reach.
  [[nodiscard]] const std::vector<content::Obstacle>& obstacles() const { return obstacles_; }

  /// Tests whether a circle overlaps something that stands on the ground.
  [[nodiscard]] bool covers(Vec2 point, Fixed radius_m) const;
  /// Tests whether a circle overlaps a landmark's clearing, or the view of it from the road.
  /// Nothing tall belongs there.
  [[nodiscard]] bool keeps_open(Vec2 point, Fixed radius_m) const;

 private:
  struct Clearing {
    Vec2 middle;
    Fixed radius_m;
  };

  void add_clearings(Clearing from, Clearing to);

  std::vector<PlacedLandmark> placed_;
  std::vector<content::Obstacle> obstacles_, volumes_;
  std::vector<Clearing> clearings_;
  CellIndex volume_index_, clearing_index_;
};

}  // namespace hairpin::procgen
