#pragma once

#include <functional>
#include <string>

#include "core/files.h"
#include "core/model.h"

namespace hairpin {

/// Gives the bytes of a file by its name as another file has it, or throws an Error.
using ReadBeside = std::function<std::string(const std::string& name)>;

/// The default scene of a .glb or .gltf file, in its default pose. Meshes are in the scene's space.
/// A name is the path of a node and its mesh, such as "/car/wheel/tyre". No file is read except
/// through `beside`. Throws an Error that names it.
[[nodiscard]] Assembly read_gltf(const std::string& name, const ReadBeside& beside);

}  // namespace hairpin
