#include "sim/vehicle/vehicle.h"

namespace hairpin {

void drive(const CarStep& step, Controls /*controls*/) {
  step.car.body.position += in_one_step(step.car.body.velocity);
}

void freewheel(const CarStep& /*step*/, Controls /*controls*/) {}

void place_car(const Stage& /*stage*/, const CarSpec& spec, Vec3 position, Angle heading,
               CarState& car) {
  car.body = {position + world_up * spec.half_size_m.y, Orientation::facing(heading)};
}

}  // namespace hairpin
