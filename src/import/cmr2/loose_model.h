#pragma once

#include <filesystem>

#include "core/io/byte_reader.h"
#include "gfx/model.h"

namespace hairpin::importer::cmr2 {

/// Imports a single model file that was read from `path`, with any of its textures that lie beside
/// it.
[[nodiscard]] gfx::Assembly assemble_model(const ByteReader& file,
                                           const std::filesystem::path& path);

}  // namespace hairpin::importer::cmr2
