#include "import/user_files/note_bends.h"

#include <algorithm>
#include <array>
#include <vector>

#include "procgen/roads/road_style.h"

namespace hairpin::importer {
namespace {

constexpr Fixed called_hairpin_radius_m = 11_fx;

Fixed usual_turn_deg(content::PaceNote::Grade grade) {
  constexpr std::array turns_deg{0_fx, 32_fx, 40_fx, 52_fx, 66_fx, 80_fx, 96_fx, 135_fx, 160_fx};
  return turns_deg[index_of(grade)];
}

Fixed turn_deg_of(const WrittenCall& call) {
  const Fixed plain = call.turn_deg > 0 ? Fixed(call.turn_deg) : usual_turn_deg(call.note.grade);
  switch (call.note.length) {
    case content::PaceNote::Length::long_bend: return std::max(plain, plain / 2 + 78_fx);
    case content::PaceNote::Length::very_long_bend: return std::max(plain, 148_fx);
    case content::PaceNote::Length::short_bend:
      return call.turn_deg > 0 || call.note.grade >= content::PaceNote::Grade::open_hairpin
                 ? plain
                 : plain * 0.6_fx;
    default: return plain;
  }
}

/// A plus or a minus is a third of the way to the next grade.
Fixed called_radius_m(content::PaceNote::Grade grade, content::PaceNote::Trim trim,
                      content::Surface surface) {
  constexpr std::array trims{1_fx, 1.14_fx, 0.88_fx};
  if (grade >= content::PaceNote::Grade::open_hairpin) return called_hairpin_radius_m;
  return procgen::bend_radius_m(procgen::fastest_grade + 1 - static_cast<int>(grade), surface) *
         trims[index_of(trim)];
}

/// A stretch of constant radius.
struct BendArc {
  Fixed radius_m, length_m;
};

/// Returns the arcs of a bend that changes to a named grade, or changes twice. Other bends have
/// none.
std::vector<BendArc> compound_arcs_of(const WrittenCall& call, content::Surface surface) {
  using enum content::PaceNote::Change;
  const content::PaceNote& note = call.note;
  const auto alters_radius = [](content::PaceNote::Change change) {
    return change == tightens || change == opens;
  };
  if (note.changed_grade == content::PaceNote::Grade::none && !alters_radius(note.second_change))
    return {};

  const Fixed first_radius_m = called_radius_m(note.grade, note.trim, surface);
  const Fixed plain_length_m = turn_deg_of(call) * pi / 180 * first_radius_m;
  // This makes it about as long as the same bend when it only tightens.
  const Fixed fraction =
      alters_radius(note.change) && alters_radius(note.second_change) ? 1.4_fx / 3 : 0.7_fx;
  std::vector<BendArc> arcs{{first_radius_m, plain_length_m * fraction}};
  for (const auto& [change, grade] : {std::pair{note.change, note.changed_grade},
                                      {note.second_change, note.second_changed_grade}}) {
    if (!alters_radius(change)) continue;
    BendArc arc{
        std::max(arcs.back().radius_m * (change == opens ? 2_fx : 0.5_fx), called_hairpin_radius_m),
        std::max(arcs.front().length_m, 20_fx)};
    if (grade != content::PaceNote::Grade::none) {
      arc.radius_m = called_radius_m(grade, {}, surface);
      arc.length_m = std::min(arc.length_m, usual_turn_deg(grade) * pi / 180 * arc.radius_m);
    }
    arcs.push_back(arc);
  }
  return arcs;
}

/// Averaging the curvature over a window eases the bend in and out, and each arc into the next.
void build_arcs(std::vector<BendArc> arcs, Fixed fraction, int way, procgen::RoadBuilder& builder) {
  constexpr Fixed window_m = 22_fx, step_m = content::RoadPlan::point_spacing_m,
                  max_turn_rad = 3_fx;
  Fixed turn_rad;
  for (const BendArc& arc : arcs) turn_rad += arc.length_m / arc.radius_m;
  Fixed length_m;
  for (BendArc& arc : arcs) {
    arc.length_m *= std::min(fraction, max_turn_rad / turn_rad);
    length_m += arc.length_m;
  }
  const auto turned_rad = [&](Fixed at_m) {
    Fixed sum;
    for (const BendArc& arc : arcs) {
      sum += std::clamp(at_m, 0_fx, arc.length_m) / arc.radius_m;
      at_m -= arc.length_m;
    }
    return sum;
  };
  for (Fixed at_m = step_m / 2; at_m - step_m / 2 < length_m + window_m; at_m += step_m) {
    const Fixed step_rad = (turned_rad(at_m) - turned_rad(at_m - window_m)) * step_m / window_m;
    builder.straight(step_m, Angle::from_degrees(step_rad * 180 / pi * way));
  }
}

}  // namespace

void build_called_bend(const WrittenCall& call, procgen::RoadBuilder& builder) {
  const content::PaceNote& note = call.note;
  const bool hairpin = note.grade >= content::PaceNote::Grade::open_hairpin;
  const int way = note.side == content::Side::left ? 1 : -1;
  const std::vector<BendArc> arcs =
      hairpin ? std::vector<BendArc>() : compound_arcs_of(call, builder.params.surface);
  procgen::Bend bend{.radius_m = called_radius_m(note.grade, note.trim, builder.params.surface)};
  if (!hairpin && note.change == content::PaceNote::Change::tightens)
    bend.shape = procgen::Bend::Shape::tightens;
  if (!hairpin && note.change == content::PaceNote::Change::opens)
    bend.shape = procgen::Bend::Shape::opens;
  const std::size_t first = builder.size();
  for (const Fixed fraction : {1_fx, 0.85_fx, 1.08_fx, 0.7_fx, 1_fx}) {
    builder.rewind(first);
    bend.turn = Angle::from_degrees(turn_deg_of(call) *
                                    (hairpin || call.turn_deg > 0 ? 1_fx : fraction) * way);
    if (!arcs.empty())
      build_arcs(arcs, fraction, way, builder);
    else
      hairpin ? builder.hairpin(bend) : builder.bend(bend);
    if (builder.is_clear_from(first)) return;
  }
}

void build_chicane(content::Side entry, procgen::RoadBuilder& builder) {
  const Fixed radius_m = procgen::bend_radius_m(2, builder.params.surface);
  for (const Fixed turn_deg : {30_fx, -60_fx, 30_fx})
    builder.bend(
        {Angle::from_degrees(entry == content::Side::right ? -turn_deg : turn_deg), radius_m});
}

}  // namespace hairpin::importer
