#pragma once

#include "content/car/car.h"
#include "core/io/toml_value.h"
#include "formats/gltf/gltf_file.h"

// Returns whether a TOML file describes a car. docs/modding/cars.md gives the format.
namespace hairpin::importer {

[[nodiscard]] bool is_car_file(const TomlValue& file);

/// Loads a car, or throws an Error with the file and the line. Its model or picture is read through
/// `beside` when its visuals are first needed. If that fails, it warns and does without.
[[nodiscard]] content::Car load_car_file(const TomlValue& file, const formats::ReadBeside& beside,
                                         const LogSink& warn);

/// Loads a car that is embedded in a replay. It reads no file, whatever the livery says.
[[nodiscard]] content::Car load_packed_car(std::shared_ptr<const content::PackedCar> packed,
                                           const LogSink& warn);

/// Returns the picture to paint a livery on, which shows the car's pattern and lettering. Throws an
/// Error if the car is from another game.
[[nodiscard]] gfx::Image livery_template_of(const content::Car& car);

}  // namespace hairpin::importer
