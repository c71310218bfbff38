#include "sim/crash/crash.h"

namespace hairpin {

void tumble(const CarStep& step) { step.car.crash.loose = false; }
void collide_cars(const CarStep& /*first*/, const CarStep& /*second*/) {}
void collide_with_stage(const CarStep& /*step*/) {}
void take_landing(const CarStep& /*step*/, Vec3 /*point*/, Fixed /*speed_m_per_s*/) {}

}  // namespace hairpin
