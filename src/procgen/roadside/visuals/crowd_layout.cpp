#include "procgen/roadside/visuals/crowd_layout.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>

#include "core/jobs.h"
#include "core/math/floats.h"
#include "core/math/random.h"
#include "core/math/tiling_noise.h"
#include "procgen/roadside/prop_volumes.h"

namespace hairpin::procgen {
namespace {

using Role = content::Spectator::Role;

bool is_person(const RoadsideProp& prop) {
  return prop.kind == RoadsideProp::Kind::spectator || prop.kind == RoadsideProp::Kind::marshal;
}

std::vector<std::vector<RoadsideProp>> groups_of_people(const RoadsideProps& roadside) {
  constexpr Fixed max_width_m = 38_fx;
  std::vector<std::vector<RoadsideProp>> groups;
  for (const RoadsideProp& prop : roadside.props) {
    if (!is_person(prop)) continue;
    if (groups.empty() || distance(flat(groups.back().front().foot), flat(prop.foot)) > max_width_m)
      groups.emplace_back();
    groups.back().push_back(prop);
  }
  return groups;
}

/// The ground round one group of people.
class Enclosure {
 public:
  Enclosure(const Terrain& terrain, const RoadsideProps& roadside, Vec2 middle)
      : terrain_(terrain) {
    const Rect area = Rect::around(middle, 50_fx);
    for (const RoadsideProp& prop : roadside.props) {
      if (!is_person(prop) && area.contains(flat(prop.foot))) taken_.push_back(Footprint::of(prop));
    }
    for (const auto& [kind, feet] : roadside.barriers) {
      for (std::size_t end = 1; kind != Barrier::Kind::wire && end < feet.size(); ++end) {
        if (area.contains(flat(feet[end])) && flat(feet[end - 1]) != flat(feet[end]))
          taken_.push_back(Footprint::between(flat(feet[end - 1]), flat(feet[end]),
                                              profile_of(kind).half_thickness_m + 0.05_fx));
      }
    }
  }

  /// Returns the ground at `to`, if it is safe and somebody at `from` can walk straight there.
  [[nodiscard]] std::optional<Vec3> reach(Vec3 from, Vec2 to) const {
    constexpr Fixed min_from_road_m = 4_fx, max_step_m = 1.2_fx, half_body_m = 0.35_fx;
    const Footprint path =
        Footprint::between(flat(from), to + unit(to - flat(from)) * half_body_m, half_body_m);
    if (std::ranges::any_of(taken_, [&](const Footprint& other) { return path.overlaps(other); }))
      return {};
    const TerrainSample ground = terrain_.at(to);
    if (ground.road.from_edge_m < min_from_road_m || ground.shore.from_m < 0.5_fx ||
        abs(ground.height_m - from.y) > max_step_m)
      return {};
    return at_height(to, ground.height_m - terrain_.bank_mesh_error_m());
  }

  [[nodiscard]] content::Spectator spectator(Vec3 foot, Angle heading, Vec2 back, Role role) const {
    constexpr Fixed retreat_m = 1.6_fx;
    return {.foot = to_float(foot),
            .refuge = to_float(reach(foot, flat(foot) + back * retreat_m).value_or(foot)),
            .heading_rad = to_radians(heading),
            .role = role,
            .kneels = role == Role::photographer};
  }

  /// Returns the direction away from the road.
  [[nodiscard]] Vec2 back_of(const RoadsideProp& person) const {
    const auto from_road_m = [&](Vec2 offset) {
      return terrain_.road().query(flat(person.foot) + offset).from_edge_m;
    };
    const Vec2 slope = Vec2{from_road_m({1_fx, 0_fx}), from_road_m({0_fx, 1_fx})} -
                       Vec2{1_fx, 1_fx} * from_road_m({});
    return length(slope) > 0.1_fx ? unit(slope) : -direction_of(person.heading);
  }

 private:
  const Terrain& terrain_;
  std::vector<Footprint> taken_;
};

content::Crowd fill_crowd(const Terrain& terrain, const RoadsideProps& roadside,
                          const std::vector<RoadsideProp>& placed, Random random) {
  constexpr int tries_each = 9;
  constexpr float elbow_room_m = 0.58F;
  const Enclosure enclosure(terrain, roadside, flat(placed.front().foot));
  content::Crowd crowd{.dressed_for_cold = terrain.plan().country.is_snowbound()};
  std::vector<Vec2> backs;
  for (const RoadsideProp& person : placed) {
    const std::size_t number = backs.size();
    Role role = number % 9 == 2 ? Role::photographer : Role::fan;
    if (person.kind == RoadsideProp::Kind::marshal || number % 16 == 5) role = Role::marshal;
    backs.push_back(enclosure.back_of(person));
    crowd.people.push_back(enclosure.spectator(person.foot, person.heading, backs.back(), role));
  }
  for (std::size_t attempt = 0; attempt < tries_each * placed.size(); ++attempt) {
    const RoadsideProp& host = placed[attempt % placed.size()];
    if (host.kind == RoadsideProp::Kind::marshal) continue;
    const Vec2 way = direction_of(Angle::from_degrees(random.between(-180_fx, 180_fx)));
    const Vec2 point = flat(host.foot) + way * random.between(0.6_fx, 2.3_fx);
    const auto jostles = [spot = to_float(point)](const content::Spectator& other) {
      return glm::distance(spot, {other.foot.x, other.foot.z}) < elbow_room_m;
    };
    if (std::ranges::any_of(crowd.people, jostles)) continue;
    const Angle heading = host.heading + Angle::from_degrees(random.between(-25_fx, 25_fx));
    if (const auto foot = enclosure.reach(host.foot, point))
      crowd.people.push_back(
          enclosure.spectator(*foot, heading, backs[attempt % placed.size()], Role::fan));
  }
  return crowd;
}

/// Stands up to four people on the slab between two sections of a pavement.
void stand_on_slab(const Pavement::Section& from, const Pavement::Section& to,
                   content::Crowd& crowd) {
  constexpr int places = 4;
  constexpr glm::vec3 slab_height(0, 0.1F, 0);
  for (int place = 0; place < places; ++place) {
    const auto chance = [&](int draw) {
      return hash_noise(93 + draw, from.kerb.x.floor() * places + place, from.kerb.z.floor());
    };
    if (chance(0) < 0.12F) continue;
    const float along = (place + 0.3F + 0.4F * chance(1)) / places;
    const glm::vec3 kerb = glm::mix(to_float(from.kerb), to_float(to.kerb), along) + slab_height;
    const glm::vec3 back = glm::mix(to_float(from.back), to_float(to.back), along) + slab_height;
    crowd.people.push_back(
        {.foot = glm::mix(kerb, back, (place % 2 == 0 ? 0.4F : 0.68F) + 0.1F * chance(2)),
         .refuge = glm::mix(kerb, back, 0.78F),
         .heading_rad = std::atan2(back.x - kerb.x, back.z - kerb.z) + chance(3) - 0.5F,
         .kneels = place % 2 == 0 && chance(4) < 0.2F});
  }
}

}  // namespace

void add_villagers(const Terrain& terrain, const RoadsideProps& roadside,
                   std::vector<content::Crowd>& crowds) {
  constexpr std::size_t slabs_per_knot = 6;
  constexpr float knot_chance = 0.45F;
  for (const auto& [sections] : roadside.pavements) {
    for (std::size_t first = 0; first + slabs_per_knot < sections.size(); first += slabs_per_knot) {
      const Vec3 kerb = sections[first].kerb;
      if (hash_noise(98, kerb.x.floor(), kerb.z.floor()) > knot_chance) continue;
      content::Crowd knot{.dressed_for_cold = terrain.plan().country.is_snowbound()};
      for (std::size_t slab = first; slab < first + slabs_per_knot; ++slab)
        stand_on_slab(sections[slab], sections[slab + 1], knot);
      if (!knot.people.empty()) crowds.push_back(std::move(knot));
    }
  }
}

std::vector<content::Crowd> lay_out_crowds(const Terrain& terrain, const RoadsideProps& roadside) {
  const std::vector<std::vector<RoadsideProp>> groups = groups_of_people(roadside);
  std::vector<content::Crowd> crowds(groups.size());
  parallel_for(static_cast<int>(groups.size()), 4, [&](int group) {
    crowds[group] =
        fill_crowd(terrain, roadside, groups[group], {mix_seed(terrain.plan().seed, 31, group)});
  });
  return crowds;
}

}  // namespace hairpin::procgen
