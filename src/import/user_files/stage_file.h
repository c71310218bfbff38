#pragma once

#include "content/content_provider.h"
#include "core/io/toml_value.h"
#include "import/places/recorded_road.h"

// A stage as a TOML file of pace notes or of points. docs/modding/stages.md describes it.
namespace hairpin::importer {

inline constexpr std::array road_surfaces{
    "tarmac", "grippy-tarmac", "gravel", "loose-gravel", "stony", "dirt", "mud", "snow", "ice"};
inline constexpr int min_road_width_m = 4, max_road_width_m = 12;
inline constexpr auto stage_file_keys = std::to_array<std::string_view>(
    {"name", "country", "notes", "points", "width", "slope", "surface", "hour", "weather", "seed",
     "scenery", "character", "version", "land", "roads", "features", "side_roads"});

/// Parses a user's TOML file. Throws an Error if it is too large or from a newer version.
[[nodiscard]] TomlValue parse_user_toml(std::string_view text, const std::string& file_name);

/// Returns the text without the rows of its `points` and `land`, which are slow to parse and which
/// a listing does not need.
[[nodiscard]] std::string without_point_rows(std::string_view text);

[[nodiscard]] bool is_stage_file(const TomlValue& file);

// The functions below throw an Error with the file, the line and, if possible, a suggestion. This
// one is quick, and fills in all of the listing except its id.
[[nodiscard]] content::Listing list_stage_file(const TomlValue& file);
/// The optional `notice` is called with whatever was skipped in the notes.
[[nodiscard]] content::RoadPlan plan_stage_file(const TomlValue& file, const LogSink& notice = {});
/// Returns the sentence for the stage's briefing, which may be empty.
[[nodiscard]] std::string character_of_stage_file(const TomlValue& file);
[[nodiscard]] content::Stage load_stage_file(const TomlValue& file, const LogSink& notice);

[[nodiscard]] Fixed number_between(const TomlValue& value, int low, int high, const char* unit);
[[nodiscard]] RoadSettings read_road_settings(const TomlValue& file);
/// Returns the file's `slope` as rise over run.
[[nodiscard]] std::optional<Fixed> read_road_slope(const TomlValue& file);
[[nodiscard]] Fixed read_road_width(const TomlValue& value);
[[nodiscard]] content::Surface read_road_surface(const TomlValue& value);

struct StageFileHead {
  content::Country country;
  std::optional<Fixed> width_m;
  std::optional<content::Surface> surface;  ///< The default is the country's.
  std::string scenery;
  bool has_land = false;  ///< The keys of a real place will follow.
};

[[nodiscard]] std::string stage_file_of(const RecordedLine& line, const StageFileHead& head);

}  // namespace hairpin::importer
