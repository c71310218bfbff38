#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "gfx/image.h"
#include "gfx/model.h"

namespace hairpin::exporter {

[[nodiscard]] std::string encode_png(const gfx::Image& image);

/// Encodes a 16-bit stereo WAV file at the game's output rate.
[[nodiscard]] std::string encode_wav(std::span<const std::int16_t> samples);

/// Encodes a binary glTF file with its textures. Instances of a model share one mesh.
[[nodiscard]] std::string encode_glb(const gfx::Assembly& assembly);

}  // namespace hairpin::exporter
