#include "procgen/roads/stage_road.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "procgen/roads/segments.h"

namespace hairpin::procgen {
namespace {

/// This is more segments than the longest stage uses.
constexpr std::size_t max_stage_segments = 48;

/// Chooses the order of a stage's segments. The country's signature set pieces come early, so that
/// even the shortest stage has them all.
std::vector<SegmentKind> choose_segment_kinds(const RoadStyle& style,
                                              std::span<const SegmentKind> opening,
                                              Random& random) {
  std::vector<SegmentKind> kinds{SegmentKind::start};
  kinds.insert(kinds.end(), opening.begin(), opening.end());
  std::vector<SegmentKind> required = style.required_pieces;
  for (const SegmentKind kind : opening) {
    if (const auto found = std::ranges::find(required, kind); found != required.end())
      required.erase(found);
  }
  SegmentKind last_piece = SegmentKind::start;
  for (bool fast = !opening.empty() || random.chance(0.7_fx); kinds.size() < max_stage_segments;
       fast = !fast) {
    kinds.push_back(fast ? SegmentKind::fast : SegmentKind::technical);
    if (!required.empty()) {
      const auto next = required.begin() + random.below(static_cast<int>(required.size()));
      kinds.push_back(last_piece = *next);
      required.erase(next);
    } else if (const SegmentKind extra = random.pick(style.optional_pieces); extra != last_piece) {
      kinds.push_back(last_piece = extra);
    }
  }
  return kinds;
}

std::optional<content::Stretch::Kind> choose_setting(const RoadStyle& style, SegmentKind kind,
                                                     Random& random) {
  if (kind == SegmentKind::lakeside || kind == SegmentKind::village ||
      kind == SegmentKind::cliff_shelf) {
    return std::nullopt;
  }
  const Fixed choice = random.fraction();
  if (kind == SegmentKind::sweep || choice < style.woods) return content::Stretch::Kind::woods;
  if (choice < style.woods + style.open) return content::Stretch::Kind::open;
  return std::nullopt;
}

std::vector<Segment> plan_segments(const RoadStyle& style, std::span<const SegmentKind> opening,
                                   Random& random) {
  std::vector<Segment> segments;
  Segment segment{.surface = style.surfaces.front(), .climb = random.chance(0.6_fx) ? 1 : -1};
  for (const SegmentKind kind : choose_segment_kinds(style, opening, random)) {
    segment.kind = kind;
    segment.setting = choose_setting(style, kind, random);
    if (random.chance(style.slope_reversal)) segment.climb = -segment.climb;
    // Fast segments use the main surface. Technical ones may use any of the country's surfaces.
    if (kind == SegmentKind::fast) segment.surface = style.surfaces.front();
    if (kind == SegmentKind::technical) segment.surface = random.pick(style.surfaces);
    segments.push_back(segment);
  }
  segments[0].setting = segments[1].setting;
  return segments;
}

/// Merges adjacent stretches of the same kind.
std::vector<content::Stretch> join_stretches(const std::vector<content::Stretch>& pieces) {
  std::vector<content::Stretch> joined;
  for (const content::Stretch& piece : pieces) {
    const auto before = std::ranges::find_if(joined, [&](const content::Stretch& stretch) {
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

/// Backtracking search: builds `segments` until the road is `length_m` long. A segment that comes
/// too near the earlier road is tried again, and repeated failures undo more and more segments.
std::vector<content::Stretch> build_with_backtracking(RoadBuilder& builder, const RoadStyle& style,
                                                      const std::vector<Segment>& segments,
                                                      Fixed length_m, Random& random) {
  constexpr int tries_before_backtracking = 8;
  struct Checkpoint {
    std::size_t points, stretches;
  };
  // The target heading turns gradually, which keeps the stage's map compact.
  const Angle first_heading = builder.heading();
  const Angle total_turn = Angle::from_degrees(random.between(-170_fx, 170_fx));
  const std::uint64_t seed = random.next();
  std::vector<content::Stretch> stretches;
  std::vector<Checkpoint> checkpoints;
  std::size_t max_depth = 0;
  for (int failures = 0, all_failures = 0;;) {
    Segment segment = segments[checkpoints.size()];
    const bool last = builder.at_m() >= length_m || checkpoints.size() + 1 == segments.size();
    if (last) segment = {SegmentKind::finish, content::Stretch::Kind::open, style.surfaces.front()};
    Checkpoint before{builder.size(), stretches.size()};
    Random attempt{mix_seed(seed, checkpoints.size(), all_failures)};
    const Angle target_heading = first_heading + total_turn * ramp(0_fx, length_m, builder.at_m());
    const std::vector<content::Stretch> added =
        generate_segment(builder, style, segment, target_heading, attempt);
    if (builder.is_clear_from(before.points)) {
      stretches.insert(stretches.end(), added.begin(), added.end());
      if (last) return join_stretches(stretches);
      checkpoints.push_back(before);
      if (checkpoints.size() > max_depth) failures = 0;
      max_depth = std::max(max_depth, checkpoints.size());
      continue;
    }
    ++all_failures;
    if (++failures % tries_before_backtracking == 0) {
      for (int back = failures / tries_before_backtracking; back > 0 && !checkpoints.empty();
           --back) {
        before = checkpoints.back();
        checkpoints.pop_back();
      }
    }
    builder.rewind(before.points);
    stretches.resize(before.stretches);
  }
}

}  // namespace

std::vector<Fixed> even_splits_m(const content::Route& route) {
  const int count = std::clamp((route.length_m / 1000).round(), 3, 6);
  std::vector<Fixed> splits_m;
  for (int split = 1; split < count; ++split) {
    splits_m.push_back(route.points[route.index_at(route.length_m / count * split)].at_m);
  }
  splits_m.push_back(route.length_m);
  return splits_m;
}

content::Start start_behind(const content::Route& route, Fixed line_m, Fixed behind_m,
                            Fixed right_m) {
  const content::RouteSample road = route.sample(line_m - behind_m);
  return {road.position + at_height(right_of(road.direction) * right_m, 0_fx),
          heading_of(road.direction), line_m};
}

content::RoadPlan generate_stage_road(content::Country country, std::uint64_t seed,
                                      std::span<const SegmentKind> opening) {
  const RoadStyle style = road_style(country);
  Random random{mix_seed(seed, country.seed_salt())};
  const Fixed length_m = style.length_m.sample(random);
  const Angle heading = Angle::from_turns(random.fraction());
  const std::vector<Segment> segments = plan_segments(style, opening, random);
  RoadBuilder builder(seed, heading, -lead_in_length_m,
                      {.width_m = style.fast.width_m.high, .surface = style.surfaces.front()});

  content::RoadPlan plan{.country = country, .seed = seed};
  plan.stretches = build_with_backtracking(builder, style, segments, length_m, random);
  content::Route& route = plan.route;
  route.points = builder.points();
  centre_on_origin(route.points);
  route.length_m = builder.at_m() - run_off_length_m;
  route.splits_m = even_splits_m(route);
  route.starts = {start_behind(route, 0_fx)};
  return plan;
}

}  // namespace hairpin::procgen
