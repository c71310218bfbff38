#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "input/bindings.h"

namespace hairpin::input {

/// What a key or a button can do outside a car. The directions are in the order of a hat switch.
enum class MenuAction : std::uint8_t {
  up,
  right,
  down,
  left,
  confirm,
  back,
  page_up,
  page_down,
  full_screen,
  replay_pause,
  replay_next_car,
  replay_hide_hud,
  replay_photo,
  // The photo mode's may have the keys of the others, and then take precedence there.
  photo_left,
  photo_right,
  photo_down,
  photo_up,
  photo_back,
  photo_forward,
  photo_look_left,
  photo_look_right,
  photo_look_down,
  photo_look_up,
  photo_roll_left,
  photo_roll_right,
  photo_take,
  photo_hide,
};
constexpr auto enum_names(MenuAction /*tag*/) {
  return std::array{"up",
                    "right",
                    "down",
                    "left",
                    "confirm",
                    "back",
                    "page_up",
                    "page_down",
                    "full_screen",
                    "replay_pause",
                    "replay_next_car",
                    "replay_hide_hud",
                    "replay_photo",
                    "photo_left",
                    "photo_right",
                    "photo_down",
                    "photo_up",
                    "photo_back",
                    "photo_forward",
                    "photo_look_left",
                    "photo_look_right",
                    "photo_look_down",
                    "photo_look_up",
                    "photo_roll_left",
                    "photo_roll_right",
                    "photo_take",
                    "photo_hide"};
}
[[nodiscard]] constexpr bool is_for_photos(MenuAction action) {
  return action >= MenuAction::photo_left;
}

/// The keys and buttons of the menus, the replay viewer and the photo mode, which all players
/// share. The device `player_pad` means any gamepad here.
struct MenuBindings {
  std::array<std::vector<InputSource>, count_of<MenuAction>> sources;

  [[nodiscard]] static const MenuBindings& defaults();
  [[nodiscard]] const std::vector<InputSource>& of(MenuAction action) const {
    return sources[index_of(action)];
  }
  /// Returns whether it is bound to an action that is not the photo mode's.
  [[nodiscard]] bool uses(const InputSource& source) const;
  /// Binds a key or a button in place of the action's others on that device. An action that had it
  /// takes those in exchange, so that it is not left without any.
  void rebind(MenuAction action, const InputSource& source);

  friend bool operator==(const MenuBindings&, const MenuBindings&) = default;
};

}  // namespace hairpin::input
