#include "input/force_feedback.h"

#include <algorithm>
#include <cmath>

#include "core/math/floats.h"
#include "input/force_filter.h"
#include "sim/vehicle/handling_model.h"

namespace hairpin::input {
namespace {

constexpr float full_force_m_per_s = 15;

/// Returns the speed as a fraction of that at which the effects reach their full strength.
float pace_of(Vec3 local_velocity) {
  return std::clamp(-to_float(local_velocity.z) / full_force_m_per_s, 0.0F, 1.0F);
}

/// Braking transfers load to the front wheels. In the air they have none.
float front_load_of(const sim::VehicleOutput& vehicle) {
  return ((vehicle.wheels[0].touching ? 0.5F : 0) + (vehicle.wheels[1].touching ? 0.5F : 0)) *
         (0.8F + 0.2F * to_float(vehicle.brake));
}

/// The classic car has no steering rack, so its force is estimated from the front slip angle.
WheelForce classic_force(const sim::VehicleOutput& vehicle, Vec3 velocity, float jolt) {
  constexpr float peak_slip_rad = 0.35F, max_aligning_force = 0.6F, force_per_travel_m = 1.5F;
  const float load = front_load_of(vehicle);
  const float pace = pace_of(velocity);
  const float slip_rad = to_radians(vehicle.wheel_angle - heading_of(flat(velocity)));
  const float aligning = std::clamp(slip_rad / peak_slip_rad, -1.0F, 1.0F) * max_aligning_force;
  const float bumps = to_float(vehicle.wheels[0].travel_m - vehicle.wheels[1].travel_m);
  return {.force = (aligning + bumps * force_per_travel_m) * load * pace + jolt,
          .spring = 0.25F * load * pace,
          .damper = load * std::lerp(0.5F, 0.1F, pace)};
}

/// The damper stands for the tyres' scrub at rest, and keeps a released wheel from oscillating.
WheelForce rack_force(const sim::VehicleOutput& vehicle, Vec3 velocity, float jolt) {
  constexpr float rolling_m_per_s = 6;
  const float rolling = std::min(to_float(length(velocity)) / rolling_m_per_s, 1.0F);
  return {
      .force = -to_float(vehicle.steering_torque_n_m) / ForceFeedback::full_torque_n_m + jolt / 2,
      .damper = std::lerp(0.7F, 0.1F, rolling)};
}

float road_rumble(const sim::VehicleOutput& vehicle, Vec3 velocity, bool is_classic) {
  const auto& wheels = vehicle.wheels;
  float rough = wheels[0].surface <= content::Surface::grippy_tarmac ? 0 : 0.1F;
  if (std::ranges::any_of(wheels, &sim::WheelOutput::punctured)) rough += 0.25F;
  // A simulation car's wheels lock and spin one by one.
  const sim::WheelOutput& sliding =
      is_classic ? wheels[2] : *std::ranges::max_element(wheels, {}, [](const auto& wheel) {
        return wheel.touching ? wheel.slip_m_per_s : 0_fx;
      });
  return front_load_of(vehicle) *
         std::min(rough * pace_of(velocity) + to_float(sliding.slip_m_per_s) / 40, 0.5F);
}

}  // namespace

void ForceFeedback::follow_impacts(const sim::CarState& car, int index,
                                   const content::Events& events) {
  constexpr float decay = 0.6F, decay_time_s = 0.04F;
  jolt_ *= -std::pow(decay, now_.step_s / decay_time_s);
  for (const content::Event& event : events) {
    const bool felt = event.kind == content::Event::Kind::hit ||
                      event.kind == content::Event::Kind::roll ||
                      event.kind == content::Event::Kind::landing ||
                      event.kind == content::Event::Kind::knock_over;
    if (event.car != index || !felt) continue;
    const Vec3 place = car.body.orientation.axes().to_local(event.position - car.body.position);
    const float side = place.x > 0_fx ? -1 : 1;
    jolt_ = side * std::max(std::abs(jolt_), 0.3F + 0.7F * to_float(event.strength));
  }
}

void ForceFeedback::follow(content::Handling handling, const sim::CarState& car, int index,
                           const content::Events& events) {
  std::vector<float>& earlier = now_.earlier_forces;
  if (earlier.size() == Feedback::max_earlier_forces) earlier.erase(earlier.begin());
  earlier.push_back(now_.force);
  ++now_.step;
  now_.step_s = content::time_step_of(handling).seconds();
  follow_impacts(car, index, events);

  const bool is_classic = handling == content::Handling::classic;
  const sim::VehicleOutput vehicle = sim::vehicle_output(car);
  const Vec3 velocity = car.body.orientation.axes().to_local(car.body.velocity);
  const WheelForce wheel =
      is_classic ? classic_force(vehicle, velocity, jolt_) : rack_force(vehicle, velocity, jolt_);
  now_.force = std::clamp(wheel.force, -1.0F, 1.0F);
  now_.spring = wheel.spring;
  now_.damper = wheel.damper;
  now_.heavy_rumble = std::abs(jolt_) < 0.05F ? 0 : std::abs(jolt_);
  now_.light_rumble = road_rumble(vehicle, velocity, is_classic);
}

Feedback ForceFeedback::feedback(const std::string& device, const FeedbackOptions& options,
                                 float past_lock_deg) const {
  // The wheel's position is known only once a frame, so a stiffer stop would bounce.
  constexpr float lock_ramp_deg = 20;
  const float to_right = options.reversed ? -options.force : options.force;
  const float scale = options.mirrored ? -to_right : to_right;
  Feedback scaled = now_;
  scaled.device = device;
  scaled.reversed = options.reversed;
  scaled.force *= scale;
  for (float& force : scaled.earlier_forces) force *= scale;
  scaled.lock_depth = std::min(std::abs(past_lock_deg) / lock_ramp_deg, 1.0F);
  scaled.lock_force = past_lock_deg > 0 ? -to_right : to_right;
  scaled.spring *= options.force;
  scaled.damper = std::lerp(now_.damper, 1.0F, scaled.lock_depth) * options.force;
  scaled.heavy_rumble *= options.rumble;
  scaled.light_rumble *= options.rumble;
  return scaled;
}

}  // namespace hairpin::input
