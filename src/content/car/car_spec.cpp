#include "content/car/car_spec.h"

#include "core/io/toml_value.h"

namespace hairpin::content {

EngineRange CarSpec::engine_range() const {
  return std::visit(
      [](const auto& model) {
        return EngineRange{model.top_gear, model.idle_revs, model.max_revs, model.limiter_rpm()};
      },
      handling);
}

VehicleLimits CarSpec::limits(const CarSetup& setup, Fixed wetness) const {
  return std::visit([&](const auto& model) { return model.limits(*this, setup, wetness); },
                    handling);
}

Fixed CarSpec::acceleration_m_per_s2() const {
  return std::visit([&](const auto& model) { return model.acceleration_m_per_s2(*this); },
                    handling);
}

Fixed CarSpec::indicated_top_speed_m_per_s() const {
  return std::visit([](const auto& model) { return model.indicated_top_speed_m_per_s(); },
                    handling);
}

void CarSpec::boost_engine() {
  std::visit([](auto& model) { model.boost_engine(); }, handling);
}

CarSpec car_class(std::string_view name) {
  const TomlValue table = TomlValue::from_asset("classes.toml")[name];
  return {
      .half_size_m =
          Vec3{table["width_m"].fixed(), table["height_m"].fixed(), table["length_m"].fixed()} / 2,
      .mass_kg = table["mass_kg"].fixed(),
      .front_drive_fraction = table["front_drive_share"].fixed(),
      .handling = ClassicSpec{table["torque"].fixed(), table["limiter"].fixed()},
      .turbo = table["turbo"].boolean()};
}

std::vector<std::string> car_class_names() { return TomlValue::from_asset("classes.toml").keys(); }

}  // namespace hairpin::content
