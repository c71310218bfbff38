#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace hairpin {

/// Encodes a 16-bit stereo WAV file at the game's output rate.
[[nodiscard]] std::string encode_wav(std::span<const std::int16_t> samples);

}  // namespace hairpin
