#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

// The functions that the game imports from a gasm runner, at version 0 of its ABI. The graphics
// are in render/gasm.

#define GASM(module, name) __attribute__((import_module(module), import_name(name)))

namespace hairpin::platform::gasm {

struct KeyEvent {
  std::uint16_t code;
  std::uint8_t is_down, padding;
};
struct Pointer {
  float x, y, frame_x, frame_y, moved_x, moved_y, wheel_x, wheel_y;
  std::uint32_t held, pressed, released, flags;
};
struct Gamepad {
  std::uint32_t flags, button_count, axis_count;
  std::array<float, 32> buttons;
  std::array<float, 16> axes;
};

// A function with a `capacity` returns the length of its result, or -1 if there is none. It copies
// the result only if that fits.
GASM("gasm", "log") void log(const char* text, std::size_t size);
GASM("gasm", "time_ms") double time_ms();
GASM("gasm", "set_title") void set_title(const char* text, std::size_t size);
GASM("gasm", "set_fullscreen") int set_full_screen(int on);
GASM("gasm", "is_fullscreen") int is_full_screen();
GASM("gasm", "audio_config") void configure_audio(int rate_hz, int channels);
GASM("gasm", "audio_push") void push_audio(const float* samples, int frames);
GASM("gasm", "input_mode") void set_input_mode(int flags);
GASM("gasm", "text_input") int typed_text(char* out, int capacity);
GASM("gasm", "key_events") int key_events(char* out, int capacity);
GASM("gasm", "pointer") int read_pointer(Pointer* out, int capacity);
GASM("gasm", "gamepad") int read_gamepad(int slot, Gamepad* out, int capacity);
GASM("gasm", "gamepad_name") int gamepad_name(int slot, char* out, int capacity);
GASM("gasm", "asset_size") int asset_size(const char* name, std::size_t size);
GASM("gasm", "asset_read") int read_asset(const char* name, std::size_t size, char* out, int count);
GASM("gasm", "param") int parameter(const char* name, std::size_t size, char* out, int capacity);
GASM("gasm:gl", "width") int drawable_width();
GASM("gasm:gl", "height") int drawable_height();
GASM("gasm:gl", "frame_shown") int is_frame_shown();
GASM("gasm:storage", "get")
int get_value(const char* key, std::size_t size, char* out, int capacity);
GASM("gasm:storage", "set")
int set_value(const char* key, std::size_t size, const char* bytes, std::size_t count);
GASM("gasm:storage", "delete") int delete_value(const char* key, std::size_t size);
GASM("gasm:storage", "count") int key_count();
GASM("gasm:storage", "key") int key_at(int index, char* out, int capacity);

/// Calls such a function for its length, and then for its result.
[[nodiscard]] std::optional<std::string> result_of(const auto& call, auto... arguments) {
  const int length = call(arguments..., nullptr, 0);
  if (length < 0) return std::nullopt;
  std::string result(length, '\0');
  call(arguments..., result.data(), length);
  return result;
}

}  // namespace hairpin::platform::gasm

#undef GASM
