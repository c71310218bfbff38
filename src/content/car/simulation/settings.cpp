#include <array>
#include <string_view>

#include "content/car/car_spec.h"

namespace hairpin::content {
namespace {

/// A setting's standard value, and how far each end of its slider is from that.
struct SettingRange {
  Fixed standard, spread;
};

/// Returns the rate of one spring that gives an axle's share of the mass a ride frequency.
Fixed spring_n_per_mm(Fixed axle_kg, Fixed frequency_hz) {
  constexpr Fixed two_pi = 6.2832_fx;
  return axle_kg / 2000 * square(two_pi * frequency_hz);
}

SettingRange range_of(const CarSpec& car, const SimulationSpec& spec, Tyre tyre, Setting setting) {
  const bool tarmac = is_for_tarmac(tyre);
  const Fixed sprung_kg = car.mass_kg - spec.unsprung_kg * 4;
  // A car with less travel needs stiffer springs.
  const Fixed frequency_hz = (tarmac ? 2.1_fx : 1.7_fx) + (0.28_fx - spec.travel_m) * 2;
  const Fixed front_n_per_mm =
      spring_n_per_mm(sprung_kg * spec.front_weight_fraction, frequency_hz);
  const Fixed rear_n_per_mm =
      spring_n_per_mm(sprung_kg * (1_fx - spec.front_weight_fraction), frequency_hz);
  const Fixed bars_n_per_mm = (front_n_per_mm + rear_n_per_mm) * (tarmac ? 0.42_fx : 0.34_fx);
  // The stiffer bar goes on the axle that is not driven, to keep the driven wheels loaded.
  const Fixed front_bar_share = lerp(0.7_fx, 0.25_fx, car.front_drive_fraction);
  const auto within = [](Fixed standard, Fixed fraction) {
    return SettingRange{standard, standard * fraction};
  };
  switch (setting) {
    case Setting::front_springs: return within(front_n_per_mm, 0.4_fx);
    case Setting::rear_springs: return within(rear_n_per_mm, 0.4_fx);
    case Setting::bump_damping:
    case Setting::rebound_damping: return within(sprung_kg * frequency_hz * 1.75_fx, 0.6_fx);
    case Setting::ride_height: return {tarmac ? 120_fx : 180_fx, 40_fx};
    case Setting::front_bar: return within(bars_n_per_mm * front_bar_share, 1_fx);
    case Setting::rear_bar: return within(bars_n_per_mm * (1_fx - front_bar_share), 1_fx);
    case Setting::front_differential: return within(tarmac ? 30_fx : 40_fx, 1_fx);
    case Setting::centre_differential: return within(50_fx, 1_fx);
    case Setting::rear_differential: return within(tarmac ? 40_fx : 50_fx, 1_fx);
    case Setting::torque_split: return {car.front_drive_fraction * 100, 15_fx};
    case Setting::top_speed: return within(spec.indicated_top_speed_m_per_s() * 3.6_fx, 0.15_fx);
    case Setting::brake_bias:
      return {spec.front_weight_fraction * 100 + (tarmac ? 25_fx : 12_fx), 15_fx};
    case Setting::brake_pressure: return {tarmac ? 100_fx : 75_fx, 35_fx};
  }
  return {};
}

}  // namespace

Fixed SimulationSpec::value_of(const CarSpec& car, const CarSetup& setup, Setting setting) const {
  const auto [standard, spread] = range_of(car, *this, setup.tyre, setting);
  return setup.settings[index_of(setting)].interpolate(standard - spread, standard + spread);
}

std::string_view unit_of(Setting setting) {
  constexpr std::array<std::string_view, count_of<Setting>> units{
      "N/mm", "N/mm", "N·s/m", "N·s/m", "mm", "N/mm", "N/mm", "%", "%", "%", "%", "km/h", "%", "%"};
  return units[index_of(setting)];
}

bool has_setting(const CarSpec& car, Setting setting) {
  switch (setting) {
    case Setting::front_differential: return car.front_drive_fraction > 0_fx;
    case Setting::rear_differential: return car.front_drive_fraction < 1_fx;
    case Setting::centre_differential:
    case Setting::torque_split: return car.four_wheel_drive();
    default: return true;
  }
}

}  // namespace hairpin::content
