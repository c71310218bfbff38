#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/names.h"

namespace hairpin::importer {

/// Where a route's heights come from. If the file has none, `file` falls back to `invented`.
enum class HeightSource : std::uint8_t { file, level, invented };
constexpr auto enum_names(HeightSource /*tag*/) { return std::array{"file", "level", "invented"}; }

/// The user's options for importing a route file.
struct RouteOptions {
  std::string track;  ///< A number from 1, or a name. If empty, the longest track is used.
  HeightSource heights = HeightSource::file;

  bool operator==(const RouteOptions&) const = default;
};

/// The id of a stage that is made from a file, such as "rally.kml#track=2".
struct StageFileId {
  [[nodiscard]] static StageFileId parse(std::string_view stage_id);
  [[nodiscard]] std::string text() const;

  std::string file;  ///< A path, or an id in the user's folder.
  RouteOptions route;
  bool reversed = false;
};

}  // namespace hairpin::importer
