#pragma once

#include "core/model.h"
#include "sources/nfspu/track_files.h"

namespace hairpin::nfspu {

/// A car or a showroom at its finest level, in its plain body style and without its paint.
[[nodiscard]] Assembly assemble_car(const ModelFile& file);

}  // namespace hairpin::nfspu
