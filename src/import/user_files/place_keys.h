#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "content/stage/geography.h"
#include "core/io/toml_value.h"
#include "import/places/road_layout.h"

// The keys of a stage file that hold a real place. docs/modding/stages.md describes them.
namespace hairpin::importer {

/// `usual` stands for the road if the file lists none.
[[nodiscard]] RoadLayout read_layout(const TomlValue& file, const RoadLayout::Road& usual);
[[nodiscard]] std::shared_ptr<const content::Geography> read_land(const TomlValue& land);

/// Returns the lines that hold both.
[[nodiscard]] std::string place_keys_of(const RoadLayout& layout,
                                        const content::Geography& geography);

/// Returns whether a line of a stage file is one of `land`'s.
[[nodiscard]] bool is_land_row(std::string_view row);

}  // namespace hairpin::importer
