#pragma once

#include "core/audio_clip.h"
#include "core/io/byte_reader.h"
#include "gfx/image.h"

namespace hairpin::formats::cmr2 {

/// Reads a DDS (DXT5 or DXT1) or TGA image. The format is detected from the content.
[[nodiscard]] gfx::Image read_texture(const ByteReader& file);

/// Reads a WAV member, which is mono 16-bit PCM after a standard header.
[[nodiscard]] AudioClip read_sound(const ByteReader& file);

/// Returns the strings of a .txt member in UTF-8, without empty lines. The Polish edition has its
/// own code page, which can only be detected from the end of the member's `name`.
[[nodiscard]] std::vector<std::string> read_strings(std::string_view bytes,
                                                    std::string_view name = {});

}  // namespace hairpin::formats::cmr2
