#include "procgen/cars/garage.h"

#include <string>

#include "procgen/cars/visuals/car_builder.h"
#include "procgen/sounds/built_in_sounds.h"

namespace hairpin::procgen {
namespace {

constexpr std::string_view garage_file = "cars/garage.toml";

}  // namespace

std::vector<content::Listing> own_cars() {
  const TomlValue garage = TomlValue::from_asset(garage_file);
  std::vector<content::Listing> listings;
  for (const std::string& id : garage.keys()) listings.push_back({id, garage[id]["name"].text()});
  return listings;
}

std::optional<content::Car> load_own_car(std::string_view id) {
  const TomlValue garage = TomlValue::from_asset(garage_file);
  if (!garage.has(id)) return std::nullopt;
  const TomlValue entry = garage[id];
  const std::string class_name = entry["class"].text();
  const content::CarSpec spec = content::car_class(class_name);
  return content::Car{
      .id = std::string(id),
      .name = entry["name"].text(),
      .spec = spec,
      .make_visuals = [=] { return build_car(class_name, Livery(entry), spec); },
      .make_repainted_visuals =
          [=](std::size_t team) {
            const std::vector<TomlValue> liveries =
                TomlValue::from_asset("cars/privateers.toml")["livery"].items();
            return build_car(class_name, Livery(liveries[team % liveries.size()]), spec);
          },
      .make_engine_sounds = [=] { return engine_sounds_of(class_name, spec.turbo); },
      .class_name = class_name};
}

Livery own_livery(std::string_view id) { return Livery(TomlValue::from_asset(garage_file)[id]); }

content::Car own_car_of_class(std::string_view class_name) {
  const TomlValue garage = TomlValue::from_asset(garage_file);
  const std::vector<std::string> ids = garage.keys();
  return load_own_car(
             *std::ranges::find(ids, class_name,
                                [&](const std::string& id) { return garage[id]["class"].text(); }))
      .value();
}

}  // namespace hairpin::procgen
