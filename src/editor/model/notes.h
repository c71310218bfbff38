#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/model/notes_source.h"
#include "import/user_files/note_text.h"

namespace hairpin::editor {

/// What the editor selects: a straight, a bend, a feature, or a detail such as "width 6".
struct Call {
  std::size_t begin = 0, end = 0;  ///< Its byte range in the file.
  std::string words;
  int straight_m = 0;  ///< It is 0 unless the call is a straight.
  /// Its index in `Notes::written`, unless it only adds to its neighbour or is a straight.
  std::optional<std::size_t> written;
  content::PaceNote note;
  std::string mistake;  ///< Why it cannot be read. Such a call builds nothing.

  [[nodiscard]] bool is_bend() const { return note.side != content::Side::none; }
};

/// A stage file's text, with its notes split into calls.
struct Notes {
  /// Throws an Error if the file is not TOML, or has no notes.
  explicit Notes(std::string text, const std::string& file_name = "The stage");

  std::string file;
  NotesSource source;
  std::vector<Call> calls;
  /// The calls without a mistake, for the road builder. It is empty if nothing could be read.
  std::vector<importer::WrittenCall> written;
  std::string mistake;  ///< A mistake that belongs to no call.
};

/// A mistake at a byte offset in `NotesSource::text`.
struct NoteMistake : Error {
  NoteMistake(std::size_t at, const std::string& why) : Error("{}", why), offset(at) {}

  std::size_t offset;
};
/// This is the `NoteErrorHandler` that throws a `NoteMistake`.
[[noreturn]] void throw_note_mistake(std::size_t offset, const std::string& why);

}  // namespace hairpin::editor
