#pragma once

#include <functional>
#include <string>

#include "core/io/files.h"
#include "gfx/model.h"

namespace hairpin::formats {

/// Returns the bytes of a file that another file refers to by a relative name, or throws an Error.
using ReadBeside = std::function<std::string(const std::string& name)>;

/// Reads the default scene of a .glb or .gltf file, in its default pose. Meshes are in the scene's
/// space, and are named by the path of their node and mesh, such as "/car/wheel/tyre". Every file
/// is read through `beside`. Throws an Error that names the file.
[[nodiscard]] gfx::Assembly read_gltf(const std::string& name, const ReadBeside& beside);

}  // namespace hairpin::formats
