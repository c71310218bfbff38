#include "editor/model/road_drag.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/math/floats.h"
#include "editor/model/edits.h"
#include "editor/model/wording.h"
#include "import/user_files/note_bends.h"

namespace hairpin::editor {
namespace {

/// A bend that starts at the origin and faces north.
struct BendShape {
  glm::vec2 end, direction;
  Fixed length_m;
};

BendShape shape_of_bend(const importer::WrittenCall& call, content::Surface surface) {
  procgen::RoadBuilder builder(0, {}, 0_fx, {.surface = surface});
  importer::build_called_bend(call, builder);
  const float turn_rad = to_radians(builder.heading());
  return {to_float(flat(builder.points().back().position)),
          {-std::sin(turn_rad), -std::cos(turn_rad)},
          builder.at_m()};
}

/// Turns an offset from a road that faces north to one that faces `forward`.
glm::vec2 turned_to(glm::vec2 forward, glm::vec2 offset) {
  return glm::vec2(-forward.y, forward.x) * offset.x - forward * offset.y;
}

}  // namespace

RoadDrag::RoadDrag(std::shared_ptr<const Survey> survey, std::optional<std::size_t> call)
    : survey_(std::move(survey)), extends_(!call) {
  const std::vector<Call>& calls = survey_->notes.calls;
  const importer::CallExtent extent = survey_->extents[call.value_or(calls.size() - 1)];
  handle_ = survey_->place_at(extent.to_m);
  if (call && calls[*call].straight_m > 0) straight_ = call;
  const Fixed kept_m = straight_ ? extent.from_m : extent.to_m;
  anchor_ = survey_->place_at(kept_m);
  options_.push_back({{}, anchor_, to_float(survey_->route.sample(kept_m + 2_fx).direction)});
  if (!call) {
    add_bends({}, kept_m, kept_m);
    return;
  }
  for (std::size_t index = *call + 1; index-- > 0 && !bend_;) {
    if (calls[index].is_bend()) bend_ = index;
  }
  if (const std::optional<std::size_t> written = bend_ ? calls[*bend_].written : std::nullopt)
    add_bends(survey_->notes.written[*written], survey_->extents[*bend_].from_m, kept_m);
}

/// What lies between the model's own bend and `to_m` is straight, and keeps its length.
void RoadDrag::add_bends(const importer::WrittenCall& model, Fixed from_m, Fixed to_m) {
  using content::PaceNote;
  // A change must be clearly better, or the words would flicker under a steady hand.
  constexpr float change_handicap = 0.04F, length_handicap = 0.1F;
  const content::RouteSample start = survey_->route.sample(from_m - 2_fx);
  const content::Surface surface = survey_->route.sample(from_m + 4_fx).surface;
  const glm::vec2 forward = to_float(start.direction);
  anchor_ = survey_->place_at(from_m);
  const float after_m =
      extends_ ? 0
               : std::max(to_float(to_m - from_m - shape_of_bend(model, surface).length_m), 0.0F);
  importer::WrittenCall call = model;
  call.turn_deg = 0;
  for (const content::Side side : {content::Side::left, content::Side::right}) {
    for (std::size_t grade = 1; grade <= index_of(PaceNote::Grade::hairpin); ++grade) {
      for (std::size_t length = 0; length <= index_of(PaceNote::Length::short_bend); ++length) {
        call.note.side = side;
        call.note.grade = static_cast<PaceNote::Grade>(grade);
        call.note.length = static_cast<PaceNote::Length>(length);
        const BendShape shape = shape_of_bend(call, surface);
        options_.push_back(
            {call.note, anchor_ + turned_to(forward, shape.end + shape.direction * after_m),
             turned_to(forward, shape.direction),
             change_handicap + (call.note.length == model.note.length ? 0 : length_handicap)});
      }
    }
  }
}

Revision RoadDrag::moved_to(glm::vec2 target) const {
  constexpr float step_m = 10, min_pull_m = 10;
  const Notes& notes = survey_->notes;
  const std::size_t selected = straight_.value_or(bend_.value_or(notes.calls.size() - 1));
  if (extends_ && glm::distance(target, handle_) < min_pull_m) return {notes.file, selected};
  const auto straight_after = [&](const Option& option) {
    if (!straight_ && !extends_) return 0.0F;
    return std::clamp<float>(
        std::round(glm::dot(target - option.end, option.direction) / step_m) * step_m,
        min_straight_m, max_straight_m);
  };
  const Option& best = *std::ranges::min_element(options_, {}, [&](const Option& option) {
    return glm::distance(option.end + option.direction * straight_after(option), target) +
           option.handicap * glm::distance(anchor_, target);
  });
  const int metres = static_cast<int>(straight_after(best));
  if (extends_) return extended(best, metres);
  std::string text = notes.file;
  if (straight_ && metres != notes.calls[*straight_].straight_m)
    text = with_call_changed(notes, *straight_, std::to_string(metres));
  if (bend_ && best.bend.side != content::Side::none)
    text = with_call_changed(Notes(text), *bend_, with_bend(notes.calls[*bend_].words, best.bend));
  return {text, selected};
}

Revision RoadDrag::extended(const Option& option, int straight_m) const {
  const Notes& notes = survey_->notes;
  const std::size_t last = notes.calls.size() - 1;
  const int total_m = notes.calls.back().straight_m + straight_m;
  const bool turns = option.bend.side != content::Side::none;
  if (!turns && total_m > straight_m && total_m <= max_straight_m)
    return {with_call_changed(notes, last, std::to_string(total_m)), last};
  const std::string bend = turns ? with_bend("", option.bend) + ", " : "";
  return {with_call_after(notes, last, bend + std::to_string(straight_m)), last + 2};
}

}  // namespace hairpin::editor
