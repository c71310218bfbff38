#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/audio_clip.h"

namespace hairpin::platform {

/// Decodes a WAV, Ogg Vorbis, Opus, FLAC or MP3 file to mono. On failure, throws an Error that
/// names the file.
[[nodiscard]] AudioClip decode_clip(std::string_view bytes, const std::string& file_name);

/// Decodes the part of a recording between two times. It is shorter if the recording ends first.
using PartDecoder = std::function<AudioClip(double from_s, double to_s)>;

/// Opens a mono Ogg Opus file, and borrows its bytes. On failure, throws an Error that names it.
[[nodiscard]] PartDecoder open_recording(std::string_view bytes, const std::string& file_name);

/// Decodes any kind of WAV file, including MS ADPCM. Returns no channels if it is invalid or over
/// 32 MB.
[[nodiscard]] Music decode_music(std::string_view bytes);

}  // namespace hairpin::platform
