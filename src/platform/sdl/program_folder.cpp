#include "platform/sdl/program_folder.h"

#include <SDL.h>

#include <memory>

namespace hairpin::platform {

std::filesystem::path program_folder() {
  const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetBasePath(), SDL_free);
  return folder ? folder.get() : "";
}

}  // namespace hairpin::platform
