#include "procgen/landmarks/landmarks.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "procgen/landmarks/footprint.h"
#include "procgen/landmarks/landmark_spec.h"
#include "procgen/landmarks/part_volumes.h"

namespace hairpin::procgen {
namespace {

/// Where a landmark's model goes on the map.
struct LandmarkPose {
  Fixed at_m;
  LandmarkFootprint footprint;
  Vec2 facing;  ///< The direction of the model's +z.
  Fixed scale = 1_fx;

  [[nodiscard]] PartFrame frame() const {
    return {at_height(-right_of(facing) * scale, 0_fx), world_up * scale,
            at_height(facing * scale, 0_fx), at_height(footprint.middle(), 0_fx)};
  }
};

/// Finds room for one landmark, and stands its structures on the terrain.
class LandmarkFitter {
 public:
  LandmarkFitter(const Terrain& terrain, const content::Landmark& landmark,
                 std::span<const LandmarkFootprint> taken)
      : terrain_(terrain),
        plan_(terrain.plan()),
        landmark_(landmark),
        spec_(spec_of(landmark.kind)),
        taken_(taken),
        structures_(read_landmark_model(landmark.kind, plan_.country)) {
    landmark_.at_m = plan_.route.wrapped(landmark.at_m);
  }

  [[nodiscard]] LandmarkPose find_pose() const {
    const auto over_road = spec_.crosses_road() ? pose_over_road() : std::nullopt;
    return over_road ? *over_road : pose_beside_road();
  }

  /// Leaves out the lesser structures that would stand on a road, and the small ones in water.
  [[nodiscard]] PlacedLandmark place(const LandmarkPose& pose) const {
    constexpr Fixed small_m = 4_fx;
    PlacedLandmark placed{landmark_.kind};
    for (const Structure& structure : structures_) {
      PlacedStructure each = on_map(structure, pose);
      const bool is_small = std::ranges::all_of(
          each.volumes, [&](const content::Obstacle& volume) { return volume.height_m < small_m; });
      const bool is_flooded = terrain_.at(flat(each.frame.origin)).water_depth_m() > 0_fx;
      if (!placed.structures.empty() && ((is_small && is_flooded) || !is_off_roads(each))) continue;
      stand(each, structure.footing, plan_.route.position_at(pose.at_m).y);
      placed.structures.push_back(std::move(each));
    }
    return placed;
  }

 private:
  /// Tries the planned distance and then its neighbours, and enlarges the model for a wide road.
  [[nodiscard]] std::optional<LandmarkPose> pose_over_road() const {
    constexpr int tries = 25;
    for (int attempt = 0; attempt < tries; ++attempt) {
      content::Landmark moved = landmark_;
      moved.at_m += 16_fx * ((attempt + 1) / 2) * (attempt % 2 == 0 ? 1 : -1);
      moved.at_m = plan_.route.wrapped(moved.at_m);
      LandmarkPose pose{moved.at_m, LandmarkFootprint::of(plan_.route, moved),
                        -plan_.route.sample(moved.at_m).direction};
      if (is_taken(pose.footprint) || is_off_the_ground(moved.at_m)) continue;
      for (; pose.scale < 1.7_fx; pose.scale += 0.2_fx) {
        if (is_off_roads(on_map(structures_.front(), pose))) return pose;
      }
    }
    return std::nullopt;
  }

  /// Moves the footprint outwards until it is free. The model faces the cars that approach it.
  [[nodiscard]] LandmarkPose pose_beside_road() const {
    constexpr Fixed step_m = 6_fx, max_extra_m = 1200_fx;
    const content::RouteSample road = plan_.route.sample(landmark_.at_m);
    const Vec2 outwards =
        right_of(road.direction) * (landmark_.side == content::Side::left ? -1 : 1);
    const Vec2 viewer = flat(plan_.route.position_at(landmark_.at_m - 45_fx));
    const Fixed radius_m = spec_.radius_m + spec_.reach_m;
    LandmarkPose pose{landmark_.at_m};
    for (Fixed extra_m; extra_m < max_extra_m; extra_m += step_m) {
      const Vec2 middle = flat(road.position) +
                          outwards * (road.width_m / 2 + spec_.setback_m + radius_m + extra_m);
      pose.footprint = {middle, middle, radius_m};
      pose.facing = viewer == middle ? -outwards : unit(viewer - middle);
      if (!is_taken(pose.footprint) && pose.footprint.clearance_m(plan_) > 2_fx &&
          is_off_roads(on_map(structures_.front(), pose)))
        break;
    }
    return pose;
  }

  [[nodiscard]] bool is_taken(const LandmarkFootprint& footprint) const {
    return std::ranges::any_of(
        taken_, [&](const LandmarkFootprint& other) { return footprint.overlaps(other); });
  }

  [[nodiscard]] bool is_off_the_ground(Fixed at_m) const {
    return std::ranges::any_of(plan_.stretches, [&](const content::Stretch& stretch) {
      return (stretch.kind == content::Stretch::Kind::tunnel ||
              stretch.kind == content::Stretch::Kind::bridge) &&
             at_m > stretch.from_m - spec_.radius_m && at_m < stretch.to_m + spec_.radius_m;
    });
  }

  [[nodiscard]] bool is_off_roads(const PlacedStructure& structure) const {
    // Roads are sampled every 4 m, and this covers the edge between two samples.
    constexpr Fixed margin_m = Landmarks::min_clearance_m + 0.7_fx;
    const Vec2 origin = flat(structure.frame.origin);
    Rect bounds{origin, origin};
    for (const content::Obstacle& volume : structure.volumes) {
      for (const Vec2 corner : volume_corners(volume)) bounds = bounds.including(corner);
    }
    return std::ranges::none_of(road_discs_in(plan_, bounds.grown(30_fx)), [&](RoadDisc road) {
      const Fixed needed_m = road.radius_m + margin_m;
      if (structure.volumes.empty()) return distance(origin, road.middle) < needed_m;
      return std::ranges::any_of(structure.volumes, [&](const content::Obstacle& volume) {
        return distance_to_volume_m(volume, road.middle) < needed_m;
      });
    });
  }

  /// Places a structure with its floor at a height of 0.
  [[nodiscard]] static PlacedStructure on_map(const Structure& structure,
                                              const LandmarkPose& pose) {
    PlacedStructure placed{.frame = pose.frame() * structure.frame,
                           .group = structure.group,
                           .volumes = collision_volumes(*structure.group)};
    for (content::Obstacle& volume : placed.volumes) {
      volume.foot = placed.frame.point(volume.foot);
      volume.direction = unit(flat(placed.frame.direction(at_height(volume.direction, 0_fx))));
      for (Fixed* size_m : {&volume.height_m, &volume.half_length_m, &volume.half_width_m})
        *size_m *= pose.scale;
    }
    return placed;
  }

  [[nodiscard]] Fixed ground_m(Vec2 point) const { return terrain_.at(point).height_m; }

  /// Shears a structure to the mean slope of the ground within `radius_m`.
  void follow_slope(PartFrame& frame, Fixed radius_m) const {
    for (Vec3* axis : {&frame.x, &frame.z}) {
      const Vec2 reach = flat(*axis) * radius_m;
      const Fixed rise_m =
          ground_m(flat(frame.origin) + reach) - ground_m(flat(frame.origin) - reach);
      axis->y = limit(rise_m / (2 * radius_m), 0.45_fx);
    }
  }

  /// Sets the height of a structure's floor, and makes its foundations reach the ground.
  void stand(PlacedStructure& structure, Structure::Footing footing, Fixed road_m) const {
    // The terrain's mesh is coarser than its height function, especially in the distance.
    constexpr Fixed spare_depth_m = 2.5_fx;
    PartFrame& frame = structure.frame;
    const Vec2 origin = flat(frame.origin);
    std::vector<Vec2> corners;
    Fixed radius_m = 1_fx;
    for (const content::Obstacle& volume : structure.volumes) {
      for (const Vec2 corner : volume_corners(volume)) {
        corners.push_back(corner);
        radius_m = std::max(radius_m, distance(corner, origin));
      }
    }
    if (corners.empty()) corners.push_back(origin);
    if (footing == Structure::Footing::slope) follow_slope(frame, radius_m * 0.8_fx);

    const auto shear_m = [&](Vec2 point) {
      return (dot(point - origin, flat(frame.x)) * frame.x.y +
              dot(point - origin, flat(frame.z)) * frame.z.y) /
             square(frame.y.y);
    };
    Fixed lowest_m = Fixed::largest(), highest_m = -Fixed::largest();
    for (const Vec2 corner : corners) {
      const Fixed height_m = ground_m(corner) - shear_m(corner);
      lowest_m = std::min(lowest_m, height_m);
      highest_m = std::max(highest_m, height_m);
    }
    // A building is partly dug into a slope, and partly raised above it.
    Fixed floor_m =
        lerp(lowest_m, highest_m, footing == Structure::Footing::level ? 0.65_fx : 0.3_fx);
    const TerrainSample ground = terrain_.at(origin);
    if (ground.water_depth_m() > 0_fx) floor_m = std::max(floor_m, ground.shore.level_m + 0.3_fx);
    if (footing == Structure::Footing::road) floor_m = road_m;

    frame.origin.y = floor_m;
    structure.foundation_m = std::max(floor_m - lowest_m, 0_fx) + spare_depth_m;
    for (content::Obstacle& volume : structure.volumes) {
      const Fixed base_m = floor_m + shear_m(flat(volume.foot));
      const Fixed top_m = base_m + volume.foot.y + volume.height_m;
      volume.foot.y = base_m - structure.foundation_m;
      volume.height_m = top_m - volume.foot.y;
    }
  }

  const Terrain& terrain_;
  const content::RoadPlan& plan_;
  content::Landmark landmark_;
  const LandmarkSpec& spec_;
  std::span<const LandmarkFootprint> taken_;
  std::vector<Structure> structures_;
};

/// Returns the points of the approach from which the driver looks towards the landmark.
std::vector<Vec2> landmark_viewpoints(const content::Route& route, const LandmarkPose& pose) {
  std::vector<Vec2> viewpoints;
  for (const int way : {1, -1}) {
    const Fixed range_m = way == 1 ? 180_fx : 80_fx;
    for (Fixed back_m = 20_fx; back_m <= range_m; back_m += 20_fx) {
      const content::RouteSample eye = route.sample(pose.at_m - back_m * way);
      const Vec2 sight = pose.footprint.middle() - flat(eye.position);
      if (dot(unit(sight), eye.direction) * way > 0.75_fx) viewpoints.push_back(flat(eye.position));
    }
  }
  return viewpoints;
}

}  // namespace

Landmarks::Landmarks(const Terrain& terrain) {
  constexpr Fixed clearing_margin_m = 4_fx;
  std::vector<LandmarkFootprint> taken;
  for (const content::Landmark& landmark : terrain.plan().landmarks) {
    const LandmarkFitter fitter(terrain, landmark, taken);
    const LandmarkPose pose = fitter.find_pose();
    for (const PlacedStructure& structure : placed_.emplace_back(fitter.place(pose)).structures)
      volumes_.insert(volumes_.end(), structure.volumes.begin(), structure.volumes.end());

    const LandmarkFootprint& footprint = taken.emplace_back(pose.footprint);
    const Fixed radius_m = footprint.radius_m + clearing_margin_m;
    add_clearings({footprint.a, radius_m}, {footprint.b, radius_m});
    // The view of a landmark that crosses the road opens out, to show what is on either side.
    const Fixed view_m =
        std::clamp(radius_m + distance(footprint.a, footprint.b) / 5, 12_fx, 36_fx);
    for (const Vec2 eye : landmark_viewpoints(terrain.plan().route, pose))
      add_clearings({eye, 2_fx}, {footprint.middle(), view_m});
  }

  std::vector<Rect> bounds;
  for (const content::Obstacle& volume : volumes_) {
    const Fixed radius_m = volume.bounding_radius_m();
    bounds.push_back(Rect::around(flat(volume.foot), radius_m));
    const Fixed reach_m = Terrain::drivable_margin_m + radius_m + 4_fx;
    if (terrain.road().query(flat(volume.foot)).from_edge_m < reach_m) obstacles_.push_back(volume);
  }
  volume_index_ = CellIndex(bounds, 3);
  bounds.clear();
  for (const Clearing& clearing : clearings_)
    bounds.push_back(Rect::around(clearing.middle, clearing.radius_m));
  clearing_index_ = CellIndex(bounds, 4);
}

void Landmarks::add_clearings(Clearing from, Clearing to) {
  const int steps = (distance(from.middle, to.middle) / 8).ceil();
  for (int step = 0; step <= steps; ++step) {
    const Fixed fraction = Fixed::ratio(step, std::max(steps, 1));
    clearings_.push_back(
        {lerp(from.middle, to.middle, fraction), lerp(from.radius_m, to.radius_m, fraction)});
  }
}

bool Landmarks::covers(Vec2 point, Fixed radius_m) const {
  bool covered = false;
  volume_index_.for_each_in(Rect::around(point, radius_m), [&](std::uint32_t index) {
    covered = covered || distance_to_volume_m(volumes_[index], point) <= radius_m;
  });
  return covered;
}

bool Landmarks::keeps_open(Vec2 point, Fixed radius_m) const {
  bool open = false;
  clearing_index_.for_each_in(Rect::around(point, radius_m), [&](std::uint32_t index) {
    open =
        open || distance(point, clearings_[index].middle) < clearings_[index].radius_m + radius_m;
  });
  return open;
}

}  // namespace hairpin::procgen
