#include "ai/corridor.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "content/car/classic/classic_spec.h"

namespace hairpin::ai {
namespace {

constexpr Fixed section_spacing_m = 3_fx;
/// A wider road, such as a test pad, is used only this far from its centre line.
constexpr Fixed max_half_width_m = 10_fx;
/// Nothing is measured further than this beyond the road's edge.
constexpr Fixed survey_m = 3_fx;
constexpr Fixed probe_step_m = 0.35_fx;
/// Ground that is steeper than this across the road is a ditch, a bank or a drop.
constexpr Fixed max_cross_slope = 0.22_fx;
/// A surface with this much more drag than the road's is a verge, or is too deep to cut across.
constexpr Fixed verge_drag_per_s = 0.1_fx, deep_drag_per_s = 0.24_fx;
/// Walls and obstacles count this far before and after a section, which covers the car's length.
constexpr Fixed solid_reach_m = 3_fx;

// The car's centre keeps these distances from a verge, from rough ground and from anything solid.
// A bend needs more, because the car goes through it at an angle.
constexpr Fixed verge_margin_m = 1_fx;
constexpr Fixed rough_margin_m = 1.2_fx;
constexpr Fixed rough_margin_in_bend_m = 0.4_fx;
constexpr Fixed solid_margin_m = 1.85_fx;
constexpr Fixed solid_margin_in_bend_m = 1_fx;
constexpr Fixed full_margin_radius_m = 50_fx;
/// A cut pays only where grip limits the speed, because a verge slows the car.
constexpr Fixed max_cut_m = 1.2_fx;
constexpr Fixed full_cut_radius_m = 40_fx;
constexpr Fixed no_cut_radius_m = 140_fx;

/// The distances from the centre line, on one side, at which the going gets worse.
struct Edges {
  Fixed verge_m, rough_m, solid_m;
};

/// Measures one cross-section of a stage. `side` is -1 for the left and 1 for the right.
class Survey {
 public:
  /// Whatever lies left of `through_m` is passed on its right, and the other way round.
  Survey(const content::Stage& stage, const content::VehicleLimits& limits,
         const CrossSection& section, Fixed half_width_m, Fixed through_m)
      : stage_(stage),
        limits_(limits),
        section_(section),
        half_width_m_(half_width_m),
        through_m_(through_m) {
    const Fixed far_m = half_width_m + survey_m;
    edges_.fill({far_m, far_m, far_m + solid_margin_m});
    for (const int side : {-1, 1}) probe_ground(side);
    const Rect area = Rect::around(flat(section.centre), far_m);
    stage.wall_index.for_each_in(area, [&](std::uint32_t index) { add(stage.walls[index]); });
    stage.obstacle_index.for_each_in(area, [&](std::uint32_t index) {
      const content::Obstacle& obstacle = stage.obstacles[index];
      if (area.grown(obstacle.half_length_m + obstacle.half_width_m).contains(flat(obstacle.foot)))
        add(obstacle);
    });
  }

  [[nodiscard]] const Edges& edges(int side) const { return edges_[side > 0]; }

 private:
  /// The lowest and highest offsets that something covers.
  using Span = std::pair<Fixed, Fixed>;

  /// Walks outwards until the ground is too steep, too deep or missing.
  void probe_ground(int side) {
    // The probes are placed so that one falls just inside the road's edge.
    const Fixed edge_m = half_width_m_ - 0.05_fx;
    const int inside = std::max(((edge_m - through_m_ * side) / probe_step_m).floor(), 0);
    Fixed last_m = edge_m - probe_step_m * inside;
    std::optional<content::GroundHit> last = ground_at(last_m * side, section_.centre.y);
    Edges& edges = edges_[side > 0];
    if (!last) {
      edges.verge_m = edges.rough_m = half_width_m_;
      return;
    }
    const Fixed road_drag_per_s = limits_.on(last->surface).drag_per_s;
    for (; last_m < edges.rough_m; last_m += probe_step_m) {
      const auto next = ground_at((last_m + probe_step_m) * side, last->height_m);
      if (!next || abs(next->height_m - last->height_m) > max_cross_slope * probe_step_m) break;
      const Fixed drag_per_s = limits_.on(next->surface).drag_per_s - road_drag_per_s;
      if (drag_per_s > deep_drag_per_s && last_m >= edge_m) break;
      if (drag_per_s > verge_drag_per_s) edges.verge_m = std::min(edges.verge_m, last_m);
      last = next;
    }
    edges.rough_m = last_m;
  }

  [[nodiscard]] std::optional<content::GroundHit> ground_at(Fixed right_m, Fixed near_y) const {
    return stage_.ground.at(at_height(section_.at(right_m), near_y));
  }

  /// Returns `point` with x to the right of the section's centre, and z along the road.
  [[nodiscard]] Vec2 local(Vec2 point) const {
    const Vec2 offset = point - flat(section_.centre);
    return {dot(offset, section_.right), cross(section_.right, offset)};
  }

  [[nodiscard]] bool at_car_height(Fixed bottom_m, Fixed top_m) const {
    return bottom_m < section_.centre.y + 2.5_fx && top_m > section_.centre.y - 1_fx;
  }

  /// Extends `span` by the part of a segment that is within reach of the section.
  void include(std::optional<Span>& span, Vec2 from, Vec2 to) const {
    Vec2 a = local(from);
    Vec2 b = local(to);
    if (a.z > b.z) std::swap(a, b);
    if (a.z > solid_reach_m || b.z < -solid_reach_m) return;
    for (const Fixed fraction :
         {ramp(a.z, b.z, -solid_reach_m), 1_fx - ramp(-b.z, -a.z, -solid_reach_m)}) {
      const Fixed right_m = lerp(a.x, b.x, fraction);
      span = span ? Span{std::min(span->first, right_m), std::max(span->second, right_m)}
                  : Span{right_m, right_m};
    }
  }

  void add(const content::Wall& wall) {
    using Effect = content::WallKind::Effect;
    if (!at_car_height(wall.bottom_m, wall.top_m) ||
        (!wall.kind.solid && wall.kind.effect == Effect::none))
      return;
    std::optional<Span> span;
    include(span, wall.a, wall.b);
    if (span) narrow_to(*span, wall.kind.solid || wall.kind.effect != Effect::jolt);
  }

  void add(const content::Obstacle& obstacle) {
    if (!at_car_height(obstacle.foot.y - 1_fx, obstacle.foot.y + obstacle.height_m)) return;
    const Vec2 foot = flat(obstacle.foot);
    std::optional<Span> span;
    if (obstacle.shape == content::Obstacle::Shape::box) {
      const Vec2 along = obstacle.direction * obstacle.half_length_m;
      const Vec2 across = right_of(obstacle.direction) * obstacle.half_width_m;
      const std::array corners{foot + along + across, foot + along - across, foot - along - across,
                               foot - along + across};
      for (int corner = 0; corner < 4; ++corner)
        include(span, corners[corner], corners[(corner + 1) % 4]);
    } else if (const Vec2 centre = local(foot);
               abs(centre.z) < solid_reach_m + obstacle.half_length_m) {
      span = {centre.x - obstacle.half_length_m, centre.x + obstacle.half_length_m};
    }
    if (span) narrow_to(*span, obstacle.kind == content::Obstacle::Kind::fixed);
  }

  void narrow_to(Span span, bool solid) {
    // No line avoids something that closes the whole road.
    if (span.first < -half_width_m_ && span.second > half_width_m_) return;
    const int side = span.first + span.second > through_m_ * 2 ? 1 : -1;
    const Fixed near_m = side > 0 ? span.first : -span.second;
    // A swerve would cost more than something loose in the middle of the road does.
    if (!solid && near_m - through_m_ * side < verge_margin_m) return;
    Fixed& edge_m = solid ? edges_[side > 0].solid_m : edges_[side > 0].rough_m;
    edge_m = std::min(edge_m, near_m);
  }

  const content::Stage& stage_;
  const content::VehicleLimits& limits_;
  const CrossSection& section_;
  Fixed half_width_m_, through_m_;
  std::array<Edges, 2> edges_;
};

/// Returns how far from the centre line the car's centre may go. `inwards` is the road's curvature
/// towards that side, and `bend` is from 0 on a straight to 1 where the car is most sideways.
Fixed room_m(const Edges& edges, Fixed half_width_m, Fixed inwards, Fixed bend, Fixed margin_m) {
  constexpr Fixed shoulder_m = 0.6_fx;
  const Fixed cut_m = max_cut_m * ramp(1_fx / no_cut_radius_m, 1_fx / full_cut_radius_m, inwards);
  const Fixed room_m =
      std::min({std::min(edges.verge_m, half_width_m + shoulder_m) - verge_margin_m + cut_m,
                edges.rough_m - rough_margin_m - rough_margin_in_bend_m * bend,
                edges.solid_m - solid_margin_m - solid_margin_in_bend_m * bend}) -
      margin_m;
  // The sections of a bend cross each other at its centre.
  return inwards * room_m > 0.6_fx ? 0.6_fx / inwards : room_m;
}

/// Returns an offset at which the road is known to be clear. A disc's stage may have its own line.
Fixed clear_offset_m(const content::Stage& stage, Fixed at_m) {
  return stage.racing_line_m.empty() ? 0_fx : stage.racing_line_m[stage.route.index_at(at_m)];
}

}  // namespace

Corridor Corridor::measure(const content::Stage& stage, const content::Route& route,
                           Fixed margin_m) {
  constexpr Fixed tangent_span_m = 4_fx, bend_span_m = 24_fx, straightening_m = 60_fx;
  const Fixed first_m = route.loop ? 0_fx : route.points.front().at_m;
  const Fixed length_m = route.loop ? route.length_m : route.points.back().at_m - first_m;
  const int count = std::max((length_m / section_spacing_m / max_stride).round(), 2) * max_stride;
  Corridor corridor{.sections = std::vector<CrossSection>(count),
                    .first_m = first_m,
                    .spacing_m = length_m / (route.loop ? count : count - 1),
                    .loop = route.loop};
  // Only the order of the surfaces' drag matters here, and that is the same for every car.
  const content::VehicleLimits limits = content::classic_limits(stage.tyre, 0_fx);
  Fixed bend;
  for (int index = 0; index < count; ++index) {
    const Fixed at_m = first_m + corridor.spacing_m * index;
    CrossSection& section = corridor.sections[index];
    section.centre = route.position_at(at_m);
    section.right = right_of(unit(
        flat(route.position_at(at_m + tangent_span_m) - route.position_at(at_m - tangent_span_m))));
    const Fixed half_width_m = std::min(route.width_at(at_m) / 2, max_half_width_m);
    const Survey survey(stage, limits, section, half_width_m, clear_offset_m(stage, at_m));
    const Fixed leftwards = route.curvature(at_m, bend_span_m);
    // The car is still sideways for a while after a bend.
    bend = std::max(bend - corridor.spacing_m / straightening_m,
                    ramp(0_fx, 1_fx / full_margin_radius_m, abs(leftwards)));
    section.min_m = -room_m(survey.edges(-1), half_width_m, leftwards, bend, margin_m);
    section.max_m = room_m(survey.edges(1), half_width_m, -leftwards, bend, margin_m);
    if (section.min_m > section.max_m)
      section.min_m = section.max_m = (section.min_m + section.max_m) / 2;
    section.left_solid_m = -survey.edges(-1).solid_m;
    section.right_solid_m = survey.edges(1).solid_m;
  }
  return corridor;
}

}  // namespace hairpin::ai
