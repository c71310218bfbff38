#pragma once

#include "core/byte_reader.h"
#include "core/clip.h"

namespace hairpin::cmr2 {

/// A WAV member: mono 16-bit PCM behind the plain header.
[[nodiscard]] Clip read_sound(const ByteReader& file);

/// The strings of a .txt member, as UTF-8. An empty line takes no number. The Polish edition
/// has its own code page, which only the end of the member's `name` tells.
[[nodiscard]] std::vector<std::string> read_strings(std::string_view bytes,
                                                    std::string_view name = {});

}  // namespace hairpin::cmr2
