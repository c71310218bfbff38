#pragma once

#include <string>
#include <string_view>

#include "core/audio_clip.h"

namespace hairpin::platform {

/// Decodes a WAV, Ogg Vorbis, Opus, FLAC or MP3 file to mono. On failure, throws an Error that
/// names the file.
[[nodiscard]] AudioClip decode_clip(std::string_view bytes, const std::string& file_name);

/// Decodes any kind of WAV file, including MS ADPCM. Returns no channels if it is invalid or over
/// 32 MB.
[[nodiscard]] Music decode_music(std::string_view bytes);

}  // namespace hairpin::platform
