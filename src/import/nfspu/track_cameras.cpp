#include "import/nfspu/track_cameras.h"

#include <algorithm>

#include "core/math/floats.h"
#include "formats/nfspu/road_records.h"
#include "import/mirror.h"

namespace hairpin::importer::nfspu {
namespace {

/// How a zone names its camera is not known. If each camera has one zone, they are paired in the
/// file's order, and otherwise a zone takes the camera whose target is nearest.
std::size_t camera_of_zone(std::span<const content::TracksideCamera> cameras, Vec3 place,
                           std::size_t zone, std::size_t zones) {
  constexpr Fixed max_reach_m = 300_fx;
  const auto away_m = [&](const content::TracksideCamera& camera) {
    return distance(flat(camera.anchor), flat(place));
  };
  if (zones == cameras.size() && away_m(cameras[zone]) < max_reach_m) return zone;
  return std::ranges::min_element(cameras, {}, away_m) - cameras.begin();
}

void add_switches(const formats::nfspu::SceneFile& scene, bool reversed, content::Stage& stage) {
  constexpr Fixed max_aside_m = 25_fx;
  std::vector<formats::nfspu::SceneFile::Trigger> zones = scene.triggers;
  std::erase_if(zones, [](const formats::nfspu::SceneFile::Trigger& trigger) {
    return trigger.kind != formats::nfspu::SceneFile::Trigger::Kind::camera_zone ||
           !formats::nfspu::is_within_track(trigger.position);
  });
  const content::Route& route = stage.route;
  std::vector<content::CameraSwitch>& switches = stage.camera_switches;
  bool is_directed = false;
  for (std::size_t zone = 0; zone < zones.size() && !stage.cameras.empty(); ++zone) {
    const Vec3 place = mirrored(to_fixed(zones[zone].position));
    const Fixed at_m = route.wrapped(
        route.locate(flat(place), route.points.front().at_m, route.points.back().at_m).at_m);
    const content::RouteSample road = route.sample(at_m);
    const Vec2 travel = unit(flat(mirrored(to_fixed(zones[zone].travel))));
    if (distance(flat(road.position), flat(place)) > max_aside_m ||
        dot(travel, road.direction) < 0_fx)
      continue;
    is_directed |= travel != Vec2{};
    switches.push_back({at_m, camera_of_zone(stage.cameras, place, zone, zones.size())});
  }
  std::ranges::stable_sort(switches, {}, &content::CameraSwitch::at_m);
  if (!reversed || is_directed || switches.empty()) return;
  // A reverse race enters each zone at its far end, which is where the next zone begins.
  const std::size_t first = switches.front().camera;
  for (std::size_t index = 0; index + 1 < switches.size(); ++index)
    switches[index].camera = switches[index + 1].camera;
  if (route.loop) switches.back().camera = first;
}

}  // namespace

void import_cameras(const ModelFile& track, const formats::nfspu::SceneFile& scene, bool reversed,
                    content::Stage& stage) {
  for (const auto& [position, target] : scene.cameras) {
    if (formats::nfspu::is_within_track(position) && formats::nfspu::is_within_track(target))
      stage.cameras.push_back({mirrored(to_fixed(position)), mirrored(to_fixed(target))});
  }
  add_switches(scene, reversed, stage);
  for (const std::vector<formats::nfspu::Keyframe>& keys :
       formats::nfspu::read_camera_moves(track.tree.root)) {
    if (keys.empty() || !std::ranges::all_of(keys, formats::nfspu::is_within_track,
                                             &formats::nfspu::Keyframe::position))
      continue;
    std::ranges::transform(
        keys, std::back_inserter(stage.intros.emplace_back()),
        [](const formats::nfspu::Keyframe& key) { return mirrored(to_fixed(key.position)); });
  }
}

}  // namespace hairpin::importer::nfspu
