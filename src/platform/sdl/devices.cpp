#include "platform/sdl/devices.h"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>

#include "platform/sdl/joystick.h"

namespace hairpin::platform {

static_assert(input::key_count == SDL_NUM_SCANCODES && index_of(input::Key::up) == SDL_SCANCODE_UP);

namespace {

bool is_paste(const SDL_KeyboardEvent& key) {
  const auto holds = [&](int modifiers) { return (key.keysym.mod & modifiers) != 0; };
  return key.type == SDL_KEYDOWN && !holds(KMOD_ALT) &&
         ((key.keysym.sym == SDLK_v && holds(KMOD_CTRL | KMOD_GUI)) ||
          (key.keysym.sym == SDLK_INSERT && holds(KMOD_SHIFT)));
}

}  // namespace

Devices::Devices() {
  // Without these, PlayStation pads do not rumble over Bluetooth.
  SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
  SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
  // The keyboard still works if these fail.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
  SDL_InitSubSystem(SDL_INIT_HAPTIC);
  plug_in_all();
  accept_text(false);
}

void Devices::plug_in_all() {
  for (int device = 0; device < SDL_NumJoysticks(); ++device) plug_in(device);
}

void Devices::treat_as_wheels(const std::vector<std::string>& ids) {
  if (ids == wheel_ids_) return;
  wheel_ids_ = ids;
  joysticks_.clear();
  plug_in_all();
}

void Devices::accept_text(bool is_wanted) {
  if (is_wanted != (SDL_IsTextInputActive() == SDL_TRUE))
    (is_wanted ? SDL_StartTextInput : SDL_StopTextInput)();
}

void Devices::copy_text(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

std::string Devices::clipboard_text() {
  const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
  return text ? text.get() : "";
}

Devices::~Devices() {
  joysticks_.clear();
  SDL_QuitSubSystem(SDL_INIT_HAPTIC | SDL_INIT_GAMECONTROLLER);
}

void Devices::plug_in(int device_index) {
  const SDL_JoystickID instance = SDL_JoystickGetDeviceInstanceID(device_index);
  if (std::ranges::any_of(joysticks_,
                          [&](const auto& open) { return open->instance() == instance; }))
    return;
  const char* name = SDL_JoystickNameForIndex(device_index);
  const std::string model = fmt::format("{} ({:04x}:{:04x})", name == nullptr ? "Controller" : name,
                                        SDL_JoystickGetDeviceVendor(device_index),
                                        SDL_JoystickGetDeviceProduct(device_index));
  std::string id = model;
  for (int twin = 2;
       std::ranges::any_of(joysticks_, [&](const auto& open) { return open->state.id == id; });
       ++twin)
    id = fmt::format("{} {}", model, twin);
  const bool is_wheel = std::ranges::count(wheel_ids_, id) > 0;
  if (auto joystick = Joystick::open(device_index, id, is_wheel))
    joysticks_.push_back(std::move(joystick));
}

void Devices::take(const SDL_Event& event, float pixels_per_point) {
  input::Pointer& pointer = state_.pointer;
  switch (event.type) {
    case SDL_QUIT: closed_ = true; break;
    case SDL_WINDOWEVENT:
      state_.focus_lost |= event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
      break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (event.key.repeat != 0) break;
      if (is_paste(event.key))
        (SDL_IsTextInputActive() == SDL_TRUE ? state_.typed : state_.pasted) += clipboard_text();
      state_.keys_held[event.key.keysym.scancode] = event.type == SDL_KEYDOWN;
      if (event.type == SDL_KEYDOWN) state_.keys_pressed.set(event.key.keysym.scancode);
      break;
    case SDL_TEXTINPUT: state_.typed += static_cast<const char*>(event.text.text); break;
    case SDL_DROPTEXT:
      state_.pasted.append(event.drop.file).append("\n");
      SDL_free(event.drop.file);
      break;
    case SDL_DROPFILE:
      state_.dropped.emplace_back(event.drop.file);
      SDL_free(event.drop.file);
      break;
    case SDL_MOUSEMOTION:
      pointer.place = glm::vec2(event.motion.x, event.motion.y) * pixels_per_point;
      pointer.moved = true;
      break;
    case SDL_MOUSEBUTTONDOWN:
      pointer.clicked |= event.button.button == SDL_BUTTON_LEFT;
      pointer.right_clicked |= event.button.button == SDL_BUTTON_RIGHT;
      if (event.button.button != SDL_BUTTON_LEFT) break;
      pointer.held = true;
      pointer.pressed_at = glm::vec2(event.button.x, event.button.y) * pixels_per_point;
      break;
    case SDL_MOUSEBUTTONUP: pointer.held &= event.button.button != SDL_BUTTON_LEFT; break;
    case SDL_MOUSEWHEEL: pointer.scrolled -= event.wheel.y; break;
    case SDL_JOYDEVICEADDED: plug_in(event.jdevice.which); break;
    case SDL_JOYDEVICEREMOVED:
      std::erase_if(joysticks_,
                    [&](const auto& open) { return open->instance() == event.jdevice.which; });
      break;
    default: break;
  }
}

void Devices::begin_frame() {
  state_ = {.keys_held = state_.keys_held,
            .pointer{.place = state_.pointer.place, .held = state_.pointer.held}};
  for (const auto& joystick : joysticks_) joystick->begin_frame();
}

void Devices::take_events(std::uint32_t first_type, std::uint32_t last_type,
                          float pixels_per_point) {
  for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, first_type, last_type) > 0;) {
    take(event, pixels_per_point);
    for (const auto& joystick : joysticks_) joystick->take(event);
  }
}

const input::DeviceState& Devices::end_frame() {
  for (const auto& joystick : joysticks_) state_.controllers.push_back(joystick->state);
  return state_;
}

void Devices::pump_events() { SDL_PumpEvents(); }

const input::DeviceState& Devices::poll(float pixels_per_point) {
  begin_frame();
  take_events(SDL_FIRSTEVENT, SDL_LASTEVENT, pixels_per_point);
  return end_frame();
}

const input::DeviceState& Devices::poll_controllers() {
  begin_frame();
  if (!joysticks_.empty()) SDL_JoystickUpdate();
  take_events(SDL_JOYAXISMOTION, SDL_JOYBUTTONUP, 1);
  take_events(SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERBUTTONUP, 1);
  return end_frame();
}

void Devices::apply_feedback(std::span<const input::Feedback> feedback) {
  for (const auto& joystick : joysticks_) {
    const auto own = std::ranges::find(feedback, joystick->state.id, &input::Feedback::device);
    joystick->apply_feedback(own == feedback.end() ? input::Feedback() : *own);
  }
}

std::string Devices::key_label(std::size_t key) {
  return SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key)));
}

}  // namespace hairpin::platform
