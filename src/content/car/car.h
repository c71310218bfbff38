#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "content/car/car_spec.h"
#include "content/car/packed_car.h"

namespace hairpin::content {

struct CarVisuals;
struct EngineSounds;
struct SoundPack;

/// A car that can be chosen.
struct Car {
  std::string id;
  std::string name;
  CarSpec spec;  ///< For the classic model.
  /// Builds the car's model. A headless run never calls this.
  std::function<std::shared_ptr<const CarVisuals>()> make_visuals;
  /// Builds the model in another team's livery, numbered from 0. It is empty if the car cannot be
  /// repainted.
  std::function<std::shared_ptr<const CarVisuals>(std::size_t team)> make_repainted_visuals;
  std::function<std::shared_ptr<const EngineSounds>()> make_engine_sounds;
  std::function<std::shared_ptr<const SoundPack>()> sounds;  ///< It is empty if the car has none.
  /// The class in assets/cars, for a built-in car or a car file. Cars of other games have none.
  std::string class_name;
  PackCar pack;                    ///< Only a car file has this.
  CarModifications modifications;  ///< Only a car file has any, and only the simulation uses them.
  /// The car's own physical data for the simulation model. Without it, that of its class is used.
  std::optional<CarSpec> simulation;

  [[nodiscard]] CarSpec spec_for(Handling handling) const {
    if (handling == Handling::classic) return spec;
    return simulation ? *simulation : simulation_version(spec, modifications);
  }
};

}  // namespace hairpin::content
