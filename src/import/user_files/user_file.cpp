#include "import/user_files/user_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "core/io/files.h"
#include "formats/routes/route_file.h"
#include "import/places/track_choice.h"
#include "import/user_files/car_file.h"
#include "import/user_files/stage_file.h"
#include "procgen/roads/reversed_plan.h"
#include "procgen/stage_builder.h"

namespace hairpin::importer {
namespace {

/// Parses a stage file. Other kinds of file are detected first, to give a better error than the
/// TOML parser would.
TomlValue stage_table_of(const formats::GameFile& file, const RouteOptions& options) {
  const bool may_be_a_stage = lower_case(file.path).ends_with(".toml") ||
                              (file.bytes.find('\0') == std::string::npos &&
                               lower_case(file.bytes).find("country") != std::string::npos &&
                               file.bytes.find('=') != std::string::npos);
  if (!may_be_a_stage)
    throw Error("{}: this is neither a stage file nor a route file ({})", file.path,
                formats::route_formats);
  if (options != RouteOptions())
    throw UsageError("{}: --track and --heights are for route files", file.path);
  const TomlValue table = parse_user_toml(file.bytes, file.path);
  if (is_car_file(table) && !is_stage_file(table))
    throw Error("{}: this is a car file, not a stage; give it with --car", file.path);
  return table;
}

/// The written notes describe the other direction, so the new stage has generated ones.
content::Stage reversed_stage(const content::Stage& forward) {
  content::Stage stage = procgen::build_stage(procgen::reversed_plan(*forward.plan));
  stage.name = forward.name;
  stage.character = forward.character;
  stage.conditions = forward.conditions;
  return stage;
}

}  // namespace

bool is_route_file(const formats::GameFile& file) {
  return formats::has_route_extension(file.path) || formats::has_route_signature(file.bytes);
}

content::RoadPlan plan_stage_from(const formats::GameFile& file, const RouteOptions& options) {
  return is_route_file(file) ? plan_recorded_road(file.bytes, file.path, options).plan
                             : plan_stage_file(stage_table_of(file, options));
}

std::string stage_character_from(const formats::GameFile& file) {
  if (is_route_file(file)) return {};
  return character_of_stage_file(parse_user_toml(without_point_rows(file.bytes), file.path));
}

content::Stage load_stage_from(const formats::GameFile& file, const LogSink& notice,
                               StageFileId id) {
  content::Stage stage;
  if (is_route_file(file)) {
    RecordedRoad road = plan_recorded_road(file.bytes, file.path, id.route);
    std::ranges::for_each(road.notices, notice);
    stage = procgen::build_stage(id.reversed ? procgen::reversed_plan(road.plan)
                                             : std::move(road.plan));
    stage.name = road.name;
    stage.conditions = {10_fx, 11_fx};
    id.route.track = road.track_number == 0 ? "" : std::to_string(road.track_number);
  } else {
    stage = load_stage_file(stage_table_of(file, id.route), [&](const std::string& text) {
      if (notice) notice(fmt::format("{}: {}", file.path, text));
    });
    if (id.reversed) stage = reversed_stage(stage);
  }
  if (stage.name.empty()) stage.name = stem_of(file.path);
  if (id.reversed) stage.name = content::reversed_name(stage.name);
  stage.id = id.text();
  return stage;
}

std::vector<content::Listing> list_tracks(const formats::GameFile& file,
                                          const std::string& stage_id) {
  if (!is_route_file(file)) return {};
  const TrackList list(file.bytes, file.path);
  const std::size_t longest = list.longest();
  std::vector<content::Listing> listings;
  for (std::size_t index = 0; index < list.tracks.size(); ++index) {
    const TrackList::Entry& track = list.tracks[index];
    if (!track.is_drivable()) continue;
    const std::string number = std::to_string(index + 1);
    listings.push_back(
        {.id = StageFileId{stage_id, {index == longest ? "" : number}}.text(),
         .name = track.name.empty() ? fmt::format("{} {}", stem_of(file.path), number) : track.name,
         .hour = 10_fx,
         .origin = content::Listing::Origin::player});
  }
  if (listings.size() == 1) listings.clear();
  return listings;
}

content::Car load_car_from(const std::filesystem::path& path, const LogSink& notice) {
  const TomlValue table = parse_user_toml(read_file(path), path.string());
  if (is_stage_file(table) && !is_car_file(table))
    throw Error("{}: this is a stage file, not a car", path.string());
  content::Car car = load_car_file(
      table, [path](const std::string& name) { return read_file(path_in_any_case(path, name)); },
      notice);
  if (car.name.empty()) car.name = path.stem().string();
  return car;
}

std::string checked_relative_path(const std::filesystem::path& car_file, const std::string& name) {
  const std::filesystem::path path = std::filesystem::path(name).lexically_normal();
  if (path.empty() || path.has_root_path() || *path.begin() == "..")
    throw Error("{}: {} is not in its own folder", car_file.string(), name);
  return (car_file.parent_path() / path).generic_string();
}

std::filesystem::path path_in_any_case(const std::filesystem::path& car_file,
                                       const std::string& name) {
  static_cast<void>(checked_relative_path(car_file, name));
  std::filesystem::path path = car_file.parent_path();
  for (std::filesystem::path part : std::filesystem::path(name).lexically_normal()) {
    std::error_code failure;
    if (!std::filesystem::exists(path / part, failure)) {
      for (std::filesystem::directory_iterator entry(path.empty() ? "." : path, failure), end;
           !failure && entry != end; entry.increment(failure)) {
        if (lower_case(entry->path().filename().string()) == lower_case(part.string()))
          part = entry->path().filename();
      }
    }
    path /= part;
  }
  return path;
}

std::string stem_of(const std::string& path) {
  const std::filesystem::path stem = std::filesystem::path(path).stem();
  return (lower_case(path).ends_with(".gz") ? stem.stem() : stem).string();
}

}  // namespace hairpin::importer
