#include "procgen/roadside/rules/rules.h"

#include <algorithm>
#include <iterator>
#include <vector>

namespace hairpin::procgen {
namespace {

/// Fills the ground behind one run of tape, and returns whether enough people had room.
bool fill_enclosure(PropPlacer& placer, Random& random, const std::vector<Vec3>& tape, int side,
                    int people) {
  constexpr int min_people = 3;
  const int spans = static_cast<int>(tape.size()) - 1;
  std::vector<RoadsideProp> crowd;
  int first_span = spans, last_span = 0;
  for (; people > 0; --people) {
    const int span = random.below(spans);
    const Vec2 a = flat(tape[span]), b = flat(tape[span + 1]);
    const Vec2 back = right_of(unit(b - a)) * side;
    const Vec2 at_tape = lerp(a, b, random.fraction());
    const Vec2 point = at_tape + back * random.between(0.7_fx, 3.2_fx);
    const Angle turn = Angle::from_degrees(random.between(-5_fx, 65_fx));
    const auto person = placer.fitted({.kind = RoadsideProp::Kind::spectator,
                                       .foot = at_height(point, 0_fx),
                                       .heading = heading_of(-back) + turn * Fixed(side),
                                       .variant = random_variant(random)});
    // Inside a hairpin, the ground behind the tape may be nearer to the road's other leg.
    if (!person || placer.survey().nearest(point).from_edge_m < 4_fx) continue;
    const auto jostles = [&](const RoadsideProp& other) {
      return distance(flat(other.foot), point) < 0.6_fx;
    };
    if (std::ranges::any_of(crowd, jostles)) continue;
    crowd.push_back(*person);
    first_span = std::min(first_span, span);
    last_span = std::max(last_span, span);
  }
  if (std::ssize(crowd) < min_people) return false;
  for (const RoadsideProp& person : crowd) placer.add(person);
  placer.add_barrier(Barrier::Kind::tape, {tape.begin() + first_span, tape.begin() + last_span + 2},
                     side);
  return true;
}

bool place_safe_crowd(PropPlacer& placer, Random& random, RoadsidePosition from, Fixed length_m) {
  const SiteSurvey& survey = placer.survey();
  for (const Fixed at_m : {from.at_m, from.at_m + length_m / 2, from.at_m + length_m}) {
    if (survey.is_crash_zone(at_m, from.side) || survey.site_at(at_m).arena) return false;
  }
  return place_crowd(placer, random, from, length_m, 20);
}

/// People watch a slow corner from its inside, or from the outside before the cars turn in.
void watch_corner(PropPlacer& placer, Random& random, const content::PaceNote& corner) {
  const int inside = corner.side == content::Side::left ? -1 : 1;
  for (const RoadsidePosition from : {RoadsidePosition{corner.at_m - 8_fx, inside, 6.5_fx},
                                      {corner.at_m - 34_fx, -inside, 7.5_fx}}) {
    if (place_safe_crowd(placer, random, from, 21_fx)) return;
  }
}

}  // namespace

bool place_crowd(PropPlacer& placer, Random& random, RoadsidePosition from, Fixed length_m,
                 int people) {
  bool placed = false;
  for (const std::vector<Vec3>& tape : placer.lines_along(from, from.at_m + length_m)) {
    const Fixed fraction = distance(flat(tape.front()), flat(tape.back())) / length_m;
    const int share = (std::min(fraction * 1.2_fx, 1_fx) * people).round();
    placed = fill_enclosure(placer, random, tape, from.side, share) || placed;
  }
  return placed;
}

void place_crowds(PropPlacer& placer, Random& random) {
  using Kind = content::Stretch::Kind;
  for (const content::PaceNote& note : placer.route().notes) {
    if (note.grade >= content::PaceNote::Grade::two && random.chance(0.7_fx))
      watch_corner(placer, random, note);
  }
  for (const content::Stretch& stretch : placer.plan().stretches) {
    if (stretch.kind != Kind::jump && stretch.kind != Kind::ford && stretch.kind != Kind::chicane)
      continue;
    const Fixed from_m = placer.survey().clipped(stretch.from_m, stretch.to_m).middle_m() - 24_fx;
    const Fixed from_edge_m = stretch.kind == Kind::chicane ? 12_fx : 7.5_fx;
    const int side = random_side(random);
    if (!place_safe_crowd(placer, random, {from_m, side, from_edge_m}, 24_fx))
      place_safe_crowd(placer, random, {from_m, -side, from_edge_m}, 24_fx);
  }
}

}  // namespace hairpin::procgen
