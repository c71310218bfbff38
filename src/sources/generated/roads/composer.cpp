#include "sources/generated/roads/composer.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "sources/generated/roads/phrases.h"

namespace hairpin {
namespace {

/// More than the longest stage can use.
constexpr std::size_t programme_size = 48;

/// The order of a stage's phrases. The signature pieces come early, so the shortest has them all.
std::vector<Phrase> order_phrases(const RoadStyle& style, std::span<const Phrase> opening,
                                  Random& random) {
  std::vector<Phrase> phrases{Phrase::start};
  phrases.insert(phrases.end(), opening.begin(), opening.end());
  std::vector<Phrase> owed = style.signature;
  for (const Phrase phrase : opening) {
    if (const auto paid = std::ranges::find(owed, phrase); paid != owed.end()) owed.erase(paid);
  }
  Phrase last_piece = Phrase::start;
  for (bool fast = !opening.empty() || random.chance(0.7_fx); phrases.size() < programme_size;
       fast = !fast) {
    phrases.push_back(fast ? Phrase::fast : Phrase::technical);
    if (!owed.empty()) {
      const auto next = owed.begin() + random.below(static_cast<int>(owed.size()));
      phrases.push_back(last_piece = *next);
      owed.erase(next);
    } else if (const Phrase extra = random.pick(style.extras); extra != last_piece) {
      phrases.push_back(last_piece = extra);
    }
  }
  return phrases;
}

std::optional<Stretch::Kind> choose_setting(const RoadStyle& style, Phrase phrase, Random& random) {
  if (phrase == Phrase::lakeside || phrase == Phrase::village || phrase == Phrase::cliff_shelf) {
    return std::nullopt;
  }
  const Fixed share = random.share();
  if (phrase == Phrase::sweep || share < style.woods) return Stretch::Kind::woods;
  if (share < style.woods + style.open) return Stretch::Kind::open;
  return std::nullopt;
}

std::vector<Passage> write_programme(const RoadStyle& style, std::span<const Phrase> opening,
                                     Random& random) {
  std::vector<Passage> programme;
  Passage passage{.surface = style.surfaces.front(), .climb = random.chance(0.6_fx) ? 1 : -1};
  for (const Phrase phrase : order_phrases(style, opening, random)) {
    passage.phrase = phrase;
    passage.setting = choose_setting(style, phrase, random);
    if (random.chance(style.turnover)) passage.climb = -passage.climb;
    // The fast parts keep to the good road, and the technical ones take to the side roads.
    if (phrase == Phrase::fast) passage.surface = style.surfaces.front();
    if (phrase == Phrase::technical) passage.surface = random.pick(style.surfaces);
    programme.push_back(passage);
  }
  programme[0].setting = programme[1].setting;
  return programme;
}

/// Joins neighbours of one setting, and puts them all in order.
std::vector<Stretch> join_stretches(const std::vector<Stretch>& pieces) {
  std::vector<Stretch> joined;
  for (const Stretch& piece : pieces) {
    const auto before = std::ranges::find_if(joined, [&](const Stretch& stretch) {
      return stretch.kind == piece.kind && stretch.to_m == piece.from_m;
    });
    if (before == joined.end()) {
      joined.push_back(piece);
    } else {
      before->to_m = piece.to_m;
    }
  }
  return joined;
}

/// Draws the programme as far as `length_m`. A passage that comes too near the road before it is
/// drawn again, and repeated failure takes back more and more of what led to it.
std::vector<Stretch> perform(RoadPen& pen, const RoadStyle& style,
                             const std::vector<Passage>& programme, Fixed length_m,
                             Random& random) {
  constexpr int tries_before_going_back = 8;
  struct Drawn {
    std::size_t points, stretches;
  };
  // A course that curves keeps the stage compact.
  const Angle first_course = pen.heading();
  const Angle whole_curve = Angle::from_degrees(random.between(-170_fx, 170_fx));
  const std::uint64_t seed = random.next();
  std::vector<Stretch> stretches;
  std::vector<Drawn> drawn;
  std::size_t furthest = 0;
  for (int failures = 0, all_failures = 0;;) {
    Passage passage = programme[drawn.size()];
    const bool last = pen.at_m() >= length_m || drawn.size() + 1 == programme.size();
    if (last) passage = {Phrase::finish, Stretch::Kind::open, style.surfaces.front()};
    Drawn before{pen.size(), stretches.size()};
    Random attempt{mix_seed(seed, drawn.size(), all_failures)};
    const Angle course = first_course + whole_curve * ramp(0_fx, length_m, pen.at_m());
    const std::vector<Stretch> added = draw_passage(pen, style, passage, course, attempt);
    if (pen.is_clear_from(before.points)) {
      stretches.insert(stretches.end(), added.begin(), added.end());
      if (last) return join_stretches(stretches);
      drawn.push_back(before);
      if (drawn.size() > furthest) failures = 0;
      furthest = std::max(furthest, drawn.size());
      continue;
    }
    ++all_failures;
    if (++failures % tries_before_going_back == 0) {
      for (int back = failures / tries_before_going_back; back > 0 && !drawn.empty(); --back) {
        before = drawn.back();
        drawn.pop_back();
      }
    }
    pen.rewind(before.points);
    stretches.resize(before.stretches);
  }
}

}  // namespace
std::vector<Fixed> even_splits_m(const Route& route) {
  const int count = std::clamp((route.length_m / 1000).round(), 3, 6);
  std::vector<Fixed> splits_m;
  for (int split = 1; split < count; ++split) {
    splits_m.push_back(route.points[route.index_at(route.length_m / count * split)].at_m);
  }
  splits_m.push_back(route.length_m);
  return splits_m;
}

Start start_behind(const Route& route, Fixed line_m, Fixed behind_m, Fixed right_m) {
  const RouteSample road = route.sample(line_m - behind_m);
  return {road.position + at_height(right_of(road.direction) * right_m, 0_fx),
          heading_of(road.direction), line_m};
}

RoadPlan compose_stage(Country country, std::uint64_t seed, std::span<const Phrase> opening) {
  const RoadStyle style = road_style(country);
  Random random{mix_seed(seed, index_of(country))};
  const Fixed length_m = style.length_m.draw(random);
  const Angle heading = Angle::from_turns(random.share());
  const std::vector<Passage> programme = write_programme(style, opening, random);
  RoadPen pen(seed, heading, -lead_in_length_m,
              {.width_m = style.fast.width_m.high, .surface = style.surfaces.front()});

  RoadPlan plan{.country = country, .seed = seed};
  plan.stretches = perform(pen, style, programme, length_m, random);
  Route& route = plan.route;
  route.points = pen.points();
  centre_on_origin(route.points);
  route.length_m = pen.at_m() - run_off_length_m;
  route.splits_m = even_splits_m(route);
  route.starts = {start_behind(route, 0_fx)};
  return plan;
}

}  // namespace hairpin
