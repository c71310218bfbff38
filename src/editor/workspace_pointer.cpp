#include <algorithm>
#include <cmath>

#include "editor/editor_pages.h"
#include "editor/model/edits.h"
#include "editor/workspace.h"
#include "ui/localisation.h"

// The workspace's mouse and touch gestures.

namespace hairpin::editor {
namespace {

/// Returns the row that has a button at `place`, or that fills the width there.
std::optional<std::size_t> row_under(const Workspace::Rows& all, glm::vec2 place) {
  for (std::size_t row = 0; row < all.size(); ++row) {
    if (all[row].is_at_right ? all[row].index_at(place).has_value() : all[row].box.contains(place))
      return row;
  }
  return std::nullopt;
}

}  // namespace

Workspace::Gesture Workspace::gesture_at(glm::vec2 place, const Rows& all) {
  using enum Gesture::Kind;
  const Document& document = editor_.document();
  const bool is_touch = layout_.menu.is_touch;
  Gesture gesture{.from = place, .last = place, .row = row_count, .before = document.snapshot()};
  if (const std::optional<std::size_t> row = row_under(all, place)) {
    gesture.row = *row;
    gesture.index = all[*row].index_at(place);
    // A finger must be able to scroll the calls, so it moves only the selected one.
    const bool moves_call = *row == index_of(RowId::calls) && gesture.index &&
                            (!is_touch || gesture.index == document.selected());
    gesture.kind = moves_call ? reorder : scroll;
    return gesture;
  }
  if (layout_.view.contains(place)) gesture.kind = orbit;
  if (!layout_.map.contains(place)) return gesture;
  gesture.kind = pan;
  const Survey& survey = document.survey();
  if (const Problem* problem = shown_problem();
      problem != nullptr && layout_.problem.contains(place)) {
    gesture.index = problem->call;
    return gesture;
  }
  if (survey.route.points.empty() || survey.extents.empty()) return gesture;
  const float range = is_touch ? 24 : 16;
  const bool extends = glm::distance(place, state_.map.extend_handle(survey)) < range;
  if (!extends) gesture.index = state_.map.call_near(survey, place, range);
  if (extends || (gesture.index && RoadDrag::can_drag(survey.notes.calls[*gesture.index])))
    gesture.kind = road;
  return gesture;
}

void Workspace::drag(Gesture& gesture, glm::vec2 place, const Rows& all) {
  constexpr float rad_per_unit = 0.007F, min_pitch_rad = 0.12F, max_pitch_rad = 1.45F;
  Document& document = editor_.document();
  const glm::vec2 step = place - std::exchange(gesture.last, place);
  switch (gesture.kind) {
    case Gesture::Kind::tap: break;
    case Gesture::Kind::scroll: state_.scrolls[gesture.row] -= step.x; break;
    case Gesture::Kind::pan: state_.map.pan(step); break;
    case Gesture::Kind::orbit:
      state_.orbit.yaw_rad -= step.x * rad_per_unit;
      state_.orbit.pitch_rad =
          std::clamp(state_.orbit.pitch_rad + step.y * rad_per_unit, min_pitch_rad, max_pitch_rad);
      break;
    case Gesture::Kind::reorder: {
      constexpr float edge = 40, units_a_frame = 10;
      const ButtonRow& row = all[gesture.row];
      if (place.x < row.box.low.x + edge) state_.scrolls[gesture.row] -= units_a_frame;
      if (place.x > row.box.high().x - edge) state_.scrolls[gesture.row] += units_a_frame;
      const std::size_t to = std::min(row.index_near(place.x), gesture.before->extents.size() - 1);
      if (!document.is_in_gesture()) document.begin_gesture();
      document.apply({with_call_moved(gesture.before->notes, gesture.index.value_or(to), to), to});
      break;
    }
    case Gesture::Kind::road:
      if (step != glm::vec2()) drag_road(gesture, place);
  }
}

void Workspace::drag_road(Gesture& gesture, glm::vec2 place) {
  constexpr float hand_wobble = 9;
  Document& document = editor_.document();
  const float units_per_m = state_.map.units_per_m();
  const glm::vec2 offset_m = (place - gesture.from) / units_per_m;
  if (!gesture.road && !gesture.sketch) document.begin_gesture();
  has_dragged_road_ = true;
  if (gesture.index) {
    if (!gesture.road) gesture.road.emplace(gesture.before, gesture.index);
    document.apply(gesture.road->moved_to(gesture.road->handle() + offset_m));
  } else {
    if (!gesture.sketch) gesture.sketch.emplace(gesture.before, hand_wobble / units_per_m);
    document.apply(gesture.sketch->drawn_to(offset_m));
  }
}

void Workspace::tap(const Gesture& gesture, const Rows& all) {
  if (gesture.row < row_count) {
    const std::vector<Button>& buttons = all[gesture.row].buttons;
    if (gesture.index && *gesture.index < buttons.size()) press(buttons[*gesture.index]);
  } else if (!layout_.is_narrow && layout_.rows[index_of(RowId::top)].contains(gesture.from)) {
    open_stage_settings(editor_);
  } else if (gesture.index) {
    editor_.document().select(*gesture.index);
    sound_ = ui::Menus::Sound::move;
  } else if (gesture.kind == Gesture::Kind::road) {
    editor_.document().select(gesture.before->extents.size());
    editor_.menu.notices.show(ui::tr("Drag the + along the way that the road should go."));
  }
}

void Workspace::read_wheel(const input::Pointer& pointer, glm::vec2 place, const Rows& all) {
  constexpr float zoom_a_notch = 1.25F, units_a_notch = 85;
  const float factor =
      pointer.pinch * std::pow(zoom_a_notch, static_cast<float>(-pointer.scrolled));
  if (factor == 1) return;
  if (layout_.map.contains(place)) {
    state_.map.zoom(factor, place);
  } else if (layout_.view.contains(place)) {
    state_.orbit.distance = std::clamp(state_.orbit.distance / factor, 0.3F, 5.0F);
  } else if (const std::optional<std::size_t> row = row_under(all, place)) {
    state_.scrolls[*row] += units_a_notch * pointer.scrolled;
  }
}

void Workspace::read_pointer(const input::Pointer& pointer, const Rows& all) {
  const float pixels_per_unit = layout_.menu.pixels_per_unit;
  const glm::vec2 place = pointer.place / pixels_per_unit;
  std::optional<Gesture>& gesture = state_.gesture;
  Document& document = editor_.document();
  if (pointer.pressed_at && !gesture)
    gesture = gesture_at(*pointer.pressed_at / pixels_per_unit, all);
  if (!gesture && pointer.moved) {
    const std::optional<std::size_t> row = row_under(all, place);
    const std::optional<std::size_t> index = row ? all[*row].index_at(place) : std::nullopt;
    hovered_ = row && index ? std::optional(std::pair(*row, *index)) : std::nullopt;
    shows_focus_ = false;
  }
  if (gesture && gesture->kind == Gesture::Kind::road && pointer.pinch != 1) {
    // The first finger of a pinch happened to land on the road.
    document.apply({gesture->before->notes.file, document.selected()});
    gesture->kind = Gesture::Kind::pan;
  }
  if (!gesture || gesture->kind != Gesture::Kind::road) read_wheel(pointer, place, all);
  if (!gesture) return;
  const float slop = layout_.menu.is_touch ? 12 : 6;
  gesture->has_moved =
      gesture->has_moved || pointer.pinch != 1 || glm::distance(place, gesture->from) > slop;
  if (gesture->has_moved) editor_.menu.attempt([&] { drag(*gesture, place, all); });
  if (pointer.held) return;
  document.end_gesture();
  shows_focus_ = false;
  if (!gesture->has_moved) tap(*gesture, all);
  gesture.reset();
}

}  // namespace hairpin::editor
