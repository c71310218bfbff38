#include "editor/workspace.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/call_palette.h"
#include "editor/editor_pages.h"
#include "editor/shortcuts.h"
#include "editor/toolbars.h"

namespace hairpin::editor {
namespace {

/// A key or button that the player has bound to the menus is not also a shortcut.
bool presses_menu_binding(const input::MenuRequest& request) {
  using enum input::MenuAction;
  return std::ranges::any_of(std::array{up, right, down, left, confirm, back, page_up, page_down},
                             [&](input::MenuAction action) { return request.pressed(action); });
}

}  // namespace

Workspace::Rows Workspace::rows() {
  constexpr float card_width = 85;
  Document& document = editor_.document();
  std::array<std::vector<Button>, row_count> buttons{stage_buttons(editor_, !layout_.is_narrow),
                                                     view_buttons(editor_, state_.orbit),
                                                     map_buttons(state_.map),
                                                     call_cards(document),
                                                     tool_buttons(editor_),
                                                     tab_buttons(state_.group, layout_.is_short),
                                                     palette_cards(document, state_.group)};
  Rows all;
  for (std::size_t index = 0; index < row_count; ++index) {
    const auto id = static_cast<RowId>(index);
    ButtonRow& row = all[index];
    row.box = layout_.rows[index];
    row.buttons = std::move(buttons[index]);
    row.is_at_right = id < RowId::calls;
    if (id == RowId::calls || id == RowId::palette) row.card_width = card_width;
    row.scroll = state_.scrolls[index];
    row.lay_out();
    state_.scrolls[index] = row.scroll;
  }
  return all;
}

std::size_t Workspace::focus_in(const Rows& all, RowId id) const {
  if (id == RowId::calls) return editor_.document().selected();
  const std::size_t column = id == RowId::tabs ? state_.group : state_.columns[index_of(id)];
  return std::min(column, std::max<std::size_t>(all[index_of(id)].buttons.size(), 1) - 1);
}

const Button* Workspace::focused(const Rows& all) const {
  const std::vector<Button>& buttons = all[index_of(state_.row)].buttons;
  return buttons.empty() ? nullptr : &buttons[focus_in(all, state_.row)];
}

void Workspace::press(const Button& button) {
  sound_ = button.press ? ui::Menus::Sound::toggle : ui::Menus::Sound::error;
  if (button.press) editor_.menu.attempt(button.press);
}

bool Workspace::read_shortcuts(const input::DeviceState& devices, const Rows& all) {
  const std::string key = pressed_shortcut(devices, editor_.menu.key_labels);
  for (const ButtonRow& row : all) {
    const auto button = std::ranges::find_if(row.buttons, [&](const Button& each) {
      return (!key.empty() && each.key == key) || (each.pad && is_pad_pressed(devices, *each.pad));
    });
    if (button == row.buttons.end()) continue;
    press(*button);
    return true;
  }
  return false;
}

void Workspace::read_selection_keys(const input::DeviceState& devices,
                                    const input::MenuRequest& request) {
  Document& document = editor_.document();
  const std::string key = pressed_shortcut(devices, {});
  if (key == "Home") document.select(0);
  if (key == "End") document.select(document.notes().calls.size());
  if (request.pages > 0 || is_pad_pressed(devices, input::PadButton::right_shoulder))
    document.select(document.selected() + 1);
  if (request.pages < 0 || is_pad_pressed(devices, input::PadButton::left_shoulder))
    document.select(std::max<std::size_t>(document.selected(), 1) - 1);
}

void Workspace::read_map_keys(const input::DeviceState& devices, float elapsed_s) {
  constexpr float units_per_s = 450, doublings_per_s = 2;
  using enum input::PadAxis;
  glm::vec2 push(pad_axis(devices, right_x), pad_axis(devices, right_y));
  const auto held = [&](input::Key key) { return devices.keys_held[index_of(key)] ? 1.0F : 0.0F; };
  if (is_shift_held(devices))
    push += glm::vec2(held(input::Key::right) - held(input::Key::left),
                      held(input::Key::down) - held(input::Key::up));
  state_.map.pan(-push * units_per_s * elapsed_s);
  const float pull = pad_axis(devices, right_trigger) - pad_axis(devices, left_trigger);
  state_.map.zoom(std::exp2(pull * doublings_per_s * elapsed_s), state_.map.middle());
}

void Workspace::move_focus(const input::MenuRequest& request, const Rows& all) {
  if (request.down == 0 && request.right == 0) return;
  shows_focus_ = true;
  sound_ = ui::Menus::Sound::move;
  const RowId id = state_.row = ui::cycled(state_.row, request.down, row_count);
  const ButtonRow& row = all[index_of(id)];
  if (row.buttons.empty()) return;
  const std::size_t column = ui::cycled(static_cast<int>(focus_in(all, id)), request.right, 0,
                                        static_cast<int>(row.buttons.size()) - 1);
  state_.columns[index_of(id)] = column;
  state_.scrolls[index_of(id)] = row.revealing(column);
  if (id == RowId::calls) editor_.document().select(column);
  if (id == RowId::tabs)
    state_.group = ui::cycled(static_cast<int>(state_.group), request.right, 0,
                              static_cast<int>(call_palette().size()) - 1);
}

/// Scrolls the rows and the map to what has just been selected.
void Workspace::follow_changes(float elapsed_s) {
  constexpr float fit_time_constant_s = 0.15F;
  const Document& document = editor_.document();
  if (state_.gesture) return;
  state_.map.follow(document.survey(), 1 - std::exp(-elapsed_s / fit_time_constant_s));
  if (std::exchange(state_.shown_call, document.selected()) != document.selected()) {
    state_.scrolls[index_of(RowId::calls)] =
        rows()[index_of(RowId::calls)].revealing(document.selected());
    state_.map.reveal(document.survey(), document.selected());
  }
  if (std::exchange(state_.shown_group, state_.group) == state_.group) return;
  // The bends run from left hairpin to right hairpin, so they open in the middle.
  const Rows all = rows();
  const ButtonRow& palette = all[index_of(RowId::palette)];
  const std::size_t first = state_.group == 0 ? palette.buttons.size() / 2 : 0;
  state_.columns[index_of(RowId::palette)] = first;
  state_.scrolls[index_of(RowId::palette)] =
      palette.card_width * (first + 0.5F) - palette.box.size.x / 2;
  state_.scrolls[index_of(RowId::tabs)] = all[index_of(RowId::tabs)].revealing(state_.group);
}

ui::Menus::Sound Workspace::update(const input::DeviceState& devices,
                                   const input::MenuRequest& request, const gfx::Viewport& picture,
                                   std::chrono::nanoseconds elapsed) {
  constexpr float longest_frame_s = 0.1F;
  const float elapsed_s = std::min(std::chrono::duration<float>(elapsed).count(), longest_frame_s);
  layout_ = WorkspaceLayout(picture, editor_.menu.menus.touch_scale);
  if (std::exchange(stages_begun_, editor_.stages_begun()) != editor_.stages_begun()) {
    state_ = {};
    shows_focus_ = !layout_.menu.is_touch;
  }
  state_.map.box = layout_.map;
  follow_changes(0);
  const Rows all = rows();
  const ui::Box map_button = all[index_of(RowId::map)].box_of(0);
  state_.map.buttons_corner = glm::vec2(map_button.low.x, map_button.high().y);
  // A frame makes at most one change, because the buttons describe the text as it is now.
  const bool is_pointing = state_.gesture || devices.pointer.pressed_at;
  read_pointer(devices.pointer, all);
  if (!is_pointing && (presses_menu_binding(request) || !read_shortcuts(devices, all))) {
    if (request.back) {
      open_editor_menu(editor_);
    } else if (request.confirm) {
      if (const Button* button = focused(all)) press(*button);
      if (state_.row == RowId::calls) state_.row = RowId::tools;
    } else if (!is_shift_held(devices)) {
      move_focus(request, all);
    }
    read_selection_keys(devices, request);
    read_map_keys(devices, elapsed_s);
  }
  follow_changes(elapsed_s);
  return std::exchange(sound_, ui::Menus::Sound::none);
}

}  // namespace hairpin::editor
