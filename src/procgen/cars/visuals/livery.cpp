#include "procgen/cars/visuals/livery.h"

namespace hairpin::procgen {

Livery::Livery(const TomlValue& entry)
    : pattern(entry["pattern"].text()),
      number(entry["number"].integer()),
      sponsor(entry["sponsor"].text()) {
  const std::vector<TomlValue> items = entry["colours"].items(3);
  colours = {items[0].colour(), items[1].colour(), items[2].colour(), entry["rims"].colour()};
  for (Rgba& colour : colours) colour.a = 255;
}

std::vector<std::string> livery_patterns() {
  return TomlValue::from_asset("cars/liveries.toml")["patterns"].keys();
}

}  // namespace hairpin::procgen
