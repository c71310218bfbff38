#include "procgen/roads/stage_road.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>

#include "core/math/noise.h"
#include "procgen/roads/corner_hazards.h"
#include "procgen/roads/segments.h"

namespace hairpin::procgen {
namespace {

/// Returns whether five bends in a row, ending at `first` or later, also occur earlier.
bool repeats_bends(std::span<const int> bends, std::size_t first) {
  constexpr std::size_t run = 5;
  for (std::size_t end = std::max(first + 1, run); end <= bends.size(); ++end) {
    if (!std::ranges::search(bends.first(end - 1), bends.subspan(end - run, run)).empty())
      return true;
  }
  return false;
}

/// A road book, expanded into a centre line and the features along it.
struct RoadLayout {
  RoadBuilder builder;
  RoadFeatures features;
};

/// Backtracking search. A segment that comes too near the earlier road, or repeats its bends, is
/// tried again, and repeated failures undo more and more segments.
class LayoutSearch {
 public:
  /// A `wander` of 1 lets the road curl round on the map, and 0 holds it to one direction.
  LayoutSearch(const RoadBook& book, const RoadStyle& style, std::uint64_t seed, Fixed wander)
      : book_(book), style_(style), seed_(seed), wander_(wander) {
    Random random{seed};
    first_heading_ = Angle::from_turns(random.fraction());
    total_turn_deg_ = random.between(-200_fx, 200_fx);
  }

  /// Gives up after too many failures, unless `must_finish`. Then it accepts what it has.
  [[nodiscard]] std::optional<RoadLayout> run(bool must_finish) const {
    constexpr int tries_before_backtracking = 10;
    const int max_failures = 200 + 12 * static_cast<int>(book_.size());
    const Segment& start = book_.front();
    RoadLayout layout{{seed_,
                       first_heading_,
                       -lead_in_length_m,
                       {.width_m = std::max(start.width_m, min_control_width_m),
                        .surface = start.road->surface}}};
    std::vector<Checkpoint> checkpoints;
    std::size_t max_depth = 0;
    for (int failures = 0, all_failures = 0; checkpoints.size() < book_.size();) {
      const bool is_exhausted = all_failures == max_failures;
      if (is_exhausted && !must_finish) return std::nullopt;
      Checkpoint before{layout.builder.size(), layout.features};
      if (try_segment(layout, checkpoints.size(), all_failures) || is_exhausted) {
        checkpoints.push_back(std::move(before));
        if (checkpoints.size() > max_depth) failures = 0;
        max_depth = std::max(max_depth, checkpoints.size());
        continue;
      }
      ++all_failures;
      if (++failures % tries_before_backtracking == 0 && !checkpoints.empty()) {
        const std::size_t back =
            std::min<std::size_t>(failures / tries_before_backtracking, checkpoints.size());
        before = std::move(checkpoints[checkpoints.size() - back]);
        checkpoints.resize(checkpoints.size() - back);
      }
      layout.builder.rewind(before.points);
      layout.features = std::move(before.features);
    }
    return layout;
  }

 private:
  struct Checkpoint {
    std::size_t points = 0;
    RoadFeatures features;
  };

  /// The course turns gradually and meanders, which keeps the stage's map compact.
  [[nodiscard]] Course course_at(std::size_t index, Fixed at_m) const {
    const Fixed progress = Fixed::ratio(static_cast<std::int64_t>(index), std::ssize(book_));
    const Fixed meander_deg = 90_fx * noise(seed_, {at_m, 500_fx}, 1600_fx);
    return {
        first_heading_ + Angle::from_degrees((total_turn_deg_ * progress + meander_deg) * wander_),
        lerp(70_fx, 115_fx, wander_)};
  }

  /// Adds a segment, and returns whether it fits.
  bool try_segment(RoadLayout& layout, std::size_t index, int attempt) const {
    const std::size_t first_point = layout.builder.size();
    const std::size_t first_bend = layout.features.bends.size();
    Random random{mix_seed(seed_, index, attempt)};
    const Course course = course_at(index, layout.builder.at_m());
    SegmentWriter writer(layout.builder, layout.features, style_, course, random);
    write_segment(writer, book_[index == 0 ? 0 : index - 1], book_[index]);
    return !repeats_bends(layout.features.bends, first_bend) &&
           layout.builder.is_clear_from(first_point);
  }

  const RoadBook& book_;
  const RoadStyle& style_;
  std::uint64_t seed_;
  Fixed wander_;
  Angle first_heading_;
  Fixed total_turn_deg_;
};

/// Each search holds the road straighter than the last, and the final one always ends in a road.
RoadLayout lay_out(const RoadBook& book, const RoadStyle& style, std::uint64_t seed) {
  constexpr int last_search = 6;
  for (int search = 0;; ++search) {
    const Fixed wander = 1_fx - Fixed::ratio(search, last_search);
    auto layout =
        LayoutSearch(book, style, mix_seed(seed, search), wander).run(search == last_search);
    if (layout) return std::move(*layout);
  }
}

void add_features(content::RoadPlan& plan, const RoadFeatures& features, const RoadStyle& style) {
  plan.stretches = features.stretches;
  plan.hazards = features.hazards;
  for (const RoadFeatures::Turn& turn : features.junctions) {
    content::Junction junction = make_junction(plan.route, turn.kind, turn.from_m, turn.to_m);
    if (!junction.arms.empty()) plan.junctions.push_back(std::move(junction));
  }
  add_corner_hazards(plan, style.hazards);
  add_verges(plan, features.roads);
  for (const RoadFeatures::Camber& camber : features.cambers)
    set_camber(plan, camber.slope, camber.from_m, camber.to_m);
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
                                      const std::optional<TomlValue>& road_book) {
  const RoadStyle style = road_style(country);
  Random random{mix_seed(seed, country.seed_salt())};
  const RoadBook book =
      road_book ? read_road_book(*road_book, style, random) : random_road_book(style, random);
  const RoadLayout layout = lay_out(book, style, random.next());

  content::RoadPlan plan{.country = country, .seed = seed};
  content::Route& route = plan.route;
  route.points = layout.builder.points();
  centre_on_origin(route.points);
  route.length_m = layout.builder.at_m() - run_off_length_m;
  route.splits_m = even_splits_m(route);
  route.starts = {start_behind(route, 0_fx)};
  add_features(plan, layout.features, style);
  return plan;
}

}  // namespace hairpin::procgen
