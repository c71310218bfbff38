#include "procgen/roads/pace_note_features.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>

#include "procgen/roads/road_style.h"

namespace hairpin::procgen {
namespace {

using content::PaceNote;

/// The road's vertical shape at one place. Both values are negative in a dip.
struct Convexity {
  Fixed rise_m;  ///< The height above the chord between the points 20 m to each side.
  Fixed kink;    ///< The fall in slope from the 8 m before to the 8 m after.
};

Convexity convexity_at(const content::Route& route, Fixed at_m) {
  const auto above_chord_m = [&](Fixed half_span_m) {
    const Fixed height_m = route.position_at(at_m).y;
    return (height_m - route.position_at(at_m - half_span_m).y) / 2 +
           (height_m - route.position_at(at_m + half_span_m).y) / 2;
  };
  return {above_chord_m(20_fx), above_chord_m(8_fx) / 4};
}

PaceNote::Size size_between(Fixed value, Fixed small_below, Fixed big_above) {
  if (value < small_below) return PaceNote::Size::small;
  return value > big_above ? PaceNote::Size::big : PaceNote::Size::none;
}

/// Returns the call for the top of a rise, if it is high or sharp enough to matter.
std::optional<PaceNote> call_rise(Convexity shape) {
  // At 40 m/s the classic car leaves the ground at a kink of about 0.15.
  constexpr Fixed jump_kink = 0.165_fx, maybe_kink = 0.13_fx, bump_kink = 0.08_fx;
  constexpr Fixed crest_rise_m = 0.95_fx;
  PaceNote note{.passage = PaceNote::Passage::over};
  if (shape.rise_m < crest_rise_m) {
    if (shape.kink < bump_kink) return std::nullopt;
    note.feature = PaceNote::Feature::bump;
  } else if (shape.kink >= jump_kink) {
    note.feature = PaceNote::Feature::jump;
    note.size = size_between(shape.rise_m, 2.45_fx, 3.55_fx);
  } else if (shape.kink >= maybe_kink) {
    note = {.feature = PaceNote::Feature::jump_maybe};
  } else {
    note.feature = PaceNote::Feature::crest;
    note.size = size_between(shape.rise_m, 1.1_fx, 1.9_fx);
  }
  return note;
}

bool is_near_stretch(const content::RoadPlan& plan, content::Stretch::Kind kind, Fixed at_m,
                     Fixed margin_m) {
  return std::ranges::any_of(plan.stretches, [&](const content::Stretch& stretch) {
    return stretch.kind == kind && stretch.from_m <= at_m + margin_m &&
           at_m - margin_m <= stretch.to_m;
  });
}

void call_rises_and_dips(const content::RoadPlan& plan, std::vector<PaceNote>& notes) {
  constexpr std::size_t window = 6;
  constexpr Fixed dip_kink = -0.095_fx, dip_rise_m = -0.9_fx;
  const std::vector<content::RoutePoint>& points = plan.route.points;
  std::vector<Convexity> shapes;
  shapes.reserve(points.size());
  for (const content::RoutePoint& point : points)
    shapes.push_back(convexity_at(plan.route, point.at_m));
  for (std::size_t index = window; index + window < points.size(); ++index) {
    const auto around = std::span(shapes).subspan(index - window, 2 * window + 1);
    const Convexity& shape = shapes[index];
    std::optional<PaceNote> note;
    if (&*std::ranges::max_element(around, {}, &Convexity::rise_m) == &shape) {
      note = call_rise(shape);
    } else if (&*std::ranges::min_element(around, {}, &Convexity::rise_m) == &shape &&
               shape.kink <= dip_kink && shape.rise_m <= dip_rise_m) {
      note = {.size = size_between(-shape.rise_m, 0_fx, 2.1_fx), .feature = PaceNote::Feature::dip};
    }
    // A ford has a dip and two lips, which its own call covers.
    if (!note || is_near_stretch(plan, content::Stretch::Kind::ford, points[index].at_m, 20_fx))
      continue;
    note->at_m = points[index].at_m;
    note->length_m = 8_fx;
    notes.push_back(*note);
  }
}

std::optional<PaceNote> call_stretch(const content::Stretch& stretch) {
  using Kind = content::Stretch::Kind;
  using enum PaceNote::Feature;
  const auto through = [](PaceNote::Feature feature) {
    return PaceNote{.passage = PaceNote::Passage::through, .feature = feature};
  };
  switch (stretch.kind) {
    case Kind::bridge: return PaceNote{.passage = PaceNote::Passage::over, .feature = bridge};
    case Kind::ford: return through(water);
    case Kind::tunnel: return through(tunnel);
    case Kind::farmyard: return through(farmyard);
    case Kind::village: return through(village);
    case Kind::chicane:
      return PaceNote{.feature = chicane,
                      .place = stretch.side == content::Side::right ? PaceNote::Place::right
                                                                    : PaceNote::Place::left};
    default: return std::nullopt;
  }
}

/// Returns the widths without their brief bulges, such as a hairpin's. This is a morphological
/// opening.
std::vector<Fixed> lasting_widths_m(const content::Route& route) {
  const auto filtered = [](const std::vector<Fixed>& values, auto extreme_of) {
    constexpr std::size_t window = 10;
    std::vector<Fixed> result;
    for (std::size_t index = 0; index < values.size(); ++index) {
      const std::size_t first = index - std::min(index, window);
      const std::size_t end = std::min(index + window + 1, values.size());
      result.push_back(extreme_of(std::span(values).subspan(first, end - first)));
    }
    return result;
  };
  std::vector<Fixed> widths_m(route.points.size());
  std::ranges::transform(route.points, widths_m.begin(), &content::RoutePoint::width_m);
  return filtered(filtered(widths_m, std::ranges::min), std::ranges::max);
}

void call_widths(const content::Route& route, std::vector<PaceNote>& notes) {
  constexpr Fixed narrow_m = 4.55_fx;
  const std::vector<Fixed> widths_m = lasting_widths_m(route);
  const auto trend = [&](std::size_t index) { return sign(widths_m[index + 1] - widths_m[index]); };
  for (std::size_t first = 0, last = 0; first + 1 < widths_m.size(); first = last) {
    while (last + 1 < widths_m.size() && trend(last) == trend(first)) ++last;
    const Fixed before_m = widths_m[first];
    const Fixed after_m = widths_m[last];
    const bool narrows = before_m - after_m >= (after_m <= narrow_m ? 0.5_fx : before_m / 6);
    if (!narrows && after_m - before_m < before_m / 4) continue;
    notes.push_back({.at_m = route.points[(first + last + 1) / 2].at_m,
                     .change = narrows ? PaceNote::Change::narrows : PaceNote::Change::widens});
  }
}

/// Returns the word for a patch of `surface`, or for a worse length of the same kind of road.
PaceNote::Feature patch_call(content::Surface surface) {
  switch (surface) {
    case content::Surface::mud:
    case content::Surface::slick_mud: return PaceNote::Feature::mud;
    case content::Surface::ice: return PaceNote::Feature::ice;
    case content::Surface::stony:
    case content::Surface::rock: return PaceNote::Feature::rough;
    case content::Surface::loose_gravel:
    case content::Surface::deep_gravel:
    case content::Surface::loose_snow: return PaceNote::Feature::slippy;
    default: return PaceNote::Feature::none;
  }
}

void call_surfaces(const content::Route& route, std::vector<PaceNote>& notes) {
  constexpr Fixed max_patch_m = 60_fx;
  const std::vector<content::RoutePoint>& points = route.points;
  content::Surface known = points.front().surface;
  for (std::size_t first = 0, end = 0; first < points.size(); first = end) {
    const content::Surface surface = points[first].surface;
    while (end < points.size() && points[end].surface == surface) ++end;
    if (surface == known || surface == content::Surface::shallow_water) continue;
    PaceNote note{.at_m = points[first].at_m, .feature = patch_call(surface)};
    const bool is_patch =
        note.feature != PaceNote::Feature::none && points[end - 1].at_m - note.at_m < max_patch_m;
    if (!is_patch && surface_call(surface) != surface_call(known))
      note = {.at_m = note.at_m, .tail = surface_call(surface)};
    if (!is_patch) known = surface;
    if (note.feature != PaceNote::Feature::none || note.tail != PaceNote::Tail::none)
      notes.push_back(note);
  }
}

}  // namespace

PaceNote::Tail surface_call(content::Surface surface) {
  using Tail = PaceNote::Tail;
  if (is_paved(surface)) return Tail::onto_tarmac;
  if (surface == content::Surface::ice) return Tail::onto_ice;
  if (surface == content::Surface::snow || surface == content::Surface::loose_snow)
    return Tail::onto_snow;
  return patch_call(surface) == PaceNote::Feature::mud ? Tail::onto_mud : Tail::onto_gravel;
}

std::vector<PaceNote> call_features(const content::RoadPlan& plan) {
  constexpr Fixed max_feature_m = 48_fx;
  std::vector<PaceNote> notes;
  call_rises_and_dips(plan, notes);
  for (const content::Stretch& stretch : plan.stretches) {
    std::optional<PaceNote> note = call_stretch(stretch);
    if (!note || stretch.from_m < 0_fx || stretch.from_m > plan.route.length_m) continue;
    note->at_m = stretch.from_m;
    // The bends in a village or a long tunnel are measured from its entrance.
    if (stretch.to_m > stretch.from_m && stretch.to_m - stretch.from_m <= max_feature_m)
      note->length_m = stretch.to_m - stretch.from_m;
    notes.push_back(*note);
  }
  for (const content::Hazard& hazard : plan.hazards) {
    if (hazard.kind == content::Hazard::Kind::gate)
      notes.push_back({.at_m = hazard.at_m,
                       .passage = PaceNote::Passage::through,
                       .feature = PaceNote::Feature::gate});
  }
  return notes;
}

std::vector<PaceNote> call_road_changes(const content::Route& route) {
  std::vector<PaceNote> notes;
  call_widths(route, notes);
  call_surfaces(route, notes);
  return notes;
}

}  // namespace hairpin::procgen
