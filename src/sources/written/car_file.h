#pragma once

#include "content/car.h"
#include "content/table.h"
#include "formats/gltf_file.h"

// A car as a TOML file. docs/modding/cars.md describes it.
namespace hairpin {

[[nodiscard]] bool is_car_file(const Table& file);

/// Throws an Error with the file and the line. `beside` reads the model that it names, when its
/// looks are asked for; if that fails `warn` is told, and it has its class's body.
[[nodiscard]] Car load_car_file(const Table& file, const ReadBeside& beside, const Tell& warn);

/// The same for a car that a replay carries. It reads no file, whatever the livery says.
[[nodiscard]] Car load_packed_car(std::shared_ptr<const PackedCar> packed, const Tell& warn);

}  // namespace hairpin
