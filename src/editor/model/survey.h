#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <string>
#include <vector>

#include "editor/model/notes.h"
#include "import/user_files/note_road.h"

namespace hairpin::editor {

/// Something that the author of a stage should know.
struct Problem {
  std::optional<std::size_t> call;
  std::string text;
  bool is_error = false;      ///< The stage cannot be built. Otherwise it is a warning.
  std::optional<Fixed> at_m;  ///< Its place, if that is not the start of its call.
};

/// The centre line that a stage file describes, with each call's place on it. It is much quicker to
/// make than the stage.
struct Survey {
  /// Throws an Error if the file is not TOML, or has no notes. Other mistakes become problems.
  explicit Survey(std::string text, const std::string& file_name = "The stage");

  Notes notes;
  /// The start line is at the origin, and faces north. There are no points if nothing can be built.
  content::Route route;
  std::vector<importer::CallExtent> extents;  ///< There is one for each call.
  std::vector<Problem> problems;              ///< Errors come first.
  /// A stage file with only those keys that change the road or its picture.
  std::string scene_text;

  [[nodiscard]] bool can_be_built() const { return problems.empty() || !problems.front().is_error; }
  /// Returns the last call that has road and begins by that distance.
  [[nodiscard]] std::size_t call_at(Fixed at_m) const;
  /// Returns metres east and south of the start line.
  [[nodiscard]] glm::vec2 place_at(Fixed at_m) const;
  /// Returns null if the call has no problem.
  [[nodiscard]] const Problem* problem_of(std::size_t call) const;
};

/// Returns an Error's message without the file and the line, which the editor does not show.
[[nodiscard]] std::string cause_of(const Error& error);

}  // namespace hairpin::editor
