#pragma once

#include <string>
#include <string_view>

#include "core/clip.h"

namespace hairpin {

/// A WAV or Ogg Vorbis file, mixed down to mono. Throws an Error that names it.
[[nodiscard]] Clip decode_clip(std::string_view bytes, const std::string& file_name);

}  // namespace hairpin
