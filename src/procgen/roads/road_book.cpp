#include "procgen/roads/road_book.h"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <utility>

namespace hairpin::procgen {
namespace {

/// Returns what the segments along one road have in common.
Segment segment_along(const RoadType& road, const RoadStyle& style, Random& random) {
  Segment segment{.road = &road, .width_m = road.width_m.sample(random)};
  segment.slope = style.slope.sample(random);
  if (random.chance(0.5_fx)) segment.slope = -segment.slope;
  segment.patch = random.pick(std::span(style.surfaces).subspan(1));
  return segment;
}

void append_piece(RoadBook& book, Segment segment, SegmentKind kind) {
  segment.kind = kind;
  book.push_back(segment);
}

/// Splits a long run of bends, so that backtracking need not undo all of it.
void append_bends(RoadBook& book, Segment segment, Fixed length_m) {
  const int count = (length_m / 400).ceil();
  segment.length_m = length_m / count;
  book.insert(book.end(), count, segment);
}

RoadBook with_start_and_finish(RoadBook book) {
  Segment start = book.front();
  start.kind = SegmentKind::start;
  book.insert(book.begin(), start);
  append_piece(book, book.back(), SegmentKind::finish);
  book.back().setting = content::Stretch::Kind::open;
  return book;
}

Segment read_road_entry(const TomlValue& entry, const RoadStyle& style, Random& random) {
  constexpr std::array<std::string_view, 5> keys{"road", "setting", "slope", "patch", "via"};
  constexpr std::array setting_names{"woods", "open"};
  constexpr std::array settings{content::Stretch::Kind::woods, content::Stretch::Kind::open};
  entry.allow_only(keys);
  std::vector<const char*> names;
  names.reserve(style.roads.size());
  for (const RoadType& road : style.roads) names.push_back(road.name.c_str());
  Segment segment = segment_along(style.roads[entry["road"].one_of(names)], style, random);
  if (entry.has("setting")) segment.setting = settings[entry["setting"].one_of(setting_names)];
  if (entry.has("slope")) segment.slope = entry["slope"].fixed();
  if (entry.has("patch")) segment.patch = entry["patch"].choice<content::Surface>();
  return segment;
}

/// A route turns off a wider road, and meets one at a T.
SegmentKind random_junction(const Segment& from, const Segment& to, Random& random) {
  using enum SegmentKind;
  const SegmentKind usual = to.width_m < from.width_m ? turn_off : t_junction;
  return random.pick(std::array{usual, usual, usual, crossroads, fork, acute});
}

/// Prefers a set piece that the stage does not have yet.
SegmentKind random_piece(const RoadBook& book, const RoadType& road, Random& random) {
  SegmentKind kind = random.pick(road.pieces);
  for (int tries = 4; tries > 0 && std::ranges::count(book, kind, &Segment::kind) > 0; --tries)
    kind = random.pick(road.pieces);
  return kind;
}

}  // namespace

RoadBook read_road_book(const TomlValue& roads, const RoadStyle& style, Random& random) {
  constexpr int min_bends_m = 50, max_bends_m = 3000;
  // The start and the finish are added, so they cannot be named.
  const auto piece_names = std::span(names_of<SegmentKind>).first(index_of(SegmentKind::start));
  RoadBook book;
  for (const TomlValue& entry : roads.items()) {
    const Segment segment = read_road_entry(entry, style, random);
    for (const TomlValue& item : entry["via"].items()) {
      if (item.is_text()) {
        append_piece(book, segment, static_cast<SegmentKind>(item.one_of(piece_names)));
      } else {
        append_bends(book, segment, Fixed(item.integer(min_bends_m, max_bends_m)));
      }
    }
  }
  if (book.empty()) roads.fail("is empty");
  return with_start_and_finish(std::move(book));
}

RoadBook random_road_book(const RoadStyle& style, Random& random) {
  // These are means, which include the distance by which a run of bends overshoots.
  constexpr Fixed piece_m = 370_fx, junction_m = 170_fx;
  const auto road_count = static_cast<int>(style.roads.size());
  RoadBook book;
  // The first road has the usual surface, which decides the tyres.
  int road = 0;
  for (Fixed left_m = style.length_m.sample(random); left_m > 0_fx;) {
    Segment segment = segment_along(style.roads[road], style, random);
    const Fixed setting = random.fraction();
    if (setting < style.woods + style.open)
      segment.setting =
          setting < style.woods ? content::Stretch::Kind::woods : content::Stretch::Kind::open;
    if (!book.empty()) {
      append_piece(book, segment, random_junction(book.back(), segment, random));
      left_m -= junction_m;
    }
    const bool is_usual = is_paved(segment.road->surface) == is_paved(style.surfaces.front());
    for (int pieces = is_usual ? random.between(1, 3) : 1; pieces > 0 && left_m > 0_fx; --pieces) {
      const Fixed bends_m = random.between(120_fx, 320_fx);
      append_bends(book, segment, bends_m);
      append_piece(book, segment, random_piece(book, *segment.road, random));
      left_m -= bends_m + piece_m;
    }
    road = (road + random.between(1, road_count - 1)) % road_count;
  }
  return with_start_and_finish(std::move(book));
}

}  // namespace hairpin::procgen
