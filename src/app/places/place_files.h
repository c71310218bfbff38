#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/geo.h"
#include "import/places/elevation_model.h"

// The user's own route, elevation and map files.
namespace hairpin::app {

/// These two decide by the extension, which ".gz" or ".zip" may follow.
[[nodiscard]] bool has_elevation_extension(std::string_view file_name);
[[nodiscard]] bool has_map_extension(std::string_view file_name);

/// Adds an elevation file, or those files in a folder and its subfolders that overlap `area`.
/// Throws an Error if a file cannot be read, or if a folder has nothing for that area.
void add_elevation_from(const std::filesystem::path& path, formats::GeoBox area,
                        importer::ElevationModel& model);

/// Returns whether a route file has times, as a recording of somebody's journey does.
[[nodiscard]] bool is_recorded_ride(std::string_view bytes, const std::string& file_name);
/// Returns whether the name is of a format that recorders write: GPX, FIT or TCX.
[[nodiscard]] bool has_ride_extension(std::string_view file_name);

}  // namespace hairpin::app
