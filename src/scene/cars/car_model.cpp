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
#include "scene/cars/dents.h"
#include "scene/cars/lamp_mounting.h"

namespace hairpin::scene {
namespace {

constexpr float steering_ratio = 3.2F;
/// The wheels grow by this fraction for each metre of `CarView::body_lift_m`.
constexpr float wheel_growth_per_m = 2.5F;
/// A car that fills less than this fraction of the view's height uses its distant level of detail.
constexpr float distant_fraction = 0.045F;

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

  void operator()(const gfx::Model& model, const glm::mat4& transform) const {
    for (const gfx::Part& part : model) {
      if (options.seen_from != view::CameraKind::bumper)
        list.add(gfx::RenderQueue::opaque, part, transform, paint_shading(car, options));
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

}  // namespace

CarModel::CarModel(std::shared_ptr<const content::CarVisuals> visuals)
    : undamaged_(std::move(visuals)),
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
  pieces_.resize(undamaged_->pieces.size());
  for (LoosePiece& piece : pieces_) piece.object = hierarchy_.add(body_);
  reset();
}

void CarModel::reset() {
  hits_.clear();
  dent({});
  for (LoosePiece& piece : pieces_) piece = {.object = piece.object};
  ticks_ = 0;
}

void CarModel::dent(const view::CarView& car) {
  hits_ = car.damage.hits;
  visuals_ = *undamaged_;
  const auto press = [&](gfx::Part& part) {
    if (!hits_.empty())
      part.mesh = std::make_shared<const gfx::Mesh>(dented(*part.mesh, hits_, car.half_size_m));
  };
  std::ranges::for_each(visuals_.shell, press);
  // Procedural dents suit only the outer skin, but modelled ones are made for each part.
  for (gfx::Model* model : {&visuals_.cockpit, &visuals_.distant}) {
    for (gfx::Part& part : *model) {
      if (!part.mesh->zone_dents.empty()) press(part);
    }
  }

  for (content::CarVisuals::Piece& piece : visuals_.pieces)
    std::ranges::for_each(piece.model, press);
  lamp_dents_.clear();
  for (const content::CarVisuals::Lamp& lamp : visuals_.lamps)
    lamp_dents_.push_back(hits_.empty() ? glm::vec3(0) : dent_under(lamp, *undamaged_, visuals_));
  cracked_.clear();
  broken_.clear();
  for (content::CarVisuals::Window& window : visuals_.windows) {
    press(window.glass);
    cracked_.push_back({window.glass.mesh, window.cracked.value_or(visuals_.cracked_glass)});
    broken_.push_back({window.glass.mesh, window.broken.value_or(gfx::Material())});
  }
}

void CarModel::advance(const view::CarView& car, const content::Ground& ground,
                       const Atmosphere& atmosphere) {
  ++ticks_;
  lamps_.advance(car, atmosphere.environment.darkness);
  cockpit_.advance(car, std::max(atmosphere.rain, atmosphere.snow));
  if (!std::ranges::equal(hits_, car.damage.hits)) dent(car);
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    LoosePiece& piece = pieces_[index];
    const content::Attachment attachment = car.damage.attachment(visuals_.pieces[index].car_part);
    if (attachment == content::Attachment::firm) {
      piece = {.object = piece.object};  // The panel may have been repaired.
    } else if (piece.lost) {
      piece.lost->advance(ground);
    } else if (attachment != content::Attachment::lost) {
      swing(piece, attachment, car);
    } else if (ticks_ > 1) {
      pose(car, 1);
      piece.lost.emplace(hierarchy_.world(piece.object), middle_of(visuals_.pieces[index]), 0.15F,
                         car.velocity * 0.7F, ticks_ + index);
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

void CarModel::pose(const view::CarView& car, float fraction) {
  hierarchy_.pose(TransformHierarchy::root,
                  glm::translate(glm::mat4(1), car.position) * glm::mat4_cast(car.orientation));
  hierarchy_.pose(body_, glm::translate(glm::mat4(1), {0, car.body_lift_m, 0}) *
                             glm::mat4_cast(glm::inverse(car.orientation) * car.leaning()));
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
    const content::CarVisuals::Piece& piece = visuals_.pieces[index];
    const float opening = std::lerp(pieces_[index].last_opening, pieces_[index].opening, fraction);
    // A hanging panel is held by only one corner, so it also twists.
    const float twist_rad =
        car.damage.attachment(piece.car_part) == content::Attachment::hanging ? 0.2F * opening : 0;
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
  float hands_rad = wheel_rad;
  if (lock_to_lock_deg) {
    // The arms are rigid, and would sweep across the view. So the rim slides through the hands.
    constexpr float max_hands_rad = glm::radians(35.0F);
    wheel_rad = car.steering * glm::radians(*lock_to_lock_deg) / 2;
    hands_rad = max_hands_rad * std::tanh(wheel_rad / max_hands_rad);
  }
  hierarchy_.pose(steering_wheel_, turning({0, 0, wheel_rad}));
  hierarchy_.pose(hands_, turning({0, 0, hands_rad}));
}

void CarModel::draw(const view::CarView& car, const DrawOptions& options, const GlowSprites& glows,
                    gfx::DrawList& list) {
  pose_steering(car, options.cockpit.lock_to_lock_deg);
  pose(car, options.fraction);
  const SolidParts add{car, options, list};
  const glm::mat4& body = hierarchy_.world(body_);
  if (options.seen_from != view::CameraKind::bumper) draw_lamps(car, glows, list);
  if (car.half_size_m.y * 2 < distant_fraction * list.camera.vertical_fov_rad *
                                  glm::distance(car.position, list.camera.position)) {
    add(visuals_.distant, body);
    return;
  }

  const bool in_own_cockpit =
      options.seen_from == view::CameraKind::cockpit && !visuals_.cockpit.empty();
  add(in_own_cockpit ? visuals_.cockpit : visuals_.shell, body);
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    const LoosePiece& piece = pieces_[index];
    if (piece.lost) {
      add(visuals_.pieces[index].model, piece.lost->pose(options.fraction));
    } else if (car.damage.attachment(visuals_.pieces[index].car_part) !=
               content::Attachment::lost) {
      add(visuals_.pieces[index].model, hierarchy_.world(piece.object));
    }
  }
  for (std::size_t wheel = 0; wheel < wheels_.size(); ++wheel) {
    const glm::mat4& hub = hierarchy_.world(wheels_[wheel]);
    const bool from_inside = glm::dot(glm::vec4(list.camera.position, 1) - hub[3], hub[0]) < 0;
    add(from_inside && !visuals_.bare_tyre.empty() ? visuals_.bare_tyre : wheel_of(car, wheel),
        hub);
  }
  if (!in_own_cockpit) add(visuals_.cabin, body);
  if (!in_own_cockpit && !is_seen_from_behind(car, list.camera)) add(visuals_.dashboard, body);
  if (options.show_crew) draw_crew(car, options, list);
  if (options.seen_from == view::CameraKind::bumper) return;
  draw_glass(car, options, list);
  cockpit_.draw_outside(body, options.fraction, list);
  if (options.seen_from == view::CameraKind::cockpit) cockpit_.draw_inside(car, body, list);
}

void CarModel::draw_lamps(const view::CarView& car, const GlowSprites& glows,
                          gfx::DrawList& list) const {
  for (std::size_t index = 0; index < visuals_.lamps.size(); ++index) {
    const std::optional<std::size_t> piece = visuals_.lamps[index].piece;
    if (piece &&
        car.damage.attachment(visuals_.pieces[*piece].car_part) == content::Attachment::lost)
      continue;
    const glm::mat4& mount = hierarchy_.world(piece ? pieces_[*piece].object : body_);
    lamps_.draw(index, car, glm::translate(mount, lamp_dents_[index]), glows, list);
  }
}

void CarModel::draw_crew(const view::CarView& car, const DrawOptions& options,
                         gfx::DrawList& list) const {
  const SolidParts add{car, options, list};
  const bool from_cockpit = options.seen_from == view::CameraKind::cockpit;
  // From behind, the driver and the seat hide the steering wheel and the hands.
  if (!is_seen_from_behind(car, list.camera) &&
      (from_cockpit ? options.cockpit.shows_wheel
                    : visuals_.cockpit.empty() || visuals_.shares_steering_wheel)) {
    add(visuals_.steering_wheel, hierarchy_.world(steering_wheel_));
    add(visuals_.hands, hierarchy_.world(hands_));
  }
  if (!from_cockpit) add(visuals_.driver, hierarchy_.world(body_));
  add(visuals_.co_driver, hierarchy_.world(body_));
}

const gfx::Model& CarModel::wheel_of(const view::CarView& car, std::size_t wheel) const {
  if (!visuals_.own_wheels[wheel].empty()) return visuals_.own_wheels[wheel];
  if (car.tyre <= content::Tyre::wet_tarmac && !visuals_.tarmac_wheel.empty())
    return visuals_.tarmac_wheel;
  return car.tyre == content::Tyre::studded && !visuals_.snow_wheel.empty() ? visuals_.snow_wheel
                                                                            : visuals_.wheel;
}

void CarModel::draw_as_ghost(const view::CarView& car, float opacity, gfx::DrawList& list) {
  if (opacity == 0) return;
  pose(car, 1);
  const auto add = [&](const gfx::Model& model, TransformHierarchy::Id object) {
    for (const gfx::Part& part : model)
      list.add(gfx::RenderQueue::ghost, part, hierarchy_.world(object), {.opacity = opacity});
  };
  add(visuals_.shell, body_);
  add(visuals_.cabin, body_);
  add(visuals_.dashboard, body_);
  for (const content::CarVisuals::Piece& piece : visuals_.pieces) {
    if (car.damage.attachment(piece.car_part) != content::Attachment::lost) add(piece.model, body_);
  }
  for (std::size_t wheel = 0; wheel < wheels_.size(); ++wheel)
    add(wheel_of(car, wheel), wheels_[wheel]);
}

void CarModel::draw_glass(const view::CarView& car, const DrawOptions& options,
                          gfx::DrawList& list) const {
  for (std::size_t index = 0; index < visuals_.windows.size(); ++index) {
    const content::CarVisuals::Window& window = visuals_.windows[index];
    const content::GlassState glass_state = car.damage.glass_state(window.car_part);
    if (window.piece &&
        car.damage.attachment(visuals_.pieces[*window.piece].car_part) == content::Attachment::lost)
      continue;
    const glm::mat4& place = hierarchy_.world(window.piece ? pieces_[*window.piece].object : body_);
    // One-sided glass is skipped from inside, where only its fold over the scuttle would show.
    const bool shows = options.seen_from != view::CameraKind::cockpit || !visuals_.cockpit.empty();
    if (glass_state != content::GlassState::broken && shows)
      list.add(gfx::RenderQueue::transparent, window.glass, place, paint_shading(car, options));
    if (glass_state == content::GlassState::cracked)
      list.add(gfx::RenderQueue::transparent, cracked_[index], place, {.sun = car.sun});
    if (glass_state == content::GlassState::broken && window.broken)
      list.add(gfx::RenderQueue::transparent, broken_[index], place, {.sun = car.sun});
  }
  for (const content::CarVisuals::Lens& lens : visuals_.lenses) {
    if (lamps_.is_lit(lens.lamp))
      list.add(gfx::RenderQueue::transparent, lens.glow, hierarchy_.world(body_));
  }
}

}  // namespace hairpin::scene
