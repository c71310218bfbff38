#pragma once

#include <filesystem>
#include <string>

#include "content/catalogue.h"
#include "core/error.h"
#include "formats/game_folder.h"
#include "sources/recorded/route_options.h"

// Loads one stage, route or car file of the user's. Each function throws an Error that names it.
namespace hairpin {

/// By its name, or else by how it begins.
[[nodiscard]] bool is_route_file(const GameFile& file);

/// A stage file or a route file. `notice` is told of what was left out of it. The stage's id is
/// `id.file` with those options that make a difference.
[[nodiscard]] Stage load_stage_from(const GameFile& file, const Tell& notice, StageFileId id = {});
/// Its road alone, which is quicker.
[[nodiscard]] RoadPlan plan_stage_from(const GameFile& file, const RouteOptions& options = {});
/// A stage for each track that can be driven; none unless it is a route file with several.
[[nodiscard]] std::vector<Listing> list_tracks(const GameFile& file, const std::string& stage_id);

/// A car file on a disk.
[[nodiscard]] Car load_car_from(const std::filesystem::path& path, const Tell& notice);
/// The path of a file that a car file names, which may only be beside it or below.
[[nodiscard]] std::string checked_neighbour(const std::filesystem::path& car_file,
                                            const std::string& name);

/// A file's name without its folder and its ending, such as ".gpx.gz".
[[nodiscard]] std::string stem_of(const std::string& path);

}  // namespace hairpin
