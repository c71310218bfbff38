#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>

namespace hairpin::content {

/// A user's car as it is embedded in a replay. It is self-contained, and holds no path or file
/// name.
struct PackedCar {
  static constexpr std::size_t max_model_bytes = 8 << 20;

  /// The handling is given only as a class and a car file's modifications, so that a forged replay
  /// cannot invent any other.
  std::string class_name;
  /// It has the keys of a car file. It is empty if the livery was not recorded.
  std::string livery;
  /// It holds the car's model or its livery's picture, and is empty if it has neither.
  std::string model;
  /// It has the keys of a car file that change the simulation's car, or is empty if there are none.
  std::string modifications;

  friend bool operator==(const PackedCar&, const PackedCar&) = default;
};

/// Packing reads the car's model, so it is deferred until a replay needs it.
using PackCar = std::function<std::shared_ptr<const PackedCar>()>;

}  // namespace hairpin::content
