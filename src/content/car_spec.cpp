#include "content/car_spec.h"

#include <array>

#include "content/table.h"

namespace hairpin {
namespace {

struct GearSet {
  std::array<Fixed, top_gear> ratios;
  Fixed added_torque;
};

constexpr std::array gear_sets{
    GearSet{{3.76_fx, 2.89_fx, 2.38_fx, 2.08_fx, 1.88_fx, 1.73_fx}, 0.015_fx},
    GearSet{{3.67_fx, 2.75_fx, 2.21_fx, 1.90_fx, 1.68_fx, 1.51_fx}, 0.0075_fx},
    GearSet{{3.58_fx, 2.63_fx, 2.07_fx, 1.74_fx, 1.52_fx, 1.34_fx}, 0_fx},
    GearSet{{3.50_fx, 2.52_fx, 1.95_fx, 1.61_fx, 1.39_fx, 1.20_fx}, -0.0075_fx},
    GearSet{{3.42_fx, 2.42_fx, 1.84_fx, 1.50_fx, 1.28_fx, 1.09_fx}, -0.015_fx}};

constexpr Fixed m_per_s_per_engine_unit = 6.25_fx;
constexpr Fixed newtons_per_torque_unit = 15'900_fx;
constexpr int squared_revs_per_lost_torque = 500;

Fixed gear_ratio(Gearing gearing, int gear) {
  return gear_sets[index_of(gearing)].ratios[gear - 1];
}

}  // namespace

Fixed CarSpec::geared_m_per_s(Gearing gearing, int gear) const {
  return mul_div(limiter, m_per_s_per_engine_unit, gear_ratio(gearing, gear));
}

Fixed CarSpec::gross_torque(Gearing gearing) const {
  return torque + gear_sets[index_of(gearing)].added_torque;
}

Fixed CarSpec::lost_torque(Fixed revs) const {
  return square(revs * limiter) / squared_revs_per_lost_torque;
}

Fixed CarSpec::thrust_m_per_s2(Gearing gearing, int gear, Fixed net_torque) const {
  // A car with one driven axle loses less on the way to it.
  if (front_drive_share == 0_fx || front_drive_share == 1_fx) net_torque *= 1.1_fx;
  return mul_div(net_torque * gear_ratio(gearing, gear), newtons_per_torque_unit, mass_kg);
}

CarSpec car_class(std::string_view name) {
  const Table table = Table::from_asset("classes.toml")[name];
  return {
      .half_size_m =
          Vec3{table["width_m"].fixed(), table["height_m"].fixed(), table["length_m"].fixed()} / 2,
      .mass_kg = table["mass_kg"].fixed(),
      .front_drive_share = table["front_drive_share"].fixed(),
      .torque = table["torque"].fixed(),
      .limiter = table["limiter"].fixed(),
      .turbo = table["turbo"].boolean()};
}

std::vector<std::string> car_class_names() { return Table::from_asset("classes.toml").keys(); }

}  // namespace hairpin
