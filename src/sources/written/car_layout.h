#pragma once

#include <string>

#include "formats/gltf_file.h"

namespace hairpin {

/// Reads a glTF model as a car: without the floor that it stands on, and with its nose towards +z.
/// The parts that can turn with the four wheels are named "wheel", and the rest "body". Throws an
/// Error with its measured size if it does not lie as a car does.
[[nodiscard]] Assembly read_car_model(const std::string& name, const ReadBeside& beside);

}  // namespace hairpin
