#include "view/car_view.h"

#include <cmath>

namespace hairpin::view {

CarView interpolate(const CarView& before, const CarView& after, float fraction,
                    content::TimeStep time_step) {
  // A recovery teleports the car, so it is not interpolated.
  if (before.recoveries != after.recoveries) return after;

  CarView car = after;
  car.position = glm::mix(before.position, after.position, fraction);
  car.orientation = glm::slerp(before.orientation, after.orientation, fraction);
  car.velocity = glm::mix(before.velocity, after.velocity, fraction);
  for (const auto gauge :
       {&CarView::lean_pitch_rad, &CarView::lean_roll_rad, &CarView::wheel_angle_rad,
        &CarView::steering, &CarView::sun, &CarView::rpm, &CarView::speedometer_km_per_h,
        &CarView::at_m, &CarView::progress, &CarView::fade}) {
    car.*gauge = std::lerp(before.*gauge, after.*gauge, fraction);
  }
  for (std::size_t i = 0; i < car.wheels.size(); ++i) {
    WheelView& wheel = car.wheels[i];
    wheel.travel_m = std::lerp(before.wheels[i].travel_m, wheel.travel_m, fraction);
    // A wheel can turn more than half a turn in a step, so its angle is extrapolated back from its
    // speed.
    wheel.turned_rad -= (1 - fraction) * time_step.seconds() * wheel.speed_m_per_s / wheel_radius_m;
  }
  return car;
}

}  // namespace hairpin::view
