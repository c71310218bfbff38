#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>

namespace hairpin {

/// A user's own car as a replay carries it: complete, and with no name from the user's disk.
struct PackedCar {
  static constexpr std::size_t largest_model_bytes = 8 << 20;

  /// The handling is given only as a class, so that a forged replay cannot invent any.
  std::string class_name;
  std::string livery;  ///< As the keys of a car file. Empty if its looks were not recorded.
  std::string model;   ///< Empty if it has its class's body.

  friend bool operator==(const PackedCar&, const PackedCar&) = default;
};

/// Packing reads the car's model, so it is left until a replay needs it.
using PackCar = std::function<std::shared_ptr<const PackedCar>()>;

}  // namespace hairpin
