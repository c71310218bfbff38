#include "content/car/car_spec.h"

namespace hairpin::content {

VehicleLimits SimulationSpec::limits(const CarSpec& /*car*/, const CarSetup& setup,
                                     Fixed wetness) const {
  return classic_limits(setup.tyre, wetness);
}

}  // namespace hairpin::content
