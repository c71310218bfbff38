#include "procgen/landmarks/landmark_sites.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "core/hash.h"
#include "core/math/random.h"
#include "procgen/landmarks/footprint.h"
#include "procgen/landmarks/landmark_spec.h"

namespace hairpin::procgen {
namespace {

/// Scores every site along a road for one kind of landmark, and picks the best that has room.
class LandmarkSurvey {
 public:
  struct Site {
    content::Landmark landmark;
    int score = 0;
  };

  /// A site that cannot be used scores this much less. One that is in view for 200 m scores 100.
  static constexpr int unsuitable = 1000;

  explicit LandmarkSurvey(const content::RoadPlan& plan) : plan_(plan) {
    for (Fixed at_m; at_m <= plan.route.length_m; at_m += spacing_m) {
      const content::RouteSample& road = stations_.emplace_back(plan.route.sample(at_m));
      lowest_m_ = std::min(lowest_m_, road.position.y);
      highest_m_ = std::max(highest_m_, road.position.y);
    }
  }

  [[nodiscard]] Site best_site(content::Landmark::Kind kind) const {
    std::vector<Site> sites;
    for (int station = 0; station < std::ssize(stations_); ++station) {
      for (const content::Side side : {content::Side::right, content::Side::left}) {
        const content::Landmark landmark{kind, spacing_m * station, side};
        sites.push_back({landmark, score(landmark, station)});
      }
    }
    std::ranges::stable_sort(sites, std::greater(), &Site::score);
    // The test for room is the slow one, so it is made in order of score.
    for (const Site& site : sites) {
      if (has_room(site.landmark)) return site;
    }
    return {sites.front().landmark, sites.front().score - unsuitable};
  }

 private:
  using StretchKind = content::Stretch::Kind;
  using Need = LandmarkSpec::Need;

  static constexpr Fixed spacing_m = 12_fx;

  [[nodiscard]] int score(const content::Landmark& landmark, int station) const {
    const LandmarkSpec& spec = spec_of(landmark.kind);
    const Vec2 middle = LandmarkFootprint::of(plan_.route, landmark).middle();
    // Stages are also driven in reverse, so the view from the other way counts a little.
    int total = view_score(middle, station, 1) + view_score(middle, station, -1) / 4;
    total += stretch_score(landmark) + spacing_score(landmark.at_m);
    if (!meets_need(landmark, station)) total -= unsuitable;
    if (spec.crosses_road()) {
      const Fixed curvature = abs(plan_.route.curvature(landmark.at_m, 40_fx));
      return total - (std::min(curvature, 0.1_fx) * 5000).round();
    }
    // A bank hides what is behind it, and a drop puts it out of sight below.
    const content::Verge verge = plan_.section_at(landmark.at_m).verge(landmark.side);
    if (verge == content::Verge::bank) total -= 40;
    if (verge == content::Verge::drop) total -= 60;
    return total;
  }

  /// Scores the length of the approach from which `target` is near the middle of the view. `way` is
  /// 1 for a car that drives forwards, and -1 in reverse.
  [[nodiscard]] int view_score(Vec2 target, int station, int way) const {
    constexpr int stations_in_view = 18;
    const int count = static_cast<int>(stations_.size());
    const Fixed target_m = stations_[station].position.y + 4_fx;
    // The steepest sight line that the road has blocked so far, looking back from the target.
    Fixed horizon = -1_fx;
    int total = 0;
    for (int back = 1; back <= stations_in_view; ++back) {
      int index = station - back * way;
      if (plan_.route.loop) index = (index % count + count) % count;
      if (index < 0 || index >= count) break;
      const content::RouteSample& eye = stations_[index];
      const Fixed back_m = spacing_m * back;
      const bool behind_crest = (eye.position.y + 2_fx - target_m) / back_m < horizon;
      horizon = std::max(horizon, (eye.position.y - target_m) / back_m);
      const Vec2 sight = target - flat(eye.position);
      const Fixed ahead_m = dot(sight, eye.direction) * way;
      const Fixed aside_m = abs(cross(sight, eye.direction));
      if (behind_crest || aside_m * 2 > ahead_m) continue;
      total += aside_m * 5 < ahead_m ? 6 : 3;
    }
    return total;
  }

  [[nodiscard]] int stretch_score(const content::Landmark& landmark) const {
    const LandmarkSpec& spec = spec_of(landmark.kind);
    int total = 0;
    for (const content::Stretch& stretch : plan_.stretches) {
      if (!is_within(stretch, landmark.at_m, spec.radius_m + 8_fx)) continue;
      const bool same_side = spec.crosses_road() || stretch.side == landmark.side;
      switch (stretch.kind) {
        case StretchKind::tunnel:
        case StretchKind::bridge:
        case StretchKind::ford:
        case StretchKind::farmyard: total -= unsuitable; break;
        case StretchKind::lakeside:
          total -= same_side && spec.need != Need::water ? unsuitable : 0;
          break;
        case StretchKind::cut:
        case StretchKind::jump: total -= same_side ? unsuitable : 0; break;
        case StretchKind::cliff_shelf:
        case StretchKind::hairpin_ladder: total -= 70; break;
        case StretchKind::village: total -= spec.need == Need::village ? 0 : 60; break;
        case StretchKind::open: total += 15; break;
        default: break;
      }
    }
    return total;
  }

  /// Keeps landmarks away from each other, and from the gantries at the start and the finish.
  [[nodiscard]] int spacing_score(Fixed at_m) const {
    const Fixed length_m = plan_.route.length_m;
    const Fixed apart_m = std::max(length_m / 5, 250_fx);
    Fixed penalty = (1_fx - ramp(40_fx, 160_fx, std::min(at_m, length_m - at_m))) * 120;
    for (const content::Landmark& other : plan_.landmarks)
      penalty += (1_fx - ramp(0_fx, apart_m, abs(other.at_m - at_m))) * 200;
    return -penalty.round();
  }

  [[nodiscard]] bool meets_need(const content::Landmark& landmark, int station) const {
    const LandmarkSpec& spec = spec_of(landmark.kind);
    const auto near = [&](StretchKind kind, Fixed margin_m, bool on_its_side = false) {
      return std::ranges::any_of(plan_.stretches, [&](const content::Stretch& stretch) {
        return stretch.kind == kind && is_within(stretch, landmark.at_m, margin_m) &&
               (!on_its_side || stretch.side == landmark.side);
      });
    };
    switch (spec.need) {
      case Need::water:
        return near(StretchKind::lakeside, -10_fx, true) ||
               near(StretchKind::bridge, spec.radius_m + 24_fx) ||
               near(StretchKind::ford, spec.radius_m + 24_fx);
      case Need::village: return near(StretchKind::village, 90_fx);
      case Need::high_ground:
        return stations_[station].position.y >= lerp(lowest_m_, highest_m_, 0.55_fx);
      case Need::open_ground: return !near(StretchKind::woods, 0_fx);
      case Need::woods: return !near(StretchKind::open, 0_fx) && !near(StretchKind::arena, 0_fx);
      case Need::nothing: break;
    }
    return true;
  }

  [[nodiscard]] bool has_room(const content::Landmark& landmark) const {
    const LandmarkSpec& spec = spec_of(landmark.kind);
    const LandmarkFootprint footprint = LandmarkFootprint::of(plan_.route, landmark);
    const auto overlaps = [&](const content::Landmark& other) {
      return footprint.overlaps(LandmarkFootprint::of(plan_.route, other));
    };
    if (std::ranges::any_of(plan_.landmarks, overlaps)) return false;
    if (spec.crosses_road())
      return footprint.clearance_m(plan_, landmark.at_m, spec.radius_m + 24_fx) >= 10_fx;
    return footprint.clearance_m(plan_) >= std::min(spec.setback_m - 1_fx, 12_fx);
  }

  [[nodiscard]] static bool is_within(const content::Stretch& stretch, Fixed at_m, Fixed margin_m) {
    return at_m > stretch.from_m - margin_m && at_m < stretch.to_m + margin_m;
  }

  const content::RoadPlan& plan_;
  std::vector<content::RouteSample> stations_;
  Fixed lowest_m_ = Fixed::largest();
  Fixed highest_m_ = -Fixed::largest();
};

/// Returns the kinds that suit the plan's country, in a random order.
std::vector<content::Landmark::Kind> shuffled_landmark_kinds(content::Country country,
                                                             Random& random) {
  std::vector<content::Landmark::Kind> kinds;
  for (const content::Landmark::Kind kind : all_of<content::Landmark::Kind>()) {
    if (!spec_of(kind).suits(country)) continue;
    kinds.push_back(kind);
    std::swap(kinds.back(), kinds[random.below(static_cast<int>(kinds.size()))]);
  }
  return kinds;
}

void add_suitable_landmarks(content::RoadPlan& plan, const LandmarkSurvey& survey) {
  constexpr int good_score = 40;
  Random random{plan.seed ^ hash_text("landmarks")};
  // There is about one for each 2 km.
  const int count = std::max((plan.route.length_m / 2000 + random.fraction()).floor(), 1);
  std::optional<LandmarkSurvey::Site> fallback;
  for (const content::Landmark::Kind kind : shuffled_landmark_kinds(plan.country, random)) {
    const LandmarkSurvey::Site site = survey.best_site(kind);
    if (site.score >= good_score) plan.landmarks.push_back(site.landmark);
    if (std::ssize(plan.landmarks) == count) return;
    if (!fallback || site.score > fallback->score) fallback = site;
  }
  if (plan.landmarks.empty() && fallback) plan.landmarks.push_back(fallback->landmark);
}

}  // namespace

void add_landmarks(content::RoadPlan& plan, std::span<const content::Landmark::Kind> wanted) {
  const LandmarkSurvey survey(plan);
  for (const content::Landmark::Kind kind : wanted) {
    if (std::ranges::find(plan.landmarks, kind, &content::Landmark::kind) == plan.landmarks.end())
      plan.landmarks.push_back(survey.best_site(kind).landmark);
  }
  if (plan.landmarks.empty()) add_suitable_landmarks(plan, survey);
  std::ranges::stable_sort(plan.landmarks, {}, &content::Landmark::at_m);
}

}  // namespace hairpin::procgen
