#include "game/car_class.h"

#include <map>

#include "content/content_provider.h"
#include "core/io/toml_value.h"

namespace hairpin::game {

std::string record_class_of(const content::Car& car) {
  return content::is_users_car(car.id) ? car.class_name
                                       : record_class_of(content::public_id(car.id));
}

std::string record_class_of(const std::string& car_id, const content::PackedCar* packed) {
  static const auto built_in = [] {
    const TomlValue garage = TomlValue::from_asset("cars/garage.toml");
    std::map<std::string, std::string> classes;
    for (const std::string& id : garage.keys()) classes[id] = garage[id]["class"].text();
    return classes;
  }();
  if (packed != nullptr && content::is_users_car(car_id)) return packed->class_name;
  const auto found = built_in.find(car_id);
  return found == built_in.end() ? car_id : found->second;
}

}  // namespace hairpin::game
