#include "scene/cars/car_model.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <utility>

#include "core/math/floats.h"
#include "core/math/tiling_noise.h"

namespace hairpin::scene {
namespace {

constexpr float steering_ratio = 3.2F;
/// The wheels grow by this fraction for each metre of `CarView::body_lift_m`.
constexpr float wheel_growth_per_m = 2.5F;
/// A car that fills less than this fraction of the view's height uses its distant level of detail.
constexpr float distant_fraction = 0.045F;
/// One that fills less than this uses its simplified model.
constexpr float detailed_fraction = 0.13F;

glm::mat4 turning(glm::vec3 radians) {
  const float angle_rad = glm::length(radians);
  return angle_rad == 0 ? glm::mat4(1) : glm::rotate(glm::mat4(1), angle_rad, radians);
}

glm::vec3 middle_of(const content::CarVisuals::Piece& piece) {
  return piece.model.empty() ? piece.hinge
                             : content::CellBounds().include(*piece.model.front().mesh).middle();
}

gfx::ObjectShading paint_shading(const view::CarView& car, const CarModel::DrawOptions& options) {
  return {.sun = car.sun, .dirt = options.dirt, .chrome = car.shiny};
}

struct SolidParts {
  const view::CarView& car;
  const CarModel::DrawOptions& options;
  gfx::DrawList& list;

  void operator()(std::span<const gfx::Part> model, const glm::mat4& transform) const {
    for (const gfx::Part& part : model) {
      gfx::ObjectShading shading = paint_shading(car, options);
      shading.chrome = shading.chrome || part.material.is_mirror();
      if (options.seen_from != view::CameraKind::bumper)
        list.add(gfx::RenderQueue::opaque, part, transform, shading);
      if (options.casts_shadow) list.add(gfx::RenderQueue::shadow_caster, part, transform);
    }
  }
};

bool is_seen_from_behind(const view::CarView& car, const gfx::Camera& camera) {
  constexpr float min_cosine = 0.9F;
  const glm::vec3 sight = car.position - camera.position;
  return glm::dot(sight, car.forward()) >
         std::max(car.half_size_m.z, min_cosine * glm::length(sight));
}

bool has_tarmac_tyres(const view::CarView& car) { return car.tyre <= content::Tyre::wet_tarmac; }

const gfx::Model& wheel_of(const content::CarVisuals& visuals, const view::CarView& car,
                           std::size_t wheel) {
  if (!visuals.own_wheels[wheel].empty()) return visuals.own_wheels[wheel];
  if (has_tarmac_tyres(car) && !visuals.tarmac_wheel.empty()) return visuals.tarmac_wheel;
  return car.tyre == content::Tyre::studded && !visuals.snow_wheel.empty() ? visuals.snow_wheel
                                                                           : visuals.wheel;
}

/// The front bumper is no part of the damage model, so it follows the worse of the headlamps.
content::Attachment attachment_of(const content::CarVisuals::Piece& piece,
                                  const view::CarView& car) {
  const content::Attachment own = car.damage.attachment(piece.car_part);
  return piece.car_part == content::CarPart::left_headlamp
             ? std::max(own, car.damage.attachment(content::CarPart::right_headlamp))
             : own;
}

/// A wheel comes off in the crash that destroys its suspension, which also ends the stage.
bool has_lost_wheel(const view::CarView& car, std::size_t wheel) {
  return car.has_retired() && car.retired != content::Retirement::given_up &&
         car.damage.parts[index_of(content::CarPart::suspension_front_left) + wheel] > 0.98_fx;
}

}  // namespace

CarModel::CarModel(std::shared_ptr<const content::CarVisuals> visuals)
    : undamaged_(std::move(visuals)),
      detailed_(undamaged_),
      shadow_(*undamaged_),
      lamps_(undamaged_->lamps),
      cockpit_(*undamaged_),
      body_(hierarchy_.add(TransformHierarchy::root)),
      steering_wheel_(hierarchy_.add(body_, undamaged_->steering_column)),
      hands_(hierarchy_.add(body_, undamaged_->steering_column)) {
  for (std::size_t wheel = 0; wheel < wheels_.size(); ++wheel) {
    hub_carriers_[wheel] = hierarchy_.add(TransformHierarchy::root,
                                          glm::translate(glm::mat4(1), undamaged_->hubs[wheel]));
    wheels_[wheel] = hierarchy_.add(hub_carriers_[wheel]);
  }
  if (undamaged_->simplified) simplified_.emplace(undamaged_->simplified);
  if (undamaged_->driver_view) driver_view_.emplace(undamaged_->driver_view);
  pieces_.resize(undamaged_->pieces.size());
  for (LoosePiece& piece : pieces_) piece.object = hierarchy_.add(body_);
  reset();
}

void CarModel::reset() {
  for (LoosePiece& piece : pieces_) piece = {.object = piece.object};
  lost_wheels_ = {};
  sag_rad_ = {};
  backfire_ = {};
  cockpit_.reset();
  ticks_ = 0;
}

const DamagedCar& CarModel::level(bool is_detailed, bool from_cockpit, const view::CarView& car) {
  std::optional<DamagedCar>& cheaper = from_cockpit ? driver_view_ : simplified_;
  DamagedCar& chosen = is_detailed || !cheaper ? detailed_ : *cheaper;
  chosen.update(car.damage.hits, car.half_size_m);
  return chosen;
}

void CarModel::shed_wheels(const view::CarView& car, const content::Ground& ground) {
  constexpr glm::vec3 full_sag_rad{0.04F, 0, 0.085F};
  glm::vec3 sag_rad{};
  for (std::size_t wheel = 0; wheel < lost_wheels_.size(); ++wheel) {
    std::optional<Debris>& lost = lost_wheels_[wheel];
    if (!has_lost_wheel(car, wheel)) {
      lost.reset();
      continue;
    }
    const glm::vec3 corner = glm::sign(undamaged_->hubs[wheel]);
    sag_rad += full_sag_rad * glm::vec3(corner.z, 0, -corner.x);
    if (lost) {
      lost->advance(ground);
    } else {
      pose(car, 1);
      lost.emplace(hierarchy_.world(wheels_[wheel]), glm::vec3(0), 0.2F,
                   car.velocity * 0.8F + car.orientation * glm::vec3(4 * corner.x, 2, 0),
                   ticks_ + wheel);
    }
  }
  sag_rad_ = glm::mix(sag_rad_, glm::clamp(sag_rad, -full_sag_rad, full_sag_rad), 0.3F);
}

void CarModel::advance(const view::CarView& car, const content::Ground& ground,
                       const Atmosphere& atmosphere, float dirt) {
  ++ticks_;
  lamps_.advance(car, atmosphere.environment.darkness);
  cockpit_.advance(car, std::max(atmosphere.rain, atmosphere.snow), dirt);
  driver_.advance(car);
  backfire_.advance(car);
  shed_wheels(car, ground);
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    LoosePiece& piece = pieces_[index];
    const content::Attachment attachment = attachment_of(undamaged_->pieces[index], car);
    if (attachment == content::Attachment::firm) {
      piece = {.object = piece.object};  // The panel may have been repaired.
    } else if (piece.lost) {
      piece.lost->advance(ground);
    } else if (attachment != content::Attachment::lost) {
      swing(piece, attachment, car);
    } else if (ticks_ > 1) {
      pose(car, 1);
      piece.lost.emplace(hierarchy_.world(piece.object), middle_of(undamaged_->pieces[index]),
                         0.12F, car.velocity * 0.7F + car.up() * 2.0F, ticks_ + index);
      piece.lost->lies_flat = true;
    }
  }
}

/// A loose panel is a damped spring, which the road shakes and the wind holds open.
void CarModel::swing(LoosePiece& piece, content::Attachment attachment,
                     const view::CarView& car) const {
  piece.last_opening = piece.opening;

  const float pace = std::min(glm::length(car.velocity) / 30, 1.0F);
  const float rest =
      attachment == content::Attachment::hanging ? 0.55F + 0.35F * pace : 0.16F + 0.14F * pace;
  const float shake =
      (hash_noise(104, ticks_, static_cast<int>(piece.object)) - 0.5F) * 0.12F * pace;
  piece.opening_rate = piece.opening_rate * 0.8F + (rest - piece.opening) * 0.25F + shake;
  piece.opening = std::clamp(piece.opening + piece.opening_rate, 0.0F, 1.0F);
}

void CarModel::pose(const view::CarView& car, float fraction, bool from_on_board) {
  hierarchy_.pose(TransformHierarchy::root,
                  glm::translate(glm::mat4(1), car.position) * glm::mat4_cast(car.orientation));
  // A camera that is fixed to the car knows of neither its ride height nor its sag.
  const float ride_m = has_tarmac_tyres(car) ? undamaged_->tarmac_ride_m : undamaged_->loose_ride_m;
  const float lift_m =
      car.body_lift_m + (from_on_board ? 0 : ride_m - 0.6F * glm::length(sag_rad_));
  hierarchy_.pose(body_, glm::translate(glm::mat4(1), {0, lift_m, 0}) *
                             glm::mat4_cast(glm::inverse(car.orientation) * car.leaning()) *
                             turning(from_on_board ? glm::vec3(0) : sag_rad_));
  for (std::size_t index = 0; index < wheels_.size(); ++index) {
    const view::WheelView& wheel = car.wheels[index];
    const float bent =
        to_float(car.damage.parts[index_of(content::CarPart::axle_front_left) + index]);
    const float steer_rad = (index < 2 ? std::clamp(car.wheel_angle_rad, -0.6F, 0.6F) : 0) +
                            0.15F * bent * std::sin(wheel.turned_rad);
    const glm::mat4 hand = turning({0, index % 2 == 0 ? std::numbers::pi_v<float> : 0, 0});
    const float growth = 1 + car.body_lift_m * wheel_growth_per_m;
    const glm::vec3 shift((index % 2 == 0 ? -0.5F : 0.5F) * car.body_lift_m,
                          wheel.travel_m + (growth - 1) * view::wheel_radius_m - car.body_lift_m,
                          0);
    hierarchy_.pose(hub_carriers_[index],
                    glm::scale(glm::translate(glm::mat4(1), shift), glm::vec3(growth)) *
                        turning({0, steer_rad, 0}));
    hierarchy_.pose(wheels_[index], turning({-wheel.turned_rad / growth, 0, 0}) * hand);
  }
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    const content::CarVisuals::Piece& piece = undamaged_->pieces[index];
    const float opening = std::lerp(pieces_[index].last_opening, pieces_[index].opening, fraction);
    // A hanging panel is held by only one corner, so it also twists.
    const float twist_rad =
        attachment_of(piece, car) == content::Attachment::hanging ? 0.2F * opening : 0;
    hierarchy_.pose(
        pieces_[index].object,
        glm::translate(glm::translate(glm::mat4(1), piece.hinge) *
                           turning(piece.swing_rad * opening + glm::vec3(0, twist_rad, 0)),
                       -piece.hinge));
  }
  hierarchy_.update();
}

void CarModel::pose_steering(const view::CarView& car, std::optional<float> lock_to_lock_deg) {
  float wheel_rad = car.wheel_angle_rad * steering_ratio;
  if (lock_to_lock_deg) wheel_rad = car.steering * glm::radians(*lock_to_lock_deg) / 2;
  // Beyond this the arms would sweep across the view, so the rim slides through the hands.
  const float max_hands_rad = glm::radians(undamaged_->driver_rig ? 70.0F : 35.0F);
  hands_rad_ = lock_to_lock_deg || undamaged_->driver_rig
                   ? max_hands_rad * std::tanh(wheel_rad / max_hands_rad)
                   : wheel_rad;
  hierarchy_.pose(steering_wheel_, turning({0, 0, wheel_rad}));
  hierarchy_.pose(hands_, turning({0, 0, hands_rad_}));
}

void CarModel::draw(const view::CarView& car, const DrawOptions& options, const GlowSprites& glows,
                    gfx::DrawList& list) {
  const bool from_cockpit = options.seen_from == view::CameraKind::cockpit;
  pose_steering(car, options.cockpit.lock_to_lock_deg);
  pose(car, options.fraction, from_cockpit || options.seen_from == view::CameraKind::bonnet);
  const SolidParts add{car, options, list};
  const glm::mat4& body = hierarchy_.world(body_);
  const float view_m =
      list.camera.vertical_fov_rad * glm::distance(car.position, list.camera.position);
  // A car that is wholly behind the camera shows only its shadow.
  const bool is_behind = glm::dot(car.position - list.camera.position, list.camera.forward()) <
                         -glm::length(car.half_size_m);
  const bool is_detailed =
      options.allows_detail && !is_behind && car.half_size_m.y * 2 >= detailed_fraction * view_m;
  const DamagedCar& model = level(is_detailed, from_cockpit, car);
  if (options.seen_from != view::CameraKind::bumper) draw_lamps(model, car, glows, list);
  backfire_.draw(body, undamaged_->exhaust, glows, list);
  if (const auto& second = undamaged_->second_exhaust) backfire_.draw(body, *second, glows, list);
  if (car.half_size_m.y * 2 < distant_fraction * view_m) {
    add(detailed_.visuals.distant, body);
    return;
  }

  if (is_detailed && simplified_ && options.casts_shadow) {
    // What the detailed model adds is finer than a texel of the shadow map.
    DrawOptions unshadowed = options;
    unshadowed.casts_shadow = false;
    draw_solids(model, car, unshadowed, list);
    draw_simplified_shadow(car, options, list);
  } else {
    draw_solids(model, car, options, list);
  }
  if (options.seen_from == view::CameraKind::bumper) return;
  draw_glass(model, car, options, list);
  cockpit_.draw_outside(body, options.fraction, list);
  if (from_cockpit) cockpit_.draw_inside(car, body, options.dirt, options.allows_detail, list);
}

void CarModel::draw_solids(const DamagedCar& model, const view::CarView& car, DrawOptions options,
                           gfx::DrawList& list) {
  const bool from_cockpit = options.seen_from == view::CameraKind::cockpit;
  // The nearer of the inside and the outside is drawn first, to reduce overdraw.
  if (from_cockpit) draw_interior(model.visuals, car, options, list);
  draw_panels(model, car, options, list);
  // Our own bodies hide their wheels from the driver.
  if (!from_cockpit || !model.visuals.driver_rig || options.casts_shadow)
    draw_wheels(model.visuals, car, options, list);
  if (from_cockpit) return;
  // From outside, the body's shadow contains the interior's.
  options.casts_shadow = false;
  draw_interior(model.visuals, car, options, list);
}

void CarModel::draw_simplified_shadow(const view::CarView& car, DrawOptions options,
                                      gfx::DrawList& list) {
  const bool from_cockpit = options.seen_from == view::CameraKind::cockpit;
  // The bumper camera sees nothing of the car but its shadow.
  options.seen_from = view::CameraKind::bumper;
  const DamagedCar& model = level(false, false, car);
  draw_solids(model, car, options, list);
  if (!from_cockpit) return;
  const SolidParts add{car, options, list};
  add(model.visuals.cabin, hierarchy_.world(body_));
  add(model.visuals.dashboard, hierarchy_.world(body_));
}

std::optional<glm::mat4> CarModel::place_of(std::size_t piece, const view::CarView& car,
                                            float fraction) const {
  if (pieces_[piece].lost) return pieces_[piece].lost->pose(fraction);
  if (attachment_of(undamaged_->pieces[piece], car) == content::Attachment::lost)
    return std::nullopt;
  return hierarchy_.world(pieces_[piece].object);
}

void CarModel::draw_panels(const DamagedCar& model, const view::CarView& car,
                           const DrawOptions& options, gfx::DrawList& list) const {
  const SolidParts add{car, options, list};
  const content::CarVisuals& visuals = model.visuals;
  const auto add_panel = [&](const gfx::Model& panel, const std::optional<gfx::Part>& scrapes,
                             const glm::mat4& place) {
    add(panel, place);
    if (scrapes && options.seen_from != view::CameraKind::bumper)
      list.add(gfx::RenderQueue::transparent, *scrapes, place, {.sun = car.sun});
  };
  const bool in_own_cockpit =
      options.seen_from == view::CameraKind::cockpit && !visuals.cockpit.empty();
  if (in_own_cockpit) {
    add(visuals.cockpit, hierarchy_.world(body_));
  } else {
    add_panel(visuals.shell, model.shell_scrapes, hierarchy_.world(body_));
  }
  // Of our own bodies' panels, the driver sees only the bonnet and those that have come off.
  const bool hides_panels =
      options.seen_from == view::CameraKind::cockpit && visuals.driver_rig && !options.casts_shadow;
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    if (hides_panels && !pieces_[index].lost &&
        visuals.pieces[index].car_part != content::CarPart::bonnet)
      continue;
    if (const auto place = place_of(index, car, options.fraction))
      add_panel(visuals.pieces[index].model, model.piece_scrapes[index], *place);
  }
}

void CarModel::draw_wheels(const content::CarVisuals& visuals, const view::CarView& car,
                           const DrawOptions& options, gfx::DrawList& list) {
  const SolidParts add{car, options, list};
  const bool blurs = options.allows_detail && visuals.tyres_hide_rims;
  for (std::size_t wheel = 0; wheel < wheels_.size(); ++wheel) {
    const std::optional<Debris>& lost = lost_wheels_[wheel];
    const glm::mat4 hub = lost ? lost->pose(options.fraction) : hierarchy_.world(wheels_[wheel]);
    const std::span<const gfx::Part> parts = wheel_blur_.at_speed(
        wheel_of(visuals, car, wheel), blurs && !lost ? car.wheels[wheel].speed_m_per_s : 0);
    const bool from_inside = glm::dot(glm::vec4(list.camera.position, 1) - hub[3], hub[0]) < 0;
    add(from_inside && visuals.tyres_hide_rims ? parts.first(1) : parts, hub);
    add(visuals.hub_carriers[wheel % 2], hierarchy_.world(hub_carriers_[wheel]));
  }
  if (!has_tarmac_tyres(car)) add(visuals.mud_flaps, hierarchy_.world(body_));
}

void CarModel::draw_lamps(const DamagedCar& model, const view::CarView& car,
                          const GlowSprites& glows, gfx::DrawList& list) const {
  for (std::size_t index = 0; index < undamaged_->lamps.size(); ++index) {
    const std::optional<std::size_t> piece = undamaged_->lamps[index].piece;
    if (piece && attachment_of(undamaged_->pieces[*piece], car) == content::Attachment::lost)
      continue;
    const glm::mat4& mount = hierarchy_.world(piece ? pieces_[*piece].object : body_);
    lamps_.draw(index, car, glm::translate(mount, model.lamp_dents[index]), glows, list);
  }
}

void CarModel::draw_controls(const content::CarVisuals& visuals, bool is_detailed,
                             const view::CarView& car, DrawOptions options,
                             gfx::DrawList& list) const {
  // They are finer than a texel of the shadow map.
  options.casts_shadow = false;
  const SolidParts add{car, options, list};
  const glm::mat4& body = hierarchy_.world(body_);
  const bool from_cockpit = options.seen_from == view::CameraKind::cockpit;
  const auto add_in_car = [&](const gfx::Model& part, const glm::mat4& place) {
    add(part, body * place);
  };
  const bool is_animated = visuals.driver_rig && (from_cockpit || is_detailed);
  if (from_cockpit ? options.cockpit.shows_wheel
                   : visuals.cockpit.empty() || visuals.shares_steering_wheel) {
    if (is_animated) {
      driver_.draw_arms(*visuals.driver_rig, visuals.eye, visuals.steering_column, hands_rad_,
                        options.fraction, add_in_car);
    } else {
      add(visuals.hands,
          visuals.driver_rig ? body * visuals.steering_column : hierarchy_.world(hands_));
    }
    add(visuals.steering_wheel, hierarchy_.world(steering_wheel_));
  }
  if (is_animated) driver_.draw_levers(*visuals.driver_rig, options.fraction, add_in_car);
}

/// The order is from near to far, as the driver sees it.
void CarModel::draw_interior(const content::CarVisuals& visuals, const view::CarView& car,
                             const DrawOptions& options, gfx::DrawList& list) const {
  const SolidParts add{car, options, list};
  const glm::mat4& body = hierarchy_.world(body_);
  const bool from_cockpit = options.seen_from == view::CameraKind::cockpit;
  const bool shows_controls = from_cockpit || !is_seen_from_behind(car, list.camera);
  // Only the driver is near enough to need the switches and the finest gloves.
  const bool is_detailed = &visuals == &detailed_.visuals;
  const content::CarVisuals& controls =
      !from_cockpit && simplified_ ? simplified_->visuals : visuals;
  const auto seated = [&](float side) {
    return visuals.driver_rig
               ? body * driver_.sway(visuals.eye * glm::vec3(side, 1, 1), options.fraction)
               : body;
  };
  if (options.show_crew) {
    if (shows_controls) draw_controls(controls, is_detailed, car, options, list);
    if (!from_cockpit) add(visuals.driver, seated(1));
    add(visuals.co_driver, seated(-1));
  }
  if (from_cockpit && !visuals.cockpit.empty()) return;
  if (shows_controls) add(controls.dashboard, body);
  add(visuals.cabin, body);
}

void CarModel::draw_as_ghost(const view::CarView& car, float opacity, gfx::DrawList& list) {
  if (opacity == 0) return;
  pose(car, 1);
  const content::CarVisuals& visuals = level(false, false, car).visuals;
  const auto add = [&](const gfx::Model& model, TransformHierarchy::Id object) {
    for (const gfx::Part& part : model)
      list.add(gfx::RenderQueue::ghost, part, hierarchy_.world(object), {.opacity = opacity});
  };
  add(visuals.shell, body_);
  add(visuals.cabin, body_);
  add(visuals.dashboard, body_);
  for (const content::CarVisuals::Piece& piece : visuals.pieces) {
    if (attachment_of(piece, car) != content::Attachment::lost) add(piece.model, body_);
  }
  for (std::size_t wheel = 0; wheel < wheels_.size(); ++wheel)
    add(wheel_of(visuals, car, wheel), wheels_[wheel]);
}

void CarModel::draw_in_probe(const view::CarView& car, gfx::ReflectionProbe& probe) const {
  constexpr float range_m = 120, min_cosine = 0.5F;
  const glm::vec3 offset = car.position - probe.position;
  const float distance_m = glm::length(offset);
  if (distance_m > range_m) return;
  for (std::size_t face = 0; face < probe.faces.size(); ++face) {
    if (!probe.faces[face].dirty || glm::dot(offset, probe.camera(face).forward()) <
                                        min_cosine * distance_m - car.half_size_m.z)
      continue;
    for (const gfx::Part& part : undamaged_->distant)
      probe.faces[face].objects.add(gfx::RenderQueue::opaque, part, hierarchy_.world(body_));
  }
}

void CarModel::draw_glass(const DamagedCar& model, const view::CarView& car,
                          const DrawOptions& options, gfx::DrawList& list) const {
  const content::CarVisuals& visuals = model.visuals;
  for (const content::CarVisuals::Lens& lens : visuals.lenses) {
    if (lamps_.is_lit(lens.lamp))
      list.add(gfx::RenderQueue::transparent, lens.glow, hierarchy_.world(body_));
  }
  for (std::size_t index = 0; index < visuals.windows.size(); ++index) {
    const content::CarVisuals::Window& window = visuals.windows[index];
    const content::GlassState glass_state = car.damage.glass_state(window.car_part);
    if (window.piece &&
        attachment_of(visuals.pieces[*window.piece], car) == content::Attachment::lost)
      continue;
    const glm::mat4& place = hierarchy_.world(window.piece ? pieces_[*window.piece].object : body_);
    // One-sided glass is skipped from inside, where only its fold over the scuttle would show.
    const bool shows = options.seen_from != view::CameraKind::cockpit || !visuals.cockpit.empty();
    if (glass_state != content::GlassState::broken && shows)
      list.add(gfx::RenderQueue::transparent, window.glass, place, paint_shading(car, options));
    if (glass_state == content::GlassState::cracked)
      list.add(gfx::RenderQueue::transparent, model.cracked[index], place, {.sun = car.sun});
    if (glass_state == content::GlassState::broken && window.broken)
      list.add(gfx::RenderQueue::transparent, model.broken[index], place, {.sun = car.sun});
  }
}

}  // namespace hairpin::scene
