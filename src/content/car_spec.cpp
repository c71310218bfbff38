#include "content/car_spec.h"

#include "content/table.h"

namespace hairpin {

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

}  // namespace hairpin
