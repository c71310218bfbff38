#pragma once

#include "gfx/model.h"
#include "import/nfspu/side_files.h"
#include "import/nfspu/track_files.h"

namespace hairpin::importer::nfspu {

/// Imports a car or a showroom for previews and export, at its finest level of detail. `files` is
/// its folder, and `name` is its file's name without the extension.
[[nodiscard]] gfx::Assembly assemble_car(const ModelFile& file, const SideFiles& files,
                                         const std::string& name);

}  // namespace hairpin::importer::nfspu
