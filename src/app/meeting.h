#pragma once

#include <functional>
#include <vector>

#include "app/options.h"
#include "game/race.h"
#include "sources/library.h"

namespace hairpin {

/// The stage, the cars and the race that the options ask for. Car 0 is the user's.
struct Meeting {
  /// `person` drives car 0 unless the options name a driver. With neither, the autopilot does.
  explicit Meeting(const Options& options, std::function<Controls()> person = {});

  Library library;
  Stage stage;
  std::vector<Car> cars;
  Race race;
};

}  // namespace hairpin
