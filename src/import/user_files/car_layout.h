#pragma once

#include <optional>
#include <string>

#include "formats/gltf/gltf_file.h"

namespace hairpin::importer {

/// Reads a glTF model as a car, removes any floor under it, and turns its nose towards +z. Parts
/// that turn with the four wheels are named "wheel", and the rest "body". Throws an Error with the
/// model's size if it is not shaped and oriented like a car. `turn_deg` turns it to its left, in
/// place of the turn that its parts' names suggest.
[[nodiscard]] gfx::Assembly read_car_model(const std::string& name,
                                           const formats::ReadBeside& beside,
                                           std::optional<float> turn_deg = {});

}  // namespace hairpin::importer
