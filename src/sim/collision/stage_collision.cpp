#include "sim/collision/collision.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/math/fixed64.h"
#include "sim/collision/contact_response.h"
#include "sim/collision/upright_box.h"
#include "sim/vehicle/handling_model.h"

namespace hairpin::sim {
namespace {

constexpr Fixed obstacle_restitution = 0.1_fx;
constexpr Fixed wall_end_radius_m = 0.25_fx;
constexpr Fixed cap_restitution = 0.3_fx;
/// A kerb leaves this fraction of the speed after each 40 ms.
constexpr Fixed jolt_speed_kept = 0.97_fx;
/// Bodywork catches on any wall, so each 40 ms of contact takes this fraction of the speed, on top
/// of the wall's own friction.
constexpr Fixed bodywork_snagging = 0.025_fx;
/// A car that is at least this deep in a bush meets all of its resistance.
constexpr Fixed full_bush_depth_m = 0.8_fx;
constexpr int late_recovery_cs = 100;
/// In a corner, resolving one penetration can cause another. After this many iterations the car
/// counts as wedged.
constexpr int max_solver_iterations = 6;

/// Finds where `box` penetrates the face of a solid wall. The box has just moved by `moved`, and
/// its rotation has moved its corners by up to `swing_m`.
std::optional<Overlap> face_overlap(const content::Wall& wall, const UprightBox& box, Vec2 moved,
                                    Fixed swing_m) {
  // Corners whose depths differ by less than this count as one flat contact.
  constexpr Fixed flush_m = 0.2_fx;
  if (!box.spans(wall.bottom_m, wall.top_m)) return std::nullopt;
  const bool behind = wide_dot(box.centre - moved - wall.a, wall.normal) < 0;
  if (behind && !wall.two_sided) return std::nullopt;

  Overlap deepest{.normal = behind ? -wall.normal : wall.normal};
  const Vec2 along = wall.b - wall.a;
  for (const Vec2 corner : box.corners()) {
    const std::int64_t from_a = wide_dot(corner - wall.a, along);
    const Fixed depth_m = dot(wall.a - corner, deepest.normal);
    if (from_a < 0 || from_a > wide_dot(along, along) || depth_m <= 0_fx) continue;
    const bool flush = deepest.depth_m > 0_fx && abs(depth_m - deepest.depth_m) < flush_m;
    if (flush) {
      deepest.point = lerp(deepest.point, corner, 0.5_fx);
    } else if (depth_m > deepest.depth_m) {
      deepest.point = corner;
    }
    deepest.depth_m = std::max(deepest.depth_m, depth_m);
  }
  if (deepest.depth_m == 0_fx) return std::nullopt;

  // A corner that is deeper than its motion explains came round an end of the wall, so the end is
  // what was hit.
  const bool came_round = deepest.depth_m > swing_m - dot(moved, deepest.normal);
  if (came_round && (box.overlap(wall.a, 0_fx) || box.overlap(wall.b, 0_fx))) return std::nullopt;
  return deepest;
}

/// Returns true if the wall passes through the box.
bool straddles(const content::Wall& wall, const UprightBox& box) {
  if (!box.spans(wall.bottom_m, wall.top_m)) return false;
  const Vec2 nearest = lerp(wall.a, wall.b, nearest_fraction(wall.a, wall.b, box.centre));
  return distance(nearest, box.centre) <= box.extent_m(unit(nearest - box.centre));
}

/// A marker post hardly slows a car, but a bale does.
Fixed knock_over_speed_kept(const content::Obstacle& obstacle) {
  return lerp(0.99_fx, 0.85_fx, ramp(0.25_fx, 0.7_fx, obstacle.bounding_radius_m()));
}

/// A bush's resistance falls with the speed, so a car can always drive out of one.
void plough_through_bush(const CarStep& step, Fixed depth_m) {
  constexpr Fixed lost_in_40_ms = 0.015_fx;
  constexpr Fixed lost_per_m = 0.04_fx;
  constexpr Fixed audible_m_per_s = 4_fx;
  Body& body = step.car.body;
  const Fixed speed_m_per_s = length(body.velocity);
  const Fixed depth = ramp(0_fx, full_bush_depth_m, depth_m);
  body.velocity -=
      body.velocity * (depth * (step.time_step().scaled(lost_in_40_ms) +
                                lost_per_m * step.time_step().in_one_step(speed_m_per_s)));
  if (speed_m_per_s > audible_m_per_s)
    step.report(content::Event::Kind::plough).strength = depth * ramp(0_fx, 80_fx, speed_m_per_s);
}

/// Continuous collision detection: sweeps a car's box in substeps from where its step began to
/// where it ended.
class StageSweep {
 public:
  explicit StageSweep(const CarStep& step)
      : step_(step), box_(UprightBox::around(step.car.body, step.entry.spec.half_size_m)) {}

  void run() {
    Body& body = step_.car.body;
    const Vec2 from = flat(step_.before.position);
    const Vec2 to = box_.centre;
    if (!may_touch(from, to)) return;
    gather_candidates(Rect::around(from, 0_fx)
                          .including(to)
                          .grown(box_.half_length_m + box_.half_width_m + 1_fx));
    if (walls_.empty() && obstacles_.empty()) return;
    const UprightBox before = UprightBox::around(step_.before, step_.entry.spec.half_size_m);
    const Fixed swung_m = distance(box_.corners()[0] - to, before.corners()[0] - from);
    swing_m_ = swung_m + 0.05_fx;
    const int substeps = sweep_substeps(to - from);
    substep_ = (to - from) / substeps;
    box_.centre = to - substep_ * substeps;
    for (int left = substeps; left > 0 && !wedged_; --left) advance();
    if (wedged_) {
      // The pose at the start of the step is the only one that is known to be clear.
      box_.centre = from;
      body.orientation = step_.before.orientation;
      body.spin = {};
    } else if (touched_) {
      limit_depenetration(from, to, swung_m);
    }

    body.position = at_height(box_.centre, body.position.y);
    if (touched_) stay_above_ground();
    if (bush_depth_m_ > 0_fx) plough_through_bush(step_, bush_depth_m_);
    if (jolted_) {
      body.velocity = body.velocity * (1_fx - step_.time_step().scaled(1_fx - jolt_speed_kept));
      handling_model(step_.car).jolt_wheels(step_);
    }
  }

 private:
  /// On most steps nothing is within a circle round the box's whole path, which is quick to show.
  [[nodiscard]] bool may_touch(Vec2 from, Vec2 to) const {
    // A wall's face is tested from where a substep began.
    constexpr Fixed margin_m = sweep_substep_m + 0.05_fx;
    const Vec2 middle = from + (to - from) / 2;
    const Fixed radius_m = (hypot(box_.half_length_m, box_.half_width_m) +
                            hypot(to.x - middle.x, to.z - middle.z) + margin_m)
                               .rounded();
    const auto is_within = [middle](Vec2 point, Fixed range_m) {
      return wide_dot(point - middle, point - middle) <= range_m.raw() * range_m.raw();
    };
    const content::Stage& stage = step_.stage;
    const auto reaches_wall = [&](std::uint32_t index) {
      const content::Wall& wall = stage.walls[index];
      return is_within(lerp(wall.a, wall.b, nearest_fraction(wall.a, wall.b, middle)), radius_m);
    };
    const auto reaches_obstacle = [&](std::uint32_t index) {
      const content::Obstacle& obstacle = stage.obstacles[index];
      return is_within(flat(obstacle.foot),
                       radius_m + obstacle.half_length_m + obstacle.half_width_m);
    };
    const Rect area = Rect::around(middle, radius_m);
    return stage.wall_index.any_in(area, reaches_wall) ||
           stage.obstacle_index.any_in(area, reaches_obstacle);
  }

  /// The broad phase collects the walls and obstacles in `area`.
  void gather_candidates(Rect area) {
    const content::Stage& stage = step_.stage;
    stage.wall_index.for_each_in(area, [&](std::uint32_t index) {
      const content::Wall& wall = stage.walls[index];
      if (area.overlaps(Rect::around(wall.a, 0_fx).including(wall.b))) walls_.push_back(&wall);
    });
    stage.obstacle_index.for_each_in(area, [&](std::uint32_t index) {
      const content::Obstacle& obstacle = stage.obstacles[index];
      if (area.grown(obstacle.half_length_m + obstacle.half_width_m).contains(flat(obstacle.foot)))
        obstacles_.push_back(index);
    });
  }

  void advance() {
    const Vec2 clear = box_.centre;
    box_.centre += substep_;
    for (int iteration = 0; iteration < max_solver_iterations; ++iteration) {
      pushed_ = false;
      // Faces come first, so that the joints between the segments of a fence never catch a corner.
      for (const content::Wall* wall : walls_) collide_with_face(*wall, box_.centre - clear);
      for (const content::Wall* wall : walls_) collide_with_ends(*wall);
      for (const std::uint32_t index : obstacles_) collide_with_obstacle(index);
      if (!pushed_) return;
    }
    wedged_ = true;
  }

  void collide_with_face(const content::Wall& wall, Vec2 moved) {
    if (!wall.kind.solid) {
      if (straddles(wall, box_)) trigger(wall.kind.effect);
    } else if (const auto overlap = face_overlap(wall, box_, moved, swing_m_)) {
      // Friction applies once a step, however many substeps touch.
      const Fixed friction =
          touched_ ? 0_fx : step_.time_step().scaled(wall.kind.friction + bodywork_snagging);
      depenetrate(*overlap);
      resolve_static_contact(step_, *overlap,
                             {Collider::wall, wall.kind.bounce, friction, {}, wall.kind.sparks});
      trigger(wall.kind.effect);
    }
  }

  void collide_with_ends(const content::Wall& wall) {
    if (!wall.kind.solid || !box_.spans(wall.bottom_m, wall.top_m)) return;
    for (const auto& [end, cap] : {std::pair{wall.a, wall.cap_a}, std::pair{wall.b, wall.cap_b}}) {
      const auto overlap = box_.overlap(end, 0_fx);
      if (!overlap) continue;
      depenetrate(*overlap);
      resolve_static_contact(step_, {cap.value_or(overlap->normal), overlap->depth_m, end},
                             {Collider::wall, wall.kind.bounce + (cap ? cap_restitution : 0_fx),
                              0_fx, wall_end_radius_m, wall.kind.sparks});
      trigger(wall.kind.effect);
    }
  }

  void collide_with_obstacle(std::uint32_t index) {
    const content::Obstacle& obstacle = step_.stage.obstacles[index];
    if (!box_.spans(obstacle.foot.y - 1_fx, obstacle.foot.y + obstacle.height_m)) return;
    const bool round = obstacle.shape == content::Obstacle::Shape::cylinder;
    const auto overlap = round ? box_.overlap(flat(obstacle.foot), obstacle.half_length_m)
                               : box_.overlap(UprightBox::around(obstacle));
    if (!overlap) return;
    switch (obstacle.kind) {
      case content::Obstacle::Kind::low: jolted_ = true; break;
      case content::Obstacle::Kind::movable: knock_over(index); break;
      case content::Obstacle::Kind::soft:
        bush_depth_m_ = std::max(bush_depth_m_, overlap->depth_m);
        break;
      case content::Obstacle::Kind::fixed:
        depenetrate(*overlap);
        resolve_static_contact(step_, *overlap,
                               {Collider::obstacle, obstacle_restitution, 0_fx,
                                round ? std::optional(obstacle.half_length_m) : std::nullopt});
    }
  }

  void knock_over(std::uint32_t index) {
    const auto& movables = step_.stage.movables;
    SceneryState& scenery = step_.state.scenery[step_.index];
    if (!scenery.knock_over(std::ranges::lower_bound(movables, index) - movables.begin())) return;
    Body& body = step_.car.body;
    content::Event& event = step_.report(content::Event::Kind::knock_over);
    event.index = static_cast<std::int32_t>(index);
    event.position = step_.stage.obstacles[index].foot;
    event.velocity = body.velocity;
    body.velocity = body.velocity * knock_over_speed_kept(step_.stage.obstacles[index]);
  }

  void trigger(content::WallKind::Effect effect) {
    switch (effect) {
      case content::WallKind::Effect::none: break;
      case content::WallKind::Effect::recover: step_.car.recovery.schedule(); break;
      case content::WallKind::Effect::recover_later:
        step_.car.recovery.schedule(step_.time_step().steps_in(late_recovery_cs));
        break;
      case content::WallKind::Effect::jolt: jolted_ = true; break;
    }
  }

  /// Depenetrates the box, and makes the rest of the motion slide along the contact.
  void depenetrate(const Overlap& overlap) {
    constexpr Fixed skin_m = 0.002_fx;
    box_.centre += overlap.normal * (overlap.depth_m + skin_m);
    substep_ -= overlap.normal * std::min(dot(substep_, overlap.normal), 0_fx);
    step_.car.body.position = at_height(box_.centre, step_.car.body.position.y);
    pushed_ = touched_ = true;
  }

  /// A car that comes down on top of something is at once metres inside it, as seen from above.
  /// This spreads the part of the push that its motion does not explain over the coming steps.
  void limit_depenetration(Vec2 from, Vec2 to, Fixed swung_m) {
    const std::optional<Fixed> m_per_s = handling_model(step_.car).max_depenetration_m_per_s();
    if (!m_per_s) return;
    const Vec2 way = unit(box_.centre - to);
    const Fixed max_m =
        std::max(dot(from - to, way), 0_fx) + swung_m + step_.time_step().in_one_step(*m_per_s);
    if (distance(box_.centre, to) > max_m) box_.centre = to + way * max_m;
  }

  /// A contact has moved the car away from where the ground was sampled, so this samples it again.
  void stay_above_ground() const {
    Body& body = step_.car.body;
    if (const auto ground = step_.stage.ground.under(body.position)) {
      body.position.y =
          std::max(body.position.y, ground->height_m + step_.entry.spec.half_size_m.y * 0.8_fx);
    }
  }

  const CarStep& step_;
  UprightBox box_;
  std::vector<const content::Wall*> walls_;
  std::vector<std::uint32_t> obstacles_;
  Vec2 substep_;
  Fixed swing_m_, bush_depth_m_;
  bool pushed_ = false, touched_ = false, wedged_ = false, jolted_ = false;
};

}  // namespace

void collide_with_stage(const CarStep& step) { StageSweep(step).run(); }

}  // namespace hairpin::sim
