#pragma once

#include <glm/glm.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "content/stage/stage.h"
#include "import/cmr2/centre_line.h"
#include "import/cmr2/installation.h"

namespace hairpin::importer::cmr2 {

/// One stage of the game, as assets/cmr2.toml describes it.
struct StageEntry {
  std::string id, name, replaces;
  std::string archive, textures;  ///< Their paths, without the suffix for the level of detail.
  Layout layout = Layout::rally;
  content::Country country;
  content::Tyre tyre = content::Tyre::dry_gravel;
  content::Conditions conditions;
  content::DefaultSetup setup;
  std::vector<content::Weather> weather_pool;
  std::optional<std::pair<int, int>> tunnel;  ///< Its first and last point of the centre line.
  glm::vec3 rut_colour{};
  // These are what the game's menus show. Japan's stages have neither.
  std::optional<float> km;
  std::map<std::string, int> surface_percents;
};

[[nodiscard]] const std::vector<StageEntry>& stage_entries();

/// Returns the archive for the wanted level of detail, or the other if only that was installed.
[[nodiscard]] std::string archive_of(const Installation& installation, const std::string& path,
                                     std::string_view ending, bool wants_low = false);

}  // namespace hairpin::importer::cmr2
