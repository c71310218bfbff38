#include "sim/crash/stage_contact.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "sim/crash/impact.h"
#include "sim/crash/wall_contact.h"

namespace hairpin {
namespace {

constexpr Fixed wall_knock_m_per_s = 22.5_fx;
constexpr Fixed wall_hard_knock_m_per_s = 30_fx;
constexpr Fixed scenery_knock_m_per_s = 12.5_fx;
constexpr Fixed scenery_hard_knock_m_per_s = 33.5_fx;
constexpr Fixed scenery_bounce = 0.1_fx;
constexpr Fixed wall_end_radius_m = 0.25_fx;
constexpr Fixed cap_bounce = 0.3_fx;
constexpr Fixed kerb_speed_kept = 0.97_fx;
constexpr Fixed knock_over_speed_kept = 0.99_fx;
constexpr int late_recovery_steps = 25;
/// In a corner each push can make a new overlap. After this many rounds the car is wedged.
constexpr int most_push_rounds = 6;

/// Takes a car's box from where its step began to where it ended, a piece at a time.
class Sweep {
 public:
  explicit Sweep(const CarStep& step)
      : step_(step), box_(FlatBox::around(step.car.body, step.entry.spec.half_size_m)) {}

  void run() {
    Body& body = step_.car.body;
    const Vec2 from = flat(step_.before.position);
    const Vec2 to = box_.centre;
    gather(Rect::around(from, 0_fx)
               .including(to)
               .grown(box_.half_length_m + box_.half_width_m + 1_fx));
    if (walls_.empty() && obstacles_.empty()) return;
    const FlatBox before = FlatBox::around(step_.before, step_.entry.spec.half_size_m);
    swing_m_ = distance(box_.corners()[0] - to, before.corners()[0] - from) + 0.05_fx;
    const int pieces = sweep_pieces(to - from);
    piece_ = (to - from) / pieces;
    box_.centre = to - piece_ * pieces;
    for (int left = pieces; left > 0 && !wedged_; --left) advance();
    if (wedged_) {
      // The one pose that is known to be clear.
      box_.centre = from;
      body.orientation = step_.before.orientation;
      body.spin = {};
    }

    body.position = at_height(box_.centre, body.position.y);
    if (touched_) stay_above_ground();
    if (on_kerb_) body.velocity = body.velocity * kerb_speed_kept;
    if (on_kerb_ || on_low_obstacle_) jolt_wheels(step_);
  }

 private:
  void gather(Rect area) {
    const Stage& stage = step_.stage;
    stage.wall_index.for_each_in(area, [&](std::uint32_t index) {
      const Wall& wall = stage.walls[index];
      if (area.overlaps(Rect::around(wall.a, 0_fx).including(wall.b))) walls_.push_back(&wall);
    });
    stage.obstacle_index.for_each_in(area, [&](std::uint32_t index) {
      const Obstacle& obstacle = stage.obstacles[index];
      if (area.grown(obstacle.half_length_m + obstacle.half_width_m).contains(flat(obstacle.foot)))
        obstacles_.push_back(index);
    });
  }

  void advance() {
    const Vec2 clear = box_.centre;
    box_.centre += piece_;
    for (int round = 0; round < most_push_rounds; ++round) {
      pushed_ = false;
      // Faces come first, so that the joints between a fence's lengths never catch a corner.
      for (const Wall* wall : walls_) meet_face(*wall, box_.centre - clear);
      for (const Wall* wall : walls_) meet_ends(*wall);
      for (const std::uint32_t index : obstacles_) meet_obstacle(index);
      if (!pushed_) return;
    }
    wedged_ = true;
  }

  void meet_face(const Wall& wall, Vec2 moved) {
    if (!wall.kind.solid) {
      if (is_astride(wall, box_)) trigger(wall.kind.effect);
    } else if (const auto overlap = face_overlap(wall, box_, moved, swing_m_)) {
      // Friction is a share of each step, however many pieces of it touch.
      const Fixed friction = touched_ ? 0_fx : wall.kind.friction;
      push_out(*overlap);
      strike(step_, *overlap,
             {wall.kind.bounce,
              friction,
              wall_knock_m_per_s,
              wall_hard_knock_m_per_s,
              {},
              wall.kind.sparks});
      trigger(wall.kind.effect);
    }
  }

  void meet_ends(const Wall& wall) {
    if (!wall.kind.solid || !box_.spans(wall.bottom_m, wall.top_m)) return;
    for (const auto& [end, cap] : {std::pair{wall.a, wall.cap_a}, std::pair{wall.b, wall.cap_b}}) {
      const auto overlap = box_.overlap(end, 0_fx);
      if (!overlap) continue;
      push_out(*overlap);
      strike(step_, {cap.value_or(overlap->normal), overlap->depth_m, end},
             {wall.kind.bounce + (cap ? cap_bounce : 0_fx), 0_fx, wall_knock_m_per_s,
              wall_hard_knock_m_per_s, wall_end_radius_m, wall.kind.sparks});
      trigger(wall.kind.effect);
    }
  }

  void meet_obstacle(std::uint32_t index) {
    const Obstacle& obstacle = step_.stage.obstacles[index];
    if (!box_.spans(obstacle.foot.y - 1_fx, obstacle.foot.y + obstacle.height_m)) return;
    const bool round = obstacle.shape == Obstacle::Shape::cylinder;
    const auto overlap = round ? box_.overlap(flat(obstacle.foot), obstacle.half_length_m)
                               : box_.overlap(FlatBox::around(obstacle));
    if (!overlap) return;
    switch (obstacle.kind) {
      case Obstacle::Kind::low: on_low_obstacle_ = true; break;
      case Obstacle::Kind::movable: knock_over(index); break;
      case Obstacle::Kind::fixed:
        push_out(*overlap);
        strike(step_, *overlap,
               {scenery_bounce, 0_fx, scenery_knock_m_per_s, scenery_hard_knock_m_per_s,
                round ? std::optional(obstacle.half_length_m) : std::nullopt});
    }
  }

  void knock_over(std::uint32_t index) {
    const auto& movables = step_.stage.movables;
    SceneryState& scenery = step_.state.scenery[step_.race.shared_movables ? 0 : step_.index];
    if (!scenery.knock_over(std::ranges::lower_bound(movables, index) - movables.begin())) return;
    Body& body = step_.car.body;
    Event& event = step_.report(Event::Kind::knock_over);
    event.index = static_cast<std::int32_t>(index);
    event.position = step_.stage.obstacles[index].foot;
    event.velocity = body.velocity;
    body.velocity = body.velocity * knock_over_speed_kept;
  }

  void trigger(WallKind::Effect effect) {
    switch (effect) {
      case WallKind::Effect::none: break;
      case WallKind::Effect::recover: step_.car.recovery.schedule(); break;
      case WallKind::Effect::recover_later: step_.car.recovery.schedule(late_recovery_steps); break;
      case WallKind::Effect::jolt: on_kerb_ = true; break;
    }
  }

  /// Moves the box clear, and lets the rest of the motion slide along what it met.
  void push_out(const Overlap& overlap) {
    constexpr Fixed skin_m = 0.002_fx;
    box_.centre += overlap.normal * (overlap.depth_m + skin_m);
    piece_ -= overlap.normal * std::min(dot(piece_, overlap.normal), 0_fx);
    step_.car.body.position = at_height(box_.centre, step_.car.body.position.y);
    pushed_ = touched_ = true;
  }

  /// The car has not gone where the ground was last looked at.
  void stay_above_ground() const {
    Body& body = step_.car.body;
    if (const auto ground = step_.stage.ground.under(body.position)) {
      body.position.y =
          std::max(body.position.y, ground->height_m + step_.entry.spec.half_size_m.y * 0.8_fx);
    }
  }

  const CarStep& step_;
  FlatBox box_;
  std::vector<const Wall*> walls_;
  std::vector<std::uint32_t> obstacles_;
  Vec2 piece_;
  Fixed swing_m_;
  bool pushed_ = false, touched_ = false, wedged_ = false;
  bool on_kerb_ = false, on_low_obstacle_ = false;
};

}  // namespace

void collide_with_stage(const CarStep& step) { Sweep(step).run(); }

}  // namespace hairpin
