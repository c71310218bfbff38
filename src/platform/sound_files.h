#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/clip.h"

namespace hairpin {

/// A WAV or Ogg Vorbis file, mixed down to mono. Throws an Error that names it.
[[nodiscard]] Clip decode_clip(std::string_view bytes, const std::string& file_name);

/// Where the player's own things are kept: $HAIRPIN_HOME, or the platform's usual place.
[[nodiscard]] std::filesystem::path user_folder();

}  // namespace hairpin
