#pragma once

#include <string>

#include "content/car/car.h"

// Records and medals are kept by the class of the car. Another game's car is a class of its own,
// which is named by its id.
namespace hairpin::game {

[[nodiscard]] std::string record_class_of(const content::Car& car);
/// `packed` is the car that a replay holds, if any. Without it, a car file's class is not known,
/// and its id is returned.
[[nodiscard]] std::string record_class_of(const std::string& car_id,
                                          const content::PackedCar* packed = nullptr);

}  // namespace hairpin::game
