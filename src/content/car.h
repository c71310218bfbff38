#pragma once

#include <functional>
#include <memory>
#include <string>

#include "content/car_spec.h"
#include "content/packed_car.h"

namespace hairpin {

struct CarLook;
struct EngineSounds;
struct SoundPack;

/// A car that can be chosen.
struct Car {
  std::string id;
  std::string name;
  CarSpec spec;
  /// Builds its looks, which a headless run never asks for.
  std::function<std::shared_ptr<const CarLook>()> make_look;
  /// The same in another team's paint, numbered from 0, if it can be repainted.
  std::function<std::shared_ptr<const CarLook>(std::size_t team)> make_repainted_look;
  std::function<std::shared_ptr<const EngineSounds>()> make_engine_sounds;
  std::function<std::shared_ptr<const SoundPack>()> sounds;  ///< If it brings any.
  /// Of assets/cars, for one of ours or a car file. A car of another game has none.
  std::string class_name;
  PackCar pack;  ///< Only a car file has this.
};

}  // namespace hairpin
