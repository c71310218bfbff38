#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "import/user_files/user_file.h"
#include "procgen/stage_builder.h"

namespace hairpin {

/// Builds a stage whose road repeats the same `notes`.
inline content::Stage long_stage(std::string_view country, std::string_view notes,
                                 std::int64_t times) {
  std::string all;
  while (times-- > 0) all += fmt::format("{}, ", notes);
  return procgen::build_stage(importer::plan_stage_from(
      {fmt::format("country = '{}'\nnotes = '{}50'", country, all), "long.toml"}));
}

}  // namespace hairpin
