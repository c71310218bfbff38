#include "content/car/simulation/simulation_spec.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <tuple>

#include "content/car/car_spec.h"
#include "core/io/toml_value.h"

namespace hairpin::content {
namespace {

constexpr Fixed crew_kg = 160_fx;
constexpr Fixed rpm_per_kw_per_n_m = 9549.3_fx;

EngineSpec read_engine(const TomlValue& table) {
  EngineSpec engine{.idle_rpm = table["idle_rpm"].fixed(),
                    .limiter_rpm = table["limiter_rpm"].fixed(),
                    .unboosted_fraction = table["unboosted"].fixed(),
                    .turbo_lag_s = table["turbo_lag_s"].fixed(),
                    .inertia_kg_m2 = table["engine_inertia_kg_m2"].fixed()};
  std::ranges::transform(table["torque_n_m"].items(engine.torque_n_m.size()),
                         engine.torque_n_m.begin(), &TomlValue::fixed);
  return engine;
}

void set_gears(SimulationSpec& spec, const std::vector<Fixed>& km_per_h) {
  spec.gears_m_per_s = {};
  spec.top_gear = static_cast<int>(std::min(km_per_h.size(), spec.gears_m_per_s.size()));
  for (int gear = 0; gear < spec.top_gear; ++gear)
    spec.gears_m_per_s[gear] = km_per_h[gear] / 3.6_fx;
}

SimulationSpec read_simulation_spec(const TomlValue& table) {
  constexpr Fixed max_revs = 1.08_fx;
  SimulationSpec spec{.wheelbase_m = table["wheelbase_m"].fixed(),
                      .track_m = table["track_m"].fixed(),
                      .front_weight_fraction = table["front_weight"].fixed(),
                      .centre_of_mass_height_m = table["centre_of_mass_m"].fixed(),
                      .wheel_radius_m = table["wheel_radius_m"].fixed(),
                      .unsprung_kg = table["unsprung_kg"].fixed(),
                      .travel_m = table["travel_m"].fixed(),
                      .tyre_grip = table["tyre_grip"].fixed(),
                      .drag_area_m2 = table["drag_area_m2"].fixed(),
                      .downforce_area_m2 = table["downforce_area_m2"].fixed(),
                      .steering_lock = Angle::from_degrees(table["lock_deg"].fixed()),
                      .engine = read_engine(table),
                      .gearbox = table["gearbox"].choice<GearboxKind>(),
                      .max_revs = max_revs};
  spec.idle_revs = spec.engine.idle_rpm / spec.engine.limiter_rpm;
  std::vector<Fixed> km_per_h;
  for (const TomlValue& gear : table["gears_km_per_h"].items()) km_per_h.push_back(gear.fixed());
  set_gears(spec, km_per_h);
  return spec;
}

/// Cars of other games have the data of a class, but not its name.
std::string nearest_class(const CarSpec& classic) {
  const auto difference = [&](const std::string& name) {
    const CarSpec other = car_class(name);
    return std::tuple(abs(other.front_drive_fraction - classic.front_drive_fraction),
                      abs(other.mass_kg - classic.mass_kg),
                      abs(other.acceleration_m_per_s2() - classic.acceleration_m_per_s2()),
                      distance(other.half_size_m, classic.half_size_m));
  };
  return std::ranges::min(car_class_names(), {}, difference);
}

void apply(const CarModifications& modifications, CarSpec& car, SimulationSpec& spec) {
  if (modifications.mass_kg) car.mass_kg = *modifications.mass_kg + crew_kg;
  if (modifications.power_kw) {
    const Fixed scale = *modifications.power_kw / spec.engine.peak_power_kw();
    for (Fixed& torque_n_m : spec.engine.torque_n_m) torque_n_m *= scale;
  }
  if (modifications.drive)
    car.front_drive_fraction = std::array{1_fx, 0_fx, 0.5_fx}[index_of(*modifications.drive)];
  if (!modifications.gears_km_per_h.empty()) set_gears(spec, modifications.gears_km_per_h);
}

}  // namespace

Fixed EngineSpec::torque_at(Fixed rpm) const {
  constexpr int last = std::tuple_size_v<decltype(torque_n_m)> - 1;
  const Fixed place = std::clamp(rpm / limiter_rpm * last, 0_fx, Fixed(last));
  const int index = std::min(place.floor(), last - 1);
  return lerp(torque_n_m[index], torque_n_m[index + 1], place - Fixed(index));
}

Fixed EngineSpec::peak_power_kw() const {
  Fixed peak_kw;
  for (int point = 1; point < std::ssize(torque_n_m); ++point) {
    const Fixed rpm = limiter_rpm / static_cast<int>(torque_n_m.size() - 1) * point;
    peak_kw = std::max(peak_kw, mul_div(torque_n_m[point], rpm, rpm_per_kw_per_n_m));
  }
  return peak_kw;
}

Fixed SimulationSpec::acceleration_m_per_s2(const CarSpec& car) const {
  constexpr Fixed third_gear_m_per_s = 25_fx, efficiency = 0.85_fx;
  return engine.peak_power_kw() * efficiency / third_gear_m_per_s * 1000 / car.mass_kg;
}

void SimulationSpec::boost_engine() {
  for (Fixed& torque_n_m : engine.torque_n_m) torque_n_m *= 2_fx;
  for (Fixed& m_per_s : gears_m_per_s) m_per_s *= 1.3_fx;
}

CarSpec simulation_version(const CarSpec& classic, const CarModifications& modifications) {
  const TomlValue file = TomlValue::from_asset("simulation/classes.toml");
  const TomlValue own = file[nearest_class(classic)];
  const TomlValue table = file[own["period"].text()].overlaid(own);
  CarSpec car = classic;
  car.mass_kg = table["mass_kg"].fixed() + crew_kg;
  car.front_drive_fraction = table["front_drive"].fixed();
  SimulationSpec spec = read_simulation_spec(table);
  apply(modifications, car, spec);
  car.turbo = spec.engine.unboosted_fraction < 1_fx;
  car.handling = spec;
  return car;
}

}  // namespace hairpin::content
