#pragma once

#include <string>
#include <string_view>

#include "core/clip.h"

namespace hairpin {

/// A WAV, Ogg Vorbis, Opus, FLAC or MP3 file, mixed down to mono. Throws an Error that names it.
[[nodiscard]] Clip decode_clip(std::string_view bytes, const std::string& file_name);

/// A WAV file of any kind, MS ADPCM too. None if it is not one, or is larger than 32 MB.
[[nodiscard]] Music decode_music(std::string_view bytes);

}  // namespace hairpin
