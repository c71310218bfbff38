#include "sim/vehicle/handling_model.h"

namespace hairpin::sim {

const HandlingModel& model_of(const content::SimulationSpec& /*spec*/) {
  return model_of(ClassicState());
}
const HandlingModel& model_of(const SimulationState& /*state*/) { return model_of(ClassicState()); }

}  // namespace hairpin::sim
