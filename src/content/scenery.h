#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/country.h"
#include "core/io/toml_value.h"

// A scenery is a named variant of a country's land and plants, from its scenery.toml. It gives the
// stages of one country different looks.
namespace hairpin::content {

[[nodiscard]] std::vector<std::string> scenery_names(Country country);

/// Returns the country's "land" or "plants" file, with the changes that `scenery` makes to it. An
/// unknown scenery makes none, so that a replay from another version can still be shown.
[[nodiscard]] TomlValue scenery_table(Country country, std::string_view scenery,
                                      std::string_view file_stem);

}  // namespace hairpin::content
