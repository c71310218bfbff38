#pragma once

#include <filesystem>

#include "core/byte_reader.h"
#include "core/model.h"

namespace hairpin::cmr2 {

/// Any one model file, which was read from `path`, with whatever textures of its lie beside it.
[[nodiscard]] Assembly assemble_model(const ByteReader& file, const std::filesystem::path& path);

}  // namespace hairpin::cmr2
