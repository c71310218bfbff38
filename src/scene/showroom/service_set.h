#pragma once

#include "gfx/mesh_builder.h"

// The service area's structure. Its origin is on the floor behind the car, and it faces +z.

namespace hairpin::scene {

/// Builds the lorry, the awning in front of it, and the tyres, tools and benches under that.
[[nodiscard]] gfx::Model build_service_set();

/// Adds a wheel whose axis is y, and whose spokes are on top.
void add_spare_wheel(gfx::MeshBuilder& mesh);

}  // namespace hairpin::scene
