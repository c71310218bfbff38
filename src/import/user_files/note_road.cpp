#include "import/user_files/note_road.h"

#include "import/places/road_levels.h"
#include "import/user_files/note_bends.h"
#include "procgen/roads/pace_notes.h"
#include "procgen/roads/road_builder.h"
#include "procgen/roads/segments.h"

namespace hairpin::importer {
namespace {

/// A crest, a jump, a bump or, with a negative slope, a dip. They are added once the road has been
/// levelled where it meets itself.
struct Hump {
  Fixed top_m, half_length_m, slope;
  Fixed rounding_m;  ///< The top is rounded over this distance to each side.

  [[nodiscard]] Fixed height_m(Fixed at_m) const {
    constexpr Fixed foot_m = 16_fx;
    // Returns the height of a ramp whose slope eases from 0 to 1 over `ease_m`.
    const auto eased = [](Fixed along_m, Fixed ease_m) {
      return along_m >= ease_m ? along_m - ease_m / 2
                               : square(std::max(along_m, 0_fx)) / (ease_m * 2);
    };
    const Fixed up_m = half_length_m - std::min(abs(at_m - top_m), half_length_m);
    return (eased(up_m, foot_m) - eased(up_m - half_length_m + rounding_m, rounding_m)) * slope;
  }
};

std::optional<content::Surface> surface_after(content::PaceNote::Tail tail) {
  constexpr std::array surfaces{content::Surface::tarmac, content::Surface::snow,
                                content::Surface::gravel, content::Surface::mud,
                                content::Surface::ice};
  if (tail < content::PaceNote::Tail::onto_tarmac) return std::nullopt;
  return surfaces[index_of(tail) - index_of(content::PaceNote::Tail::onto_tarmac)];
}

class NoteRoadBuilder {
 public:
  NoteRoadBuilder(const RoadSettings& settings, std::optional<Fixed> slope)
      : settings_(settings),
        base_slope_(slope.value_or(0_fx)),
        builder_(settings.seed, {}, -procgen::lead_in_length_m,
                 {.width_m = settings.width_m, .surface = settings.surface}) {
    builder_.straight(procgen::lead_in_length_m);
    builder_.params.slope = base_slope_;
    builder_.params.undulation = slope ? 0_fx : procgen::road_style(settings.country).undulation;
  }

  [[nodiscard]] Fixed at_m() const { return builder_.at_m(); }

  void add_call(const WrittenCall& call) {
    content::PaceNote note = call.note;
    const Fixed gap_m = note.lead == content::PaceNote::Lead::into ? 4_fx : 20_fx;
    builder_.straight(call.straight_m > 0_fx ? call.straight_m : gap_m);
    if (call.straight_m > 0_fx) note.lead = procgen::lead_for_gap(call.straight_m);
    note.at_m = at_m();
    follow_gradient(note.gradient);
    const bool changes_width = follow_width(note);
    if (note.side != content::Side::none) build_called_bend(call, builder_);
    if (note.straight || (note.side == content::Side::none && changes_width))
      builder_.straight(60_fx);
    const Fixed feature_m = feature(call);
    if (note.side == content::Side::none) note.at_m = std::max(note.at_m, feature_m);
    builder_.params.width_m = settings_.width_m;
    builder_.params.surface = surface_after(note.tail).value_or(builder_.params.surface);
    notes_.push_back(note);
  }

  content::RoadPlan finish(Fixed last_straight_m) {
    constexpr Fixed min_stage_m = 100_fx;
    builder_.straight(std::max({last_straight_m, 20_fx, min_stage_m - at_m()}));
    content::RoadPlan plan{
        .country = settings_.country, .seed = settings_.seed, .route{.length_m = at_m()}};
    hold_slope(0_fx);
    builder_.straight(procgen::run_off_length_m);
    plan.route.points = builder_.points();
    procgen::centre_on_origin(plan.route.points);
    const std::vector<bool> crowded = level(plan.route.points);
    complete_plan(plan, crowded);
    // A stream is left out where it would cross another part of the road.
    for (const content::Stretch& stream : streams_) {
      const auto crowded_at = [&](Fixed at_m) {
        return crowded.begin() + static_cast<std::ptrdiff_t>(plan.route.index_at(at_m));
      };
      if (std::count(crowded_at(stream.from_m - 30_fx), crowded_at(stream.to_m + 30_fx), true) == 0)
        add_stream(stream, plan);
    }
    std::ranges::stable_sort(plan.stretches, {}, &content::Stretch::from_m);
    plan.route.notes = notes_;
    return plan;
  }

 private:
  void hold_slope(Fixed slope) {
    std::tie(builder_.params.slope, builder_.params.undulation) = std::pair(slope, 0_fx);
  }

  /// An uphill or a downhill lasts until the first call that is at least `min_length_m` further on.
  void follow_gradient(content::PaceNote::Gradient gradient) {
    constexpr Fixed min_length_m = 120_fx, called_slope = 0.08_fx;
    if (gradient == content::PaceNote::Gradient::none) {
      if (at_m() >= gradient_until_m_) builder_.params.slope = base_slope_;
      return;
    }
    gradient_until_m_ = at_m() + min_length_m;
    builder_.params.slope = gradient == content::PaceNote::Gradient::uphill
                                ? std::max(base_slope_ + called_slope / 2, called_slope)
                                : std::min(base_slope_ - called_slope / 2, -called_slope);
  }

  /// Applies "narrows" or "widens", and returns whether the call has either.
  bool follow_width(const content::PaceNote& note) {
    const auto says = [&](content::PaceNote::Change change) {
      return note.change == change || note.second_change == change;
    };
    if (says(content::PaceNote::Change::widens))
      builder_.params.width_m = settings_.width_m * 1.3_fx;
    if (says(content::PaceNote::Change::narrows))
      builder_.params.width_m = std::max(settings_.width_m * 0.75_fx, 4_fx);
    return says(content::PaceNote::Change::widens) || says(content::PaceNote::Change::narrows);
  }

  /// Builds the call's feature, such as a jump, and returns its distance along the road.
  Fixed feature(const WrittenCall& call) {
    using enum content::PaceNote::Feature;
    constexpr std::array sizes{1_fx, 0.65_fx, 1.25_fx};
    const content::PaceNote& note = call.note;
    const Fixed size = sizes[index_of(note.size)];
    const procgen::RoadParams before = builder_.params;
    Fixed called_m = at_m();
    switch (note.feature) {
      case jump:
        called_m = hump({.half_length_m = 36_fx, .slope = 0.14_fx * size, .rounding_m = 2_fx},
                        32_fx * square(size));
        break;
      case jump_maybe:
        called_m =
            hump({.half_length_m = 36_fx, .slope = 0.115_fx * size, .rounding_m = 8_fx}, 24_fx);
        break;
      case crest:
        called_m =
            hump({.half_length_m = 36_fx, .slope = 0.1_fx * size, .rounding_m = 16_fx}, 0_fx);
        break;
      case dip:
        called_m =
            hump({.half_length_m = 28_fx, .slope = -0.08_fx * size, .rounding_m = 12_fx}, 0_fx);
        break;
      case bump:
        called_m =
            hump({.half_length_m = 20_fx, .slope = 0.06_fx * size, .rounding_m = 4_fx}, 0_fx);
        break;
      case bumpy:
        for (int count = 0; count < 2; ++count)
          hump({.half_length_m = 16_fx, .slope = 0.06_fx * size, .rounding_m = 4_fx}, 0_fx);
        break;
      case chicane: build_chicane(call.chicane_entry, builder_); break;
      case water: called_m = stream(content::Stretch::Kind::ford, 12_fx); break;
      case bridge: called_m = stream(content::Stretch::Kind::bridge, 28_fx); break;
      case ditch:
        called_m = note.passage == content::PaceNote::Passage::through
                       ? stream(content::Stretch::Kind::ford, 12_fx)
                       : called_m;
        break;
      case mud: patch(content::Surface::mud); break;
      case ice: patch(content::Surface::ice); break;
      case slippy: patch(content::Surface::loose_gravel); break;
      case ruts:
      case rough: patch(content::Surface::stony); break;
      default: break;
    }
    builder_.params = before;
    return called_m;
  }

  Fixed hump(Hump shape, Fixed landing_m) {
    hold_slope(limit(builder_.params.slope, 0.04_fx));
    shape.top_m = at_m() + shape.half_length_m;
    humps_.push_back(shape);
    builder_.straight(shape.half_length_m * 2 + landing_m);
    return shape.top_m;
  }

  Fixed stream(content::Stretch::Kind kind, Fixed length_m) {
    hold_slope(0_fx);
    builder_.straight(24_fx);
    streams_.push_back({kind, at_m(), at_m() + length_m});
    builder_.straight(length_m + 24_fx);
    return streams_.back().from_m;
  }

  void patch(content::Surface surface) {
    builder_.params.surface = surface;
    builder_.straight(32_fx);
  }

  static void add_stream(const content::Stretch& stream, content::RoadPlan& plan) {
    plan.stretches.push_back(stream);
    for (std::size_t index = plan.route.index_at(stream.from_m);
         plan.route.points[index].at_m < stream.to_m; ++index) {
      plan.route.points[index].no_recovery = true;
      if (stream.kind == content::Stretch::Kind::ford)
        plan.route.points[index].surface = content::Surface::shallow_water;
    }
  }

  /// Applies the height constraints and the humps. Returns which points have other road near them.
  std::vector<bool> level(std::vector<content::RoutePoint>& points) const {
    std::vector<Vec3> line(points.size());
    std::ranges::transform(points, line.begin(), &content::RoutePoint::position);
    const RoadLevels levels(line, settings_.width_m);
    if (!levels.satisfied_by(line)) levels.enforce(line);
    for (const Hump& shape : humps_) {
      // Each hump is made as high as the constraints allow.
      for (Fixed fraction = 1_fx; fraction > 0_fx; fraction -= 0.25_fx) {
        std::vector<Vec3> raised = line;
        for (std::size_t index = 0; index < line.size(); ++index)
          raised[index].y += shape.height_m(points[index].at_m) * fraction;
        if (!levels.satisfied_by(raised)) continue;
        line = std::move(raised);
        break;
      }
    }
    for (std::size_t index = 0; index < line.size(); ++index) points[index].position = line[index];
    return levels.crowded();
  }

  const RoadSettings& settings_;
  Fixed base_slope_, gradient_until_m_;
  procgen::RoadBuilder builder_;
  std::vector<content::PaceNote> notes_;
  std::vector<Hump> humps_;
  std::vector<content::Stretch> streams_;
};

}  // namespace

content::RoadPlan build_road_from_notes(std::span<const WrittenCall> calls,
                                        const RoadSettings& settings, std::optional<Fixed> slope,
                                        const NoteErrorHandler& fail) {
  NoteRoadBuilder road(settings, slope);
  for (const WrittenCall& call : calls) {
    if (call.straight_m > Fixed(longest_stage_m) - road.at_m())
      fail(call.offset, "the stage passes 30 km here, which is the most that it may be");
    if (&call != &calls.back()) road.add_call(call);
  }
  return road.finish(calls.back().straight_m);
}

}  // namespace hairpin::importer
