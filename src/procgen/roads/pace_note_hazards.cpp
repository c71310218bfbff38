#include "procgen/roads/pace_note_hazards.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace hairpin::procgen {
namespace {

using content::PaceNote;
using content::Side;
using content::Verge;

Fixed apex_of(const PaceNote& bend) { return bend.at_m + bend.length_m / 2; }

/// Returns a call of its own for something beside the road.
PaceNote call_beside(PaceNote::Feature feature, Side side, Fixed at_m) {
  return {.at_m = at_m,
          .second_feature = feature,
          .second_place = side == Side::left ? PaceNote::Place::left : PaceNote::Place::right};
}

/// Names something beside a bend in the bend's call, and returns whether there was room.
bool name_beside(PaceNote& bend, PaceNote::Feature feature, Side side) {
  if (bend.second_feature != PaceNote::Feature::none) return false;
  bend.second_feature = feature;
  bend.second_place = side == bend.side ? PaceNote::Place::inside : PaceNote::Place::outside;
  return true;
}

void call_hazard(const content::Hazard& hazard, std::vector<PaceNote>& notes) {
  // A car runs wide on the exit of a bend, so the bend reaches a little further on its outside.
  constexpr Fixed exit_m = 14_fx, max_from_entry_m = 48_fx, group_m = 20_fx;
  const PaceNote::Feature feature = feature_of(hazard.kind);
  const Side side = hazard.side == Side::left ? Side::left : Side::right;
  const auto bend = std::ranges::find_if(notes, [&](const PaceNote& note) {
    return note.side != Side::none && note.at_m <= hazard.at_m &&
           hazard.at_m <= note.at_m + note.length_m + (note.side == side ? 0_fx : exit_m);
  });
  const bool is_inside = bend != notes.end() && bend->side == side;
  if (is_inside) bend->dont_cut = true;
  const bool is_called = std::ranges::any_of(notes, [&](const PaceNote& note) {
    const Fixed range_m = note.side == Side::none ? group_m : max_from_entry_m;
    return note.second_feature == feature && note.side_of(note.second_place) == side &&
           note.at_m <= hazard.at_m && hazard.at_m <= note.at_m + range_m;
  });
  if (is_called) return;
  if (bend != notes.end() && hazard.at_m <= bend->at_m + max_from_entry_m &&
      name_beside(*bend, feature, side))
    return;
  PaceNote note = call_beside(feature, side, hazard.at_m);
  if (bend == notes.end())
    note.line = side == Side::left ? PaceNote::Line::keep_right : PaceNote::Line::keep_left;
  notes.push_back(note);
}

bool may_be_cut(const content::RoadPlan& plan, const PaceNote& bend) {
  return std::ranges::any_of(plan.stretches, [&](const content::Stretch& stretch) {
    return stretch.kind == content::Stretch::Kind::cut && stretch.side == bend.side &&
           stretch.from_m < bend.at_m + bend.length_m * 2 / 3 &&
           bend.at_m + bend.length_m / 3 < stretch.to_m;
  });
}

void call_camber(const content::RoadPlan& plan, PaceNote& bend) {
  constexpr Fixed bad_camber = 0.02_fx;
  // A bend is banked well if its outside is the higher.
  const Fixed camber = plan.section_at(apex_of(bend)).camber;
  if (bend.side == Side::left ? camber > -bad_camber : camber < bad_camber) return;
  for (PaceNote::Feature* slot : {&bend.feature, &bend.second_feature}) {
    if (*slot != PaceNote::Feature::none) continue;
    *slot = PaceNote::Feature::bad_camber;
    return;
  }
}

/// Calls the verges that would catch a car in a bend. A co-driver names a ditch that lines the road
/// once, and after that only says not to cut the slow bends, or the warning would lose its force.
class VergeCaller {
 public:
  explicit VergeCaller(const content::RoadPlan& plan) : plan_(plan) {}

  void call(PaceNote& bend) {
    const Side outside = opposite(bend.side);
    const Verge inner = plan_.section_at(apex_of(bend)).verge(bend.side);
    const Verge outer = plan_.section_at(apex_of(bend)).verge(outside);
    const bool is_slow = bend.grade >= PaceNote::Grade::three;
    const bool invites_cut =
        bend.grade >= PaceNote::Grade::four && bend.length != PaceNote::Length::short_bend;
    if (outer == Verge::drop && (is_slow || is_news(outer, bend))) name(bend, outer, outside);
    if (bend.line != PaceNote::Line::cut && invites_cut &&
        (inner == Verge::drop || (inner == Verge::ditch && is_slow))) {
      bend.dont_cut = true;
      if (is_news(inner, bend)) name(bend, inner, bend.side);
    }
    if (outer == Verge::ditch && is_slow && is_news(outer, bend)) name(bend, outer, outside);
  }

 private:
  [[nodiscard]] bool is_news(Verge verge, const PaceNote& bend) const {
    return bend.at_m >= news_from_m_[index_of(verge)];
  }

  bool name(PaceNote& bend, Verge verge, Side side) {
    if (!name_beside(bend, feature_of(verge), side)) return false;
    news_from_m_[index_of(verge)] = bend.at_m + (verge == Verge::drop ? 160_fx : 400_fx);
    return true;
  }

  const content::RoadPlan& plan_;
  std::array<Fixed, count_of<Verge>> news_from_m_{};
};

/// A drop can end a rally, so each one is called where it begins unless a bend there names it.
void call_drops(const content::RoadPlan& plan, Side side, std::vector<PaceNote>& notes) {
  constexpr Fixed near_m = 80_fx;
  bool was_drop = false;
  for (const content::RoadSection& section : plan.sections) {
    const bool begins = section.verge(side) == Verge::drop && !was_drop;
    was_drop = section.verge(side) == Verge::drop;
    if (!begins || section.from_m < 0_fx || section.from_m > plan.route.length_m) continue;
    const auto is_near = [&](const PaceNote& note) {
      return note.second_feature == PaceNote::Feature::drop &&
             note.side_of(note.second_place) == side && abs(note.at_m - section.from_m) <= near_m;
    };
    if (std::ranges::none_of(notes, is_near))
      notes.push_back(call_beside(PaceNote::Feature::drop, side, section.from_m));
  }
}

}  // namespace

PaceNote::Feature feature_of(content::Hazard::Kind kind) {
  using enum PaceNote::Feature;
  return std::array{rocks, post, logs, tree, gate}[index_of(kind)];
}

PaceNote::Feature feature_of(Verge verge) {
  using enum PaceNote::Feature;
  return std::array{none, ditch, bank, berm, snow_bank, drop}[index_of(verge)];
}

void call_roadside(const content::RoadPlan& plan, std::vector<PaceNote>& notes) {
  for (const content::Hazard& hazard : plan.hazards) {
    if (hazard.kind != content::Hazard::Kind::gate && hazard.at_m >= 0_fx &&
        hazard.at_m <= plan.route.length_m)
      call_hazard(hazard, notes);
  }
  VergeCaller verges(plan);
  for (PaceNote& note : notes) {
    if (note.side == Side::none) continue;
    if (!note.dont_cut && may_be_cut(plan, note)) note.line = PaceNote::Line::cut;
    call_camber(plan, note);
    verges.call(note);
    const bool has_danger_outside = note.second_place == PaceNote::Place::outside &&
                                    note.second_feature != PaceNote::Feature::ditch;
    if (has_danger_outside && !note.dont_cut && note.line == PaceNote::Line::none &&
        note.grade <= PaceNote::Grade::three)
      note.line = PaceNote::Line::keep_in;
  }
  for (const Side side : {Side::left, Side::right}) call_drops(plan, side, notes);
}

}  // namespace hairpin::procgen
