#include "import/user_files/note_road.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "import/places/road_levels.h"
#include "import/user_files/note_bends.h"
#include "import/user_files/note_roadside.h"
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

/// Returns the width that a detail gives the road. A village or a farmyard keeps the road's own.
std::optional<Fixed> width_of(const RoadDetail& detail) {
  if (detail.road == content::RoadClass::main_road) return 8_fx;
  if (detail.road == content::RoadClass::lane) return 5.5_fx;
  if (detail.road == content::RoadClass::track) return 4.5_fx;
  return detail.width_m;
}

/// A stream or a tunnel has no room where another part of the road is near.
bool has_room(const content::Stretch& stretch, const content::Route& route,
              const std::vector<bool>& crowded) {
  using enum content::Stretch::Kind;
  if (stretch.kind == jump || stretch.kind == chicane) return true;
  const auto crowded_at = [&](Fixed at_m) {
    return crowded.begin() + static_cast<std::ptrdiff_t>(route.index_at(at_m));
  };
  return std::count(crowded_at(stretch.from_m - 30_fx), crowded_at(stretch.to_m + 30_fx), true) ==
         0;
}

/// Takes a feature that cannot be built out of its call, so that nothing false is called.
void leave_out_feature(content::PaceNote& note, Fixed at_m, const LogSink& notice) {
  if (notice)
    notice(fmt::format("the {} at {} m is left out, because the road comes back too near",
                       content::text_of({.feature = note.feature}), at_m.round()));
  note.passage = {};
  note.size = {};
  note.feature = {};
  note.place = {};
  if (note.side == content::Side::none) note.length = {};
}

class NoteRoadBuilder {
 public:
  NoteRoadBuilder(const RoadSettings& settings, std::optional<Fixed> slope)
      : settings_(settings),
        base_slope_(slope.value_or(0_fx)),
        base_width_m_(settings.width_m),
        max_width_m_(settings.width_m),
        builder_(settings.seed, {}, -procgen::lead_in_length_m,
                 {.width_m = settings.width_m, .surface = settings.surface}) {
    builder_.straight(procgen::lead_in_length_m);
    builder_.params.slope = base_slope_;
    builder_.params.undulation = slope ? 0_fx : procgen::road_style(settings.country).undulation;
  }

  /// Returns the length so far, with any straight that is only partly built.
  [[nodiscard]] Fixed at_m() const {
    return std::max(builder_.at_m(), straight_from_m_ + straight_m_);
  }

  CallExtent add_call(const WrittenCall& call) {
    content::PaceNote note = call.note;
    if (call.straight_m > 0_fx) note.lead = procgen::lead_for_gap(call.straight_m);
    add_straight(call);
    if (!call.takes_no_road && straight_m_ == 0_fx)
      builder_.straight(note.lead == content::PaceNote::Lead::into ? 4_fx : 20_fx);
    note.at_m = builder_.at_m();
    PlacedCall placed{note, note.at_m, note.at_m, note.at_m, call.straight_m == 0_fx};
    if (!call.takes_no_road) build_call(call, placed);
    calls_.push_back(placed);
    return {placed.from_m, placed.to_m};
  }

  /// `last` holds only the straight to the finish.
  content::RoadPlan finish(const WrittenCall& last, const LogSink& notice) {
    constexpr Fixed min_stage_m = 100_fx;
    add_straight(last);
    extend_straight(std::max({straight_m_, 20_fx, min_stage_m - straight_from_m_}));
    content::RoadPlan plan{
        .country = settings_.country, .seed = settings_.seed, .route{.length_m = builder_.at_m()}};
    hold_slope(0_fx);
    builder_.straight(procgen::run_off_length_m);
    plan.route.points = builder_.points();
    procgen::centre_on_origin(plan.route.points);
    const std::vector<bool> crowded = level(plan.route.points);
    complete_plan(plan, crowded);
    for (const auto& [stretch, call] : stretches_) {
      if (has_room(stretch, plan.route, crowded)) {
        add_stretch(stretch, plan);
      } else {
        leave_out_feature(calls_[call].note, stretch.from_m, notice);
      }
    }
    add_called_roadside(plan, calls_, details_, notice);
    for (const PlacedCall& call : calls_) {
      const content::PaceNote lead{.lead = call.note.lead};
      if (content::words_of(call.note) != content::words_of(lead))
        plan.route.notes.push_back(call.note);
    }
    std::ranges::stable_sort(plan.route.notes, {}, &content::PaceNote::at_m);
    return plan;
  }

 private:
  /// A short feature, and the index of the call that asks for it.
  struct CalledStretch {
    content::Stretch stretch;
    std::size_t call = 0;
  };

  /// Builds the current straight until it is `length_m` long. It is rounded to points only once,
  /// however many details divide it.
  void extend_straight(Fixed length_m) {
    constexpr Fixed step_m = content::RoadPlan::point_spacing_m;
    builder_.straight(straight_from_m_ + step_m * (length_m / step_m).round() - builder_.at_m());
  }

  void add_straight(const WrittenCall& call) {
    for (const RoadDetail& detail : call.details) {
      if (detail.after_m > call.straight_m) break;
      extend_straight(straight_m_ + detail.after_m);
      apply(detail, call);
    }
    straight_m_ += call.straight_m;
    extend_straight(straight_m_);
  }

  void apply(const RoadDetail& detail, const WrittenCall& call) {
    const bool is_at_call = detail.after_m == call.straight_m;
    // In "square left onto main road", the new road begins within the turn.
    const bool is_in_turn = detail.road && is_at_call && call.note.side != content::Side::none;
    details_.push_back({detail, std::max(builder_.at_m() + (is_in_turn ? 16_fx : 0_fx),
                                         details_.empty() ? 0_fx : details_.back().at_m)});
    if (detail.slope) {
      base_slope_ = *detail.slope;
      hold_slope(base_slope_);
    }
    const std::optional<Fixed> width_m = width_of(detail);
    if (!width_m) return;
    // A road that becomes much narrower is a hazard, so it is called even if that is not written.
    const bool is_called = (is_at_call && call.note.has(content::PaceNote::Change::narrows)) ||
                           (!calls_.empty() && calls_.back().to_m == builder_.at_m() &&
                            calls_.back().note.has(content::PaceNote::Change::narrows));
    if (builder_.at_m() > 0_fx && *width_m <= base_width_m_ - 1_fx && !is_called) {
      const Fixed at_m = builder_.at_m();
      calls_.push_back({{.at_m = at_m, .change = content::PaceNote::Change::narrows},
                        at_m,
                        at_m,
                        at_m,
                        detail.after_m == 0_fx});
    }
    builder_.params.width_m = base_width_m_ = *width_m;
    max_width_m_ = std::max(max_width_m_, *width_m);
  }

  void build_call(const WrittenCall& call, PlacedCall& placed) {
    content::PaceNote& note = placed.note;
    const auto has_figure = [&](auto figure) {
      return std::ranges::any_of(call.details, [&](const RoadDetail& detail) {
        return detail.after_m == call.straight_m && detail.*figure;
      });
    };
    const bool has_bend = note.side != content::Side::none;
    if (!has_figure(&RoadDetail::slope)) follow_gradient(note.gradient);
    const bool changes_width = !has_figure(&RoadDetail::width_m) && follow_width(note);
    if (has_bend) build_called_bend(call, builder_);
    placed.bend_to_m = builder_.at_m();
    if (call.goes_straight || (!has_bend && changes_width)) builder_.straight(60_fx);
    const Fixed feature_m = feature(note);
    if (!has_bend) note.at_m = std::max(note.at_m, feature_m);
    if (!has_bend && changes_width && note.feature == content::PaceNote::Feature::none)
      note.at_m = placed.from_m + 24_fx;
    if (has_bend) note.length_m = std::max(feature_m, placed.bend_to_m) - note.at_m;
    builder_.params.width_m = base_width_m_;
    builder_.params.surface = surface_after(note.tail).value_or(builder_.params.surface);
    straight_from_m_ = placed.to_m = builder_.at_m();
    straight_m_ = 0_fx;
  }

  void hold_slope(Fixed slope) {
    std::tie(builder_.params.slope, builder_.params.undulation) = std::pair(slope, 0_fx);
  }

  /// An uphill or a downhill lasts until the first call that is at least `min_length_m` further on.
  void follow_gradient(content::PaceNote::Gradient gradient) {
    constexpr Fixed min_length_m = 120_fx, called_slope = 0.08_fx;
    if (gradient == content::PaceNote::Gradient::none) {
      if (builder_.at_m() >= gradient_until_m_) builder_.params.slope = base_slope_;
      return;
    }
    gradient_until_m_ = builder_.at_m() + min_length_m;
    builder_.params.slope = gradient == content::PaceNote::Gradient::uphill
                                ? std::max(base_slope_ + called_slope / 2, called_slope)
                                : std::min(base_slope_ - called_slope / 2, -called_slope);
  }

  /// Applies "narrows" or "widens", and returns whether the call has either.
  bool follow_width(const content::PaceNote& note) {
    if (note.has(content::PaceNote::Change::widens))
      builder_.params.width_m = base_width_m_ * 1.3_fx;
    if (note.has(content::PaceNote::Change::narrows))
      builder_.params.width_m = std::max(base_width_m_ * 0.75_fx, std::min(base_width_m_, 4_fx));
    return note.has(content::PaceNote::Change::widens) ||
           note.has(content::PaceNote::Change::narrows);
  }

  /// Builds the call's feature, such as a jump, and returns its distance along the road.
  Fixed feature(const content::PaceNote& note) {
    using enum content::PaceNote::Feature;
    constexpr std::array sizes{1_fx, 0.65_fx, 1.25_fx};
    const Fixed size = sizes[index_of(note.size)];
    const procgen::RoadParams before = builder_.params;
    const Fixed from_m = builder_.at_m();
    Fixed called_m = from_m;
    switch (note.feature) {
      case jump: {
        // A flight of a second needs a steeper lip, and a landing slope that is long enough.
        const Hump shape =
            note.size == content::PaceNote::Size::big
                ? Hump{.half_length_m = 52_fx, .slope = 0.24_fx, .rounding_m = 2_fx}
                : Hump{.half_length_m = 36_fx, .slope = 0.14_fx * size, .rounding_m = 2_fx};
        called_m = hump(shape, 32_fx * square(size));
        stretches_.push_back(
            {{content::Stretch::Kind::jump, from_m, called_m + shape.half_length_m},
             calls_.size()});
        break;
      }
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
      case chicane: {
        const content::Side entry = note.place == content::PaceNote::Place::right
                                        ? content::Side::right
                                        : content::Side::left;
        build_chicane(entry, builder_);
        stretches_.push_back(
            {{content::Stretch::Kind::chicane, from_m, builder_.at_m(), entry}, calls_.size()});
        break;
      }
      case tunnel: {
        constexpr std::array lengths_m{64_fx, 120_fx, 200_fx, 36_fx};
        called_m =
            level_piece(content::Stretch::Kind::tunnel,
                        lengths_m[note.side == content::Side::none ? index_of(note.length) : 0]);
        break;
      }
      case water: called_m = level_piece(content::Stretch::Kind::ford, 12_fx); break;
      case bridge: called_m = level_piece(content::Stretch::Kind::bridge, 28_fx); break;
      case ditch:
        called_m = note.passage == content::PaceNote::Passage::through
                       ? level_piece(content::Stretch::Kind::ford, 12_fx)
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
    shape.top_m = builder_.at_m() + shape.half_length_m;
    humps_.push_back(shape);
    builder_.straight(shape.half_length_m * 2 + landing_m);
    return shape.top_m;
  }

  Fixed level_piece(content::Stretch::Kind kind, Fixed length_m) {
    hold_slope(0_fx);
    builder_.straight(24_fx);
    stretches_.push_back({{kind, builder_.at_m(), builder_.at_m() + length_m}, calls_.size()});
    builder_.straight(length_m + 24_fx);
    return stretches_.back().stretch.from_m;
  }

  void patch(content::Surface surface) {
    builder_.params.surface = surface;
    builder_.straight(32_fx);
  }

  static void add_stretch(const content::Stretch& stretch, content::RoadPlan& plan) {
    plan.stretches.push_back(stretch);
    if (stretch.kind != content::Stretch::Kind::ford &&
        stretch.kind != content::Stretch::Kind::bridge)
      return;
    for (std::size_t index = plan.route.index_at(stretch.from_m);
         plan.route.points[index].at_m < stretch.to_m; ++index) {
      plan.route.points[index].no_recovery = true;
      if (stretch.kind == content::Stretch::Kind::ford)
        plan.route.points[index].surface = content::Surface::shallow_water;
    }
  }

  /// Applies the height constraints and the humps. Returns which points have other road near them.
  std::vector<bool> level(std::vector<content::RoutePoint>& points) const {
    std::vector<Vec3> line(points.size());
    std::ranges::transform(points, line.begin(), &content::RoutePoint::position);
    const RoadLevels levels(line, max_width_m_);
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
  Fixed base_width_m_, max_width_m_;
  /// The straight that is being built, which may span several calls that take no road.
  Fixed straight_from_m_, straight_m_;
  procgen::RoadBuilder builder_;
  std::vector<PlacedCall> calls_;
  std::vector<PlacedDetail> details_;
  std::vector<Hump> humps_;
  std::vector<CalledStretch> stretches_;
};

}  // namespace

content::RoadPlan build_road_from_notes(std::span<const WrittenCall> calls,
                                        const RoadSettings& settings, std::optional<Fixed> slope,
                                        const NoteErrorHandler& fail, const LogSink& notice,
                                        std::vector<CallExtent>* extents) {
  // A width that is written before anything else is the width at the start.
  RoadSettings first = settings;
  for (const RoadDetail& detail : calls.front().details) {
    if (detail.after_m == 0_fx) first.width_m = width_of(detail).value_or(first.width_m);
  }
  NoteRoadBuilder road(first, slope);
  for (const WrittenCall& call : calls) {
    if (call.straight_m > Fixed(longest_stage_m) - road.at_m())
      fail(call.offset, "the stage passes 30 km here, which is the most that it may be");
    if (&call == &calls.back()) break;
    const CallExtent extent = road.add_call(call);
    if (extents != nullptr) extents->push_back(extent);
  }
  return road.finish(calls.back(), notice);
}

}  // namespace hairpin::importer
