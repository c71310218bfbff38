#include "platform/sdl/file_manager.h"

#include <SDL.h>
#include <fmt/format.h>

#include <cctype>

#include "core/io/files.h"

namespace hairpin::platform {

bool open_in_file_manager(const std::string& folder) {
  const std::string path = absolute_path(folder).generic_string();
  std::string url = path.starts_with('/') ? "file://" : "file:///";
  for (const char letter : path) {
    const auto byte = static_cast<unsigned char>(letter);
    // Windows would not read escaped bytes as UTF-8, and every system takes them unescaped.
    const bool is_plain = byte >= 0x80 || std::isalnum(byte) != 0 || letter == '/' || letter == ':';
    url += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return SDL_OpenURL(url.c_str()) == 0;
}

}  // namespace hairpin::platform
