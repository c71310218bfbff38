#include "ai/racing_line.h"

#include <algorithm>

#include "ai/line_optimiser.h"

namespace hairpin::ai {
namespace {

RacingLine::Point point_on(const content::Stage& stage, const CrossSection& section, Fixed right_m,
                           content::Surface road) {
  constexpr Fixed half_track_m = 0.75_fx;
  const auto ground = [&](Fixed aside_m) {
    return stage.ground.at(at_height(section.at(right_m + aside_m), section.centre.y))
        .value_or(content::GroundHit{section.centre.y, road, content::no_triangle});
  };
  const content::GroundHit left = ground(-half_track_m);
  const content::GroundHit right = ground(half_track_m);
  return {.position = at_height(section.at(right_m), (left.height_m + right.height_m) / 2),
          .right_m = right_m,
          .camber = (right.height_m - left.height_m) / (half_track_m * 2),
          .surfaces = {left.surface, right.surface}};
}

/// Narrows the corridor to the car's place on the start line, so that it need not swerve at once.
Corridor pinned_to_start(Corridor corridor, const content::Route& route) {
  if (route.loop || route.starts.size() != 1) return corridor;
  const int last = corridor.wrapped((-corridor.first_m / corridor.spacing_m).ceil());
  const Fixed right_m =
      dot(flat(route.starts[0].position - corridor[last].centre), corridor[last].right);
  for (int index = 0; index <= last; ++index) {
    CrossSection& section = corridor.sections[index];
    section.min_m = section.max_m = std::clamp(right_m, section.min_m, section.max_m);
  }
  return corridor;
}

/// Narrows the corridor to a band round the stage's own line, in which the optimiser smooths it.
Corridor along_own_line(Corridor corridor, const content::Stage& stage) {
  constexpr Fixed band_m = 0.5_fx;
  for (int index = 0; stage.keeps_racing_line && index < corridor.size(); ++index) {
    CrossSection& section = corridor.sections[index];
    const Fixed at_m = corridor.first_m + corridor.spacing_m * index;
    // The stage's line says nothing about a branch.
    if (distance(section.centre, stage.route.position_at(at_m)) > band_m) continue;
    const auto [point, fraction] = stage.route.segment_at(at_m);
    const Fixed right_m =
        std::clamp(lerp(stage.racing_line_m[point], stage.racing_line_m[point + 1], fraction),
                   section.min_m, section.max_m);
    section.min_m = std::max(section.min_m, right_m - band_m);
    section.max_m = std::min(section.max_m, right_m + band_m);
  }
  return corridor;
}

}  // namespace

RacingLine::RacingLine(const content::Stage& stage, const content::Route& route, Fixed margin_m)
    : corridor_(Corridor::measure(stage, route, margin_m)) {
  constexpr Fixed min_length_m = 0.25_fx;
  const std::vector<Fixed> offsets_m =
      optimise_line(along_own_line(pinned_to_start(corridor_, route), stage));
  points_.reserve(offsets_m.size());
  for (int index = 0; index < size(); ++index) {
    const Fixed at_m = corridor_.first_m + corridor_.spacing_m * index;
    points_.push_back(point_on(stage, corridor_[index], offsets_m[index],
                               route.points[route.index_at(at_m)].surface));
  }
  for (int index = 0; index < size(); ++index) {
    // An open line goes straight on from its last point.
    const int from = corridor_.loop ? index : std::min(index, size() - 2);
    const Vec2 chord = flat((*this)[from + 1].position - (*this)[from].position);
    points_[index].heading = heading_of(chord);
    points_[index].length_m = std::max(length(chord), min_length_m);
  }
  for (int index = 0; index < size(); ++index) {
    const Point& before = (*this)[index - 1];
    Point& point = points_[index];
    point.curvature =
        (point.heading - before.heading).radians() * 2 / (before.length_m + point.length_m);
  }
}

RacingLine::Place RacingLine::place_at(Fixed at_m) const {
  const Fixed sections = (at_m - corridor_.first_m) / corridor_.spacing_m;
  return {corridor_.wrapped(sections.floor()), sections - Fixed(sections.floor())};
}

RacingLine::Projection RacingLine::project(Vec2 position, Fixed at_m) const {
  constexpr int max_moves = 6;
  const auto offset_from = [&](int index) {
    const Vec2 along = direction_of((*this)[index].heading);
    const Vec2 offset = position - flat((*this)[index].position);
    return Vec2{dot(offset, right_of(along)), dot(offset, along)};
  };
  int index = place_at(at_m).index;
  for (int moves = 0; moves < max_moves && offset_from(index).z < 0_fx; ++moves) --index;
  for (int moves = 0; moves < max_moves && offset_from(index + 1).z >= 0_fx; ++moves) ++index;

  const Vec2 offset = offset_from(index);
  const Fixed length_m = (*this)[index].length_m;
  const Place place{corridor_.wrapped(index), ramp(0_fx, length_m, offset.z)};
  // The line is an arc, which bulges out from its chord.
  const Fixed bulge_m =
      curvature_at(place) * length_m * length_m * place.fraction * (1_fx - place.fraction) / 2;
  return {place, offset.x - bulge_m};
}

RacingLine::Place RacingLine::advanced(Place place, Fixed ahead_m) const {
  int index = place.index;
  Fixed left_m = ahead_m + (*this)[index].length_m * place.fraction;
  for (; left_m < 0_fx; left_m += (*this)[index].length_m) --index;
  for (; left_m >= (*this)[index].length_m; ++index) left_m -= (*this)[index].length_m;
  return {corridor_.wrapped(index), left_m / (*this)[index].length_m};
}

Angle RacingLine::heading_at(Place place) const {
  const Point& point = (*this)[place.index];
  return point.heading +
         Angle::from_radians(curvature_at(place) * point.length_m * (place.fraction - 0.5_fx));
}

Fixed RacingLine::curvature_at(Place place) const {
  return lerp((*this)[place.index].curvature, (*this)[place.index + 1].curvature, place.fraction);
}

Fixed RacingLine::right_m_at(Place place) const {
  return lerp((*this)[place.index].right_m, (*this)[place.index + 1].right_m, place.fraction);
}

}  // namespace hairpin::ai
