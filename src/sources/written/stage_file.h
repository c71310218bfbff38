#pragma once

#include "content/catalogue.h"
#include "content/table.h"
#include "sources/recorded/recorded_road.h"

// A stage as a TOML file of pace notes or of points. docs/modding/stages.md describes it.
namespace hairpin {

/// A file that a person has written for this version of the game, or an earlier one.
[[nodiscard]] Table read_written_file(std::string_view text, const std::string& file_name);

/// The text without the rows of its `points`, which take long to parse and which a listing does not
/// need.
[[nodiscard]] std::string without_point_rows(std::string_view text);

[[nodiscard]] bool is_stage_file(const Table& file);

// These throw an Error with the file, the line and, where they can, a suggestion.
/// All but its id, which is quick.
[[nodiscard]] Listing list_stage_file(const Table& file);
/// `notice`, if there is one, is told of what was skipped in its notes.
[[nodiscard]] RoadPlan plan_stage_file(const Table& file, const Tell& notice = {});
[[nodiscard]] Stage load_stage_file(const Table& file, const Tell& notice);

[[nodiscard]] std::string stage_file_of(const RecordedLine& line, Country country);

}  // namespace hairpin
