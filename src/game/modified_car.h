#pragma once

#include <cstdint>

#include "content/car/car.h"
#include "core/hash.h"

// A car file that changes its class's physical data sets records only against itself.
namespace hairpin::game {

/// Identifies a car's class and modifications. It is 0 if there are none that the model uses.
[[nodiscard]] inline std::uint64_t modified_car_hash(content::Handling handling,
                                                     const content::PackedCar* car) {
  if (handling == content::Handling::classic || car == nullptr || car->modifications.empty())
    return 0;
  return hash_text(car->class_name + '\n' + car->modifications);
}

[[nodiscard]] inline std::uint64_t modified_car_hash(content::Handling handling,
                                                     const content::Car& car) {
  return car.modifications.any() ? modified_car_hash(handling, car.pack().get()) : 0;
}

}  // namespace hairpin::game
