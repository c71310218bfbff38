#pragma once

#include "gfx/model.h"
#include "import/nfspu/track_files.h"

namespace hairpin::importer::nfspu {

/// Imports a car or a showroom at its finest level of detail, in its base body style and unpainted.
[[nodiscard]] gfx::Assembly assemble_car(const ModelFile& file);

}  // namespace hairpin::importer::nfspu
