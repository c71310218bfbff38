#include "input/force_feedback.h"

#include <algorithm>

#include "core/math/floats.h"
#include "sim/vehicle/handling_model.h"

namespace hairpin::input {
namespace {

/// The self-aligning torque peaks at this slip angle, and reaches full strength at this speed.
constexpr float peak_slip_rad = 0.35F;
constexpr float full_force_m_per_s = 15;
constexpr float max_aligning_force = 0.6F;
constexpr float force_per_travel_m = 1.5F;
constexpr float jolt_decay = 0.6F;

}  // namespace

void ForceFeedback::follow(const sim::CarState& car, int index, const content::Events& events) {
  const Axes axes = car.body.orientation.axes();
  jolt_ *= -jolt_decay;
  for (const content::Event& event : events) {
    const bool felt = event.kind == content::Event::Kind::hit ||
                      event.kind == content::Event::Kind::roll ||
                      event.kind == content::Event::Kind::landing ||
                      event.kind == content::Event::Kind::knock_over;
    if (event.car != index || !felt) continue;
    const float side = axes.to_local(event.position - car.body.position).x > 0_fx ? -1 : 1;
    jolt_ = side * std::max(std::abs(jolt_), 0.3F + 0.7F * to_float(event.strength));
  }

  const sim::VehicleOutput vehicle = sim::vehicle_output(car);
  const sim::WheelOutput& left = vehicle.wheels[0];
  const sim::WheelOutput& right = vehicle.wheels[1];
  // Braking transfers load to the front wheels. In the air they have none.
  const float load = ((left.touching ? 0.5F : 0) + (right.touching ? 0.5F : 0)) *
                     (0.8F + 0.2F * to_float(vehicle.brake));
  const Vec3 velocity = axes.to_local(car.body.velocity);
  const float pace = std::clamp(-to_float(velocity.z) / full_force_m_per_s, 0.0F, 1.0F);
  const float slip_rad = to_radians(vehicle.wheel_angle - heading_of(flat(velocity)));
  const float aligning = std::clamp(slip_rad / peak_slip_rad, -1.0F, 1.0F) * max_aligning_force;
  const float bumps = to_float(left.travel_m - right.travel_m);
  const float rough = left.surface <= content::Surface::grippy_tarmac ? 0 : 0.1F;
  now_ = {.force = std::clamp((aligning + bumps * force_per_travel_m) * load * pace + jolt_, -1.0F,
                              1.0F),
          .spring = 0.25F * load * pace,
          .damper = load * std::lerp(0.5F, 0.1F, pace),
          .heavy_rumble = std::abs(jolt_) < 0.05F ? 0 : std::abs(jolt_),
          .light_rumble =
              load * std::min(rough * pace + to_float(vehicle.wheels[2].slip_m_per_s) / 40, 0.5F)};
}

Feedback ForceFeedback::feedback(const std::string& device, float force, float rumble) const {
  return {device,
          now_.force * force,
          now_.spring * std::abs(force),
          now_.damper * std::abs(force),
          now_.heavy_rumble * rumble,
          now_.light_rumble * rumble};
}

}  // namespace hairpin::input
