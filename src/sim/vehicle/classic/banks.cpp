#include "sim/vehicle/classic/banks.h"

#include <algorithm>

#include "content/car/classic/classic_surface.h"
#include "sim/damage/damage_model.h"

namespace hairpin::sim {
namespace {

constexpr Fixed cos_13_degrees = 0.9744_fx;
constexpr Fixed cos_24_degrees = 0.9135_fx;
/// The suspension takes a rise of this much in one step without a blow.
constexpr Fixed absorbed_rise_m = 0.1_fx;
/// A wheel's blow takes this much of the car's speed for each m/s beyond `absorbed_blow_m_per_s`.
constexpr Fixed speed_lost_per_blow = 0.8_fx;
/// A blow is concentrated on one wheel, so it does the damage of a faster impact on the body.
constexpr Fixed blow_damage_scale = 1.3_fx;

}  // namespace

Fixed bank_steepness(Vec3 normal) { return 1_fx - ramp(cos_24_degrees, cos_13_degrees, normal.y); }

void drive_on_banks(const ClassicStep& step, const WheelContacts& contacts) {
  Body& body = step.car.body;
  const Fixed speed_m_per_s = length(flat(body.velocity));
  if (speed_m_per_s == 0_fx) return;
  Fixed lost_m_per_s;
  for (int index = 0; index < wheel_count; ++index) {
    const ClassicWheel& wheel = step.vehicle.wheels[index];
    if (wheel.triangle == content::no_triangle) continue;
    const Fixed clearance_m = contacts.clearance_m(index, body.position.y);
    if (clearance_m > touching_range_m) continue;
    const Vec3 normal =
        step.stage.ground.normal_of({contacts.ground_m[index], wheel.surface, wheel.triangle});
    const Fixed steepness = bank_steepness(normal);
    if (steepness == 0_fx) continue;
    // A low step has a steep face too, so the blow is limited by how far the ground has risen.
    const Fixed rise_m = -clearance_m - absorbed_rise_m;
    const Fixed blow_m_per_s =
        std::min(-dot(body.velocity, normal), rise_m * content::classic_steps_per_second);
    const Fixed drag = content::classic_surface(wheel.surface).bank_drag;
    lost_m_per_s +=
        steepness * (speed_m_per_s * drag * wheel_slowing_per_drag +
                     std::max(blow_m_per_s - absorbed_blow_m_per_s, 0_fx) * speed_lost_per_blow);
    apply_bank_damage(step, body.position + contacts.arms[index], normal, wheel.surface,
                      blow_m_per_s);
  }
  body.velocity -= body.velocity * std::min(lost_m_per_s / speed_m_per_s, 1_fx);
}

void apply_bank_damage(const CarStep& step, Vec3 point, Vec3 normal, content::Surface surface,
                       Fixed m_per_s) {
  const Fixed scale =
      blow_damage_scale * bank_steepness(normal) * content::classic_surface(surface).hardness;
  apply_impact_damage(step, {point, normal, m_per_s * scale, {}, content::Event::Kind::roll});
}

}  // namespace hairpin::sim
