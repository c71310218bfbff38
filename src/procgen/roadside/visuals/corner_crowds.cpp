#include "procgen/roadside/visuals/corner_crowds.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/jobs.h"
#include "core/math/floats.h"
#include "core/math/random.h"

namespace hairpin::procgen {
namespace {

constexpr Fixed gallery_length_m = 56_fx, gallery_from_road_m = 4.2_fx, gallery_depth_m = 6_fx;

/// The ground beside one corner.
class CornerGround {
 public:
  CornerGround(const Landscape& landscape, Vec2 middle)
      : landscape_(landscape),
        plants_(landscape.vegetation.plants_in(Rect::around(middle, gallery_length_m * 0.7_fx),
                                               SizeClass::shrub)) {}

  /// Returns the ground at `point`, if one can stand there and see a road at `road_height_m`.
  [[nodiscard]] std::optional<Vec3> footing(Vec2 point, Fixed road_height_m) const {
    constexpr Fixed half_body_m = 0.4_fx, max_slope = 0.85_fx;
    const Terrain& terrain = landscape_.terrain;
    const TerrainSample ground = terrain.at(point);
    const Fixed above_m = ground.height_m - road_height_m;
    if (ground.road.from_edge_m < gallery_from_road_m || ground.shore.from_m < 1_fx ||
        above_m < -1.3_fx || above_m > 6_fx || landscape_.roadside.occupies(point, half_body_m) ||
        landscape_.landmarks.covers(point, half_body_m) ||
        length(terrain.gradient(point, ground.height_m)) > max_slope)
      return {};
    const auto is_in_the_way = [&](const Plant& plant) {
      const Fixed radius_m = landscape_.vegetation.style().species[plant.species].radius_m;
      return distance(flat(plant.foot), point) < radius_m * plant.scale + half_body_m;
    };
    if (std::ranges::any_of(plants_, is_in_the_way)) return {};
    return at_height(point, ground.height_m - terrain.bank_mesh_error_m());
  }

 private:
  const Landscape& landscape_;
  std::vector<Plant> plants_;
};

/// Friends stand in parties, most of them near the road and near `middle_m`. `side` is 1 for the
/// right.
content::Crowd gather_beside(const Landscape& landscape, Fixed middle_m, Fixed side,
                             Random& random) {
  constexpr int parties = 30, tries_in_party = 8;
  constexpr float elbow_room_m = 0.6F;
  const content::Route& route = landscape.terrain.plan().route;
  const CornerGround ground(landscape, flat(route.position_at(middle_m)));
  content::Crowd crowd{.dressed_for_cold = landscape.terrain.plan().country.is_snowbound()};
  for (int party = 0; party < parties; ++party) {
    const Fixed along = random.fraction(), bias = random.fraction(), depth = random.fraction();
    const Fixed at_m = middle_m + gallery_length_m * (along - bias) / 2;
    const Vec3 road = route.position_at(at_m);
    const Vec2 ahead = unit(flat(route.position_at(at_m + 2_fx)) - flat(road));
    const Vec2 back = right_of(ahead) * side;
    const Vec2 middle = flat(road) + back * (route.width_at(at_m) / 2 + gallery_from_road_m +
                                             0.6_fx + gallery_depth_m * depth * depth);
    for (int member = 0; member < tries_in_party; ++member) {
      const Vec2 point =
          middle + Vec2{random.between(-1.3_fx, 1.3_fx), random.between(-1.3_fx, 1.3_fx)};
      const auto jostles = [spot = to_float(point)](const content::Spectator& other) {
        return glm::distance(spot, {other.foot.x, other.foot.z}) < elbow_room_m;
      };
      if (std::ranges::any_of(crowd.people, jostles)) continue;
      const auto foot = ground.footing(point, road.y);
      if (!foot) continue;
      const Fixed upstream = random.between(0_fx, 1.6_fx);
      crowd.people.push_back(
          {.foot = to_float(*foot),
           .refuge = to_float(ground.footing(point + back * 1.6_fx, road.y).value_or(*foot)),
           .heading_rad = to_radians(heading_of(-back - ahead * upstream)),
           .kneels = depth < 0.4_fx && random.chance(0.22_fx)});
    }
  }
  return crowd;
}

/// People watch from the inside, or else from the outside before the cars turn in. Returns nobody
/// if neither has room for a crowd.
content::Crowd gather_at_corner(const Landscape& landscape, const content::PaceNote& corner,
                                Random& random) {
  constexpr std::size_t min_people = 35;
  const Fixed inside = corner.side == content::Side::left ? -1_fx : 1_fx;
  for (const auto& [past_m, side] : {std::pair{18_fx, inside}, {-20_fx, -inside}}) {
    content::Crowd crowd = gather_beside(landscape, corner.at_m + past_m, side, random);
    if (crowd.people.size() >= min_people) return crowd;
  }
  return {};
}

}  // namespace

void add_corner_crowds(const Landscape& landscape, std::vector<content::Crowd>& crowds) {
  constexpr float min_apart_m = 70;
  const content::RoadPlan& plan = landscape.terrain.plan();
  if (plan.route.loop) return;
  std::vector<glm::vec3> taken;
  taken.reserve(crowds.size());
  for (const content::Crowd& crowd : crowds) taken.push_back(crowd.people.front().foot);
  std::vector<const content::PaceNote*> corners;
  for (const content::PaceNote& note : plan.route.notes) {
    if (note.grade < content::PaceNote::Grade::five ||
        note.at_m + gallery_length_m > plan.route.length_m || note.at_m < gallery_length_m)
      continue;
    const glm::vec3 place = to_float(plan.route.position_at(note.at_m));
    const auto is_near = [&](glm::vec3 other) { return glm::distance(other, place) < min_apart_m; };
    if (std::ranges::any_of(taken, is_near)) continue;
    taken.push_back(place);
    corners.push_back(&note);
  }
  std::vector<content::Crowd> gathered(corners.size());
  parallel_for(static_cast<int>(corners.size()), 2, [&](int index) {
    Random random{mix_seed(plan.seed, 32, index)};
    if (random.chance(0.75_fx))
      gathered[index] = gather_at_corner(landscape, *corners[index], random);
  });
  for (content::Crowd& crowd : gathered) {
    if (!crowd.people.empty()) crowds.push_back(std::move(crowd));
  }
}

}  // namespace hairpin::procgen
