#pragma once

#include <filesystem>
#include <string>

#include "content/content_provider.h"
#include "core/error.h"
#include "formats/disc/game_folder.h"
#include "import/places/route_options.h"

// Loads a user's stage, route or car file. Each function throws an Error that names the file.
namespace hairpin::importer {

/// Decides by the file's extension, or else by its first bytes.
[[nodiscard]] bool is_route_file(const formats::GameFile& file);

/// Loads a stage file or a route file, and calls `notice` with what was left out. The stage's id is
/// `id.file` with those options that make a difference.
[[nodiscard]] content::Stage load_stage_from(const formats::GameFile& file, const LogSink& notice,
                                             StageFileId id = {});
/// Plans only the road, which is quicker than loading the stage.
[[nodiscard]] content::RoadPlan plan_stage_from(const formats::GameFile& file,
                                                const RouteOptions& options = {});
/// Returns a stage file's sentence for its briefing, without planning its road.
[[nodiscard]] std::string stage_character_from(const formats::GameFile& file);
/// Lists a stage for each drivable track, but only for a route file that has several.
[[nodiscard]] std::vector<content::Listing> list_tracks(const formats::GameFile& file,
                                                        const std::string& stage_id);

/// Loads a car file from disk.
[[nodiscard]] content::Car load_car_from(const std::filesystem::path& path, const LogSink& notice);
/// Resolves a path that a car file names. Throws an Error if it leads out of the car file's folder.
[[nodiscard]] std::string checked_relative_path(const std::filesystem::path& car_file,
                                                const std::string& name);

/// As `checked_relative_path`, but it corrects the letter case of each part to that on disk,
/// because models that are made on Windows often have it wrong.
[[nodiscard]] std::filesystem::path path_in_any_case(const std::filesystem::path& car_file,
                                                     const std::string& name);

/// Returns a file's name without its folder and its extension, such as ".gpx.gz".
[[nodiscard]] std::string stem_of(const std::string& path);

}  // namespace hairpin::importer
