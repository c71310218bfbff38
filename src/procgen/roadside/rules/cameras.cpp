#include "procgen/roadside/rules/rules.h"

#include <algorithm>

namespace hairpin::procgen {
namespace {

constexpr Fixed camera_anchor_back_m = 15_fx;

bool place_camera(PropPlacer& placer, RoadsidePosition position, Fixed height_m) {
  const SiteSurvey& survey = placer.survey();
  const Vec2 point = survey.point_at(position);
  const TerrainSample ground = placer.terrain().at(point);
  if (survey.must_stay_clear(position) || ground.shore.from_m < 1_fx ||
      ground.road.from_edge_m < position.from_edge_m - 0.4_fx)
    return false;
  const Vec3 anchor = placer.route().position_at(position.at_m - camera_anchor_back_m);
  if (!placer.is_free(Footprint::between(point, lerp(point, flat(anchor), 0.3_fx), 0.3_fx)))
    return false;
  placer.add(content::TracksideCamera{
      at_height(point, std::max(ground.height_m, anchor.y) + height_m), anchor});
  for (const Fixed fraction : {0_fx, 0.25_fx, 0.5_fx})
    placer.clear_plants(lerp(point, flat(anchor), fraction), 2_fx);
  return true;
}

/// No camera outside can see into a tunnel, so these hang from its lining.
void hang_tunnel_cameras(PropPlacer& placer, RouteRange tunnel) {
  const content::Route& route = placer.route();
  for (Fixed at_m = tunnel.from_m + 24_fx; at_m < tunnel.to_m; at_m += 40_fx) {
    placer.add(content::TracksideCamera{
        at_height(placer.survey().point_at({at_m, 1}), route.position_at(at_m).y + 2.4_fx),
        route.position_at(at_m - camera_anchor_back_m)});
  }
}

}  // namespace

void place_cameras(PropPlacer& placer, Random& random) {
  const content::Route& route = placer.route();
  const Fixed end_m = route.loop ? route.length_m : route.points.back().at_m;
  for (Fixed at_m = 24_fx; at_m < std::min(route.length_m + 80_fx, end_m);) {
    // A camera on the outside of a bend sees the whole of it.
    const int outside = route.curvature(at_m, 70_fx) > 0_fx ? 1 : -1;
    const Fixed height_m = random.between(1.2_fx, 3.6_fx);
    const bool placed = place_camera(placer, {at_m, outside, 1.6_fx}, height_m) ||
                        place_camera(placer, {at_m, outside, Terrain::shoulder_m}, height_m) ||
                        place_camera(placer, {at_m, -outside, Terrain::shoulder_m}, height_m);
    at_m += placed ? random.between(70_fx, 100_fx) : 12_fx;
  }
  for (const RouteRange tunnel : placer.survey().ranges_of(&SiteSurvey::Site::tunnel))
    hang_tunnel_cameras(placer, tunnel);
}

}  // namespace hairpin::procgen
