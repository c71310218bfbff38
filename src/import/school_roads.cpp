#include "import/school_roads.h"

namespace hairpin::importer {

std::optional<TomlValue> find_school_road(std::string_view stage_id) {
  constexpr std::string_view prefix = "school-";
  if (!stage_id.starts_with(prefix)) return std::nullopt;
  for (const TomlValue& lesson : TomlValue::from_asset("school.toml")["lesson"].items()) {
    if (lesson["id"].text() == stage_id.substr(prefix.size())) return lesson["road"];
  }
  return std::nullopt;
}

}  // namespace hairpin::importer
