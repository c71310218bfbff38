#pragma once

#include <tuple>

#include "content/car/simulation/simulation_spec.h"

namespace hairpin::sim {

class HandlingModel;

struct SimulationState {
  Fixed revs;

  static auto fields(auto& self) { return std::tie(self.revs); }
};

[[nodiscard]] const HandlingModel& model_of(const content::SimulationSpec& spec);
[[nodiscard]] const HandlingModel& model_of(const SimulationState& state);

}  // namespace hairpin::sim
