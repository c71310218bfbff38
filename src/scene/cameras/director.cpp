#include "scene/cameras/director.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/math/floats.h"
#include "scene/cameras/trackside_camera.h"

namespace hairpin::scene {
namespace {

using view::CameraKind;

/// The director cuts only at the ends of these lengths of road, which take about four seconds.
constexpr float shot_slot_m = trackside_shot_m / 2;

/// Only the kerb camera has a single slot. Trackside shots begin at even slots, as their cameras
/// do.
constexpr std::array running_order{
    CameraKind::trackside,  CameraKind::trackside, CameraKind::helicopter, CameraKind::helicopter,
    CameraKind::helicopter, CameraKind::kerb,      CameraKind::wheel,      CameraKind::wheel,
    CameraKind::trackside,  CameraKind::trackside, CameraKind::cockpit,    CameraKind::cockpit,
    CameraKind::trackside,  CameraKind::trackside, CameraKind::helicopter, CameraKind::helicopter,
    CameraKind::front,      CameraKind::front,     CameraKind::trackside,  CameraKind::trackside,
    CameraKind::bonnet,     CameraKind::bonnet,    CameraKind::kerb,       CameraKind::far,
    CameraKind::far,        CameraKind::far};

int slot_at(float at_m) { return static_cast<int>(std::max(at_m, 0.0F) / shot_slot_m); }

bool has_tunnel_near(const content::Stage& stage, float from_m, float to_m) {
  constexpr float margin_m = 15;
  return std::ranges::any_of(stage.tunnels_m, [&](const auto& tunnel) {
    const auto& [entry_m, exit_m] = tunnel;
    return to_float(entry_m) < to_m + margin_m && to_float(exit_m) > from_m - margin_m;
  });
}

bool has_spectacle(const content::Stage& stage, float from_m, float to_m) {
  using Kind = content::Stretch::Kind;
  constexpr Fixed hairpin_curvature = 1_fx / 16, span_m = 30_fx;
  for (Fixed at_m = to_fixed(from_m); at_m < to_fixed(to_m); at_m += span_m / 3) {
    if (abs(stage.route.curvature(at_m, span_m)) > hairpin_curvature) return true;
  }
  return stage.plan &&
         std::ranges::any_of(stage.plan->stretches, [&](const content::Stretch& stretch) {
           const float middle_m = (to_float(stretch.from_m) + to_float(stretch.to_m)) / 2;
           return (stretch.kind == Kind::jump || stretch.kind == Kind::ford) &&
                  middle_m >= from_m && middle_m < to_m;
         });
}

/// A long circuit race runs beyond the range of `Fixed`, so the laps are taken off first.
Fixed on_route_m(const content::Route& route, float at_m) {
  return to_fixed(route.loop ? std::fmod(at_m, to_float(route.length_m)) : at_m);
}

}  // namespace

CameraKind directed_camera(const content::Stage& stage, float at_m) {
  const int slot = slot_at(at_m);
  const float from_m = to_float(on_route_m(stage.route, slot * shot_slot_m));
  const float to_m = from_m + shot_slot_m;
  if (has_tunnel_near(stage, from_m, to_m)) return CameraKind::wheel;
  const CameraKind planned = running_order[slot % running_order.size()];
  const float shot_from_m = from_m - slot % 2 * shot_slot_m;
  return planned != CameraKind::helicopter &&
                 has_spectacle(stage, shot_from_m, shot_from_m + trackside_shot_m)
             ? CameraKind::trackside
             : planned;
}

gfx::Camera helicopter_camera(const content::Stage& stage, const view::CarView& car) {
  constexpr float height_m = 36, framed_m = 21, spacing_m = 10;
  constexpr int samples = 7;
  // It drifts ahead and falls back. It keeps near the road, over which there are no trees.
  const float lead_m = 42 * std::sin(car.at_m / 130);
  glm::vec3 over{}, aside{};
  for (int sample = 0; sample < samples; ++sample) {
    const float at_m = car.at_m + lead_m + spacing_m * (sample - (samples - 1) / 2.0F);
    const glm::vec3 road = to_float(stage.route.position_at(on_route_m(stage.route, at_m)));
    over += road / float{samples};
    if (sample == 0) aside -= road;
    if (sample == samples - 1) aside += road;
  }
  glm::vec3 from = over + glm::cross(aside, {0, 0.25F, 0}) + glm::vec3(0.01F, 0, 0);
  from.y = std::max(over.y, car.position.y) + height_m;
  from.y += rise_to_see_m(stage.ground, from, car.position);
  const float fov_rad = 2 * std::atan(framed_m / 2 / glm::distance(from, car.position));
  return gfx::look_at(from, car.position, glm::degrees(fov_rad));
}

gfx::Camera kerb_camera(const content::Stage& stage, const view::CarView& car) {
  constexpr float height_m = 0.45F, framed_m = 7, min_fov_deg = 20, max_fov_deg = 58;
  glm::vec3 from = tracking_place(stage.route, car.at_m, shot_slot_m) + glm::vec3(0, height_m, 0);
  from.y += rise_to_see_m(stage.ground, from, car.position);
  // It lifts out of the way of a car that would run over it.
  const float apart_m = std::hypot(from.x - car.position.x, from.z - car.position.z);
  from.y += 1.8F * (1 - glm::smoothstep(1.2F, 2.6F, apart_m));
  from.x += 0.01F;
  const float fov_deg =
      glm::degrees(2 * std::atan(framed_m / 2 / glm::distance(from, car.position)));
  gfx::Camera camera =
      gfx::look_at(from, car.position, std::clamp(fov_deg, min_fov_deg, max_fov_deg));
  camera.foliage_clearance_m = 4;
  return camera;
}

}  // namespace hairpin::scene
