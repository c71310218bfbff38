#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "procgen/roadside/prop_volumes.h"
#include "procgen/roadside/roadside_props.h"
#include "procgen/roadside/roadside_style.h"
#include "procgen/roadside/site_survey.h"
#include "procgen/terrain/terrain.h"

namespace hairpin::procgen {

/// Collects props and barriers with their collision shapes, and keeps track of the room they take.
/// The `add` functions always succeed. The `place` functions leave out whatever would stand on a
/// road, in water, on a steep slope, in another prop or where the plan wants nothing.
class PropPlacer {
 public:
  /// A called hazard stands this far from the road's edge.
  static constexpr Fixed hazard_gap_m = 0.3_fx;
  /// Anything else that is solid stands at least this far from it.
  static constexpr Fixed solid_gap_m = 1.25_fx;

  /// `terrain` must outlive the placer.
  explicit PropPlacer(const Terrain& terrain);

  [[nodiscard]] const Terrain& terrain() const { return terrain_; }
  [[nodiscard]] const content::RoadPlan& plan() const { return terrain_.plan(); }
  [[nodiscard]] const content::Route& route() const { return plan().route; }
  [[nodiscard]] const SiteSurvey& survey() const { return survey_; }
  [[nodiscard]] const RoadsideStyle& style() const { return style_; }

  /// Returns a prop whose middle is at `position`, level with the road. `turn` rotates it from
  /// facing the oncoming cars towards facing the road.
  [[nodiscard]] RoadsideProp prop_at(RoadsideProp::Kind kind, RoadsidePosition position,
                                     Angle turn = {}, int variant = 0) const;
  /// Moves a prop away from the road until its nearest face is at `position`.
  [[nodiscard]] RoadsideProp backed_off(RoadsideProp prop, RoadsidePosition position) const;
  /// Returns the distance from the route's edge to the prop's nearest face.
  [[nodiscard]] Fixed gap_m(const RoadsideProp& prop) const;
  [[nodiscard]] Vec3 on_ground(Vec2 point) const;
  /// Returns the prop standing on the ground, if it has room beside the road.
  [[nodiscard]] std::optional<RoadsideProp> fitted(const RoadsideProp& prop) const;

  /// Adds a prop at the height that it has. Its collision shape reaches down to the ground.
  void add(RoadsideProp prop);
  bool place(const RoadsideProp& prop);
  bool place(RoadsideProp::Kind kind, RoadsidePosition position, Angle turn = {}, int variant = 0);
  /// Like `place`, but the prop may stand on a side road or on any kind of verge.
  bool place_off_route(const RoadsideProp& prop);
  /// Places a light sign at `position`, or on the shoulder if the verge has no room for it.
  bool place_sign(RoadsideProp::Kind kind, RoadsidePosition position, Angle turn = {},
                  int variant = 0);
  void place_gantry(RoadsideProp::Kind kind, Fixed at_m);

  /// Cars meet the barrier on its left if `side` is 1, and on its right if it is -1.
  void add_barrier(Barrier::Kind kind, std::vector<Vec3> feet, int side);
  /// Adds collision faces alone, for something that is drawn otherwise.
  void add_walls(const std::vector<Vec3>& feet, int side, const BarrierProfile& profile);
  /// Returns the runs of ground from `from` to `to_m` on which a barrier has room.
  [[nodiscard]] std::vector<std::vector<Vec3>> lines_along(RoadsidePosition from, Fixed to_m) const;
  /// Places a barrier from `from` to `to_m`, with gaps wherever there is no room.
  void place_barrier(Barrier::Kind kind, RoadsidePosition from, Fixed to_m);
  /// Returns whether nothing has been put on any of `footprint`.
  [[nodiscard]] bool is_free(const Footprint& footprint) const;

  /// Keeps later props off `footprint`.
  void reserve(const Footprint& footprint);
  /// Keeps plants out of a circle.
  void clear_plants(Vec2 middle, Fixed radius_m);

  void add(Pavement pavement) { roadside_.pavements.push_back(std::move(pavement)); }
  void add(Tunnel tunnel) { roadside_.tunnels.push_back(std::move(tunnel)); }
  void add(const content::TracksideCamera& camera) { roadside_.cameras.push_back(camera); }

  [[nodiscard]] RoadsideProps finish() &&;

 private:
  /// Returns the prop standing on the ground, if that is free, dry, level enough and at least
  /// `road_gap_m` from every road, side roads included.
  [[nodiscard]] std::optional<RoadsideProp> grounded(RoadsideProp prop,
                                                     std::optional<Fixed> road_gap_m) const;
  void place_wires(RoadsidePosition from, Fixed to_m);

  const Terrain& terrain_;
  SiteSurvey survey_;
  RoadsideStyle style_;
  RoadsideProps roadside_;
  /// A uniform grid of the footprints that are taken, by column and row.
  std::map<std::pair<int, int>, std::vector<Footprint>> taken_;
};

}  // namespace hairpin::procgen
