#pragma once

#include <optional>
#include <string_view>

#include "core/io/toml_value.h"

namespace hairpin::importer {

/// Returns the stage file of a lesson's road, whose id is `school-` and the lesson's.
[[nodiscard]] std::optional<TomlValue> find_school_road(std::string_view stage_id);

}  // namespace hairpin::importer
