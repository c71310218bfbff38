#include "procgen/sounds/built_in_sounds.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/io/toml_value.h"

namespace hairpin::procgen {

std::shared_ptr<const content::EngineSounds> engine_sounds_of(std::string_view car_class_name,
                                                              bool turbo) {
  const TomlValue table = TomlValue::from_asset("cars/engines.toml")[car_class_name];
  content::EngineSounds engine{.beats = {},
                               .intake_hz = table["intake_hz"].number(),
                               .intake = table["intake"].number(),
                               .rasp = table["rasp"].number(),
                               .silencer_hz = table["silencer_hz"].number(),
                               .whine = table["whine"].number(),
                               .anti_lag = turbo ? table["anti_lag"].number() : 0,
                               .turbo = turbo};
  for (const TomlValue& beat : table["beats"].items()) engine.beats.push_back(beat.number());
  if (engine.beats.empty()) table["beats"].fail("an engine needs a cylinder");
  std::ranges::transform(table["exhaust_hz"].items(engine.exhaust_hz.size()),
                         engine.exhaust_hz.begin(), &TomlValue::number);
  return std::make_shared<const content::EngineSounds>(std::move(engine));
}

}  // namespace hairpin::procgen
