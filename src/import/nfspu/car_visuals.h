#pragma once

#include "content/visuals/car_visuals.h"
#include "import/nfspu/side_files.h"
#include "import/nfspu/track_files.h"

namespace hairpin::importer::nfspu {

/// Imports the car `name` in its first body style, and in paint number `paint`. `files` is the
/// folder of its model. Throws an Error if the model is nothing like a car.
[[nodiscard]] content::CarVisuals import_car_visuals(const ModelFile& file, const SideFiles& files,
                                                     const std::string& name, std::size_t paint);

}  // namespace hairpin::importer::nfspu
