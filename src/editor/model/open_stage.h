#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/io/storage.h"
#include "editor/model/document.h"
#include "editor/model/draft.h"

namespace hairpin::editor {

/// A draft, and its own name in the user's folder.
struct StoredDraft {
  std::string name;
  Draft draft;
  std::uint64_t hash = 0;  ///< The hash of its file.
};

/// Returns the drafts that can be read. The others are reported to `log`, and left alone.
[[nodiscard]] std::vector<StoredDraft> read_drafts(const Storage& storage, const LogSink& log);

[[nodiscard]] bool has_drafts(const Storage& storage);

/// Returns the `name` in a stage file's text, or else one that is made of the file's name.
[[nodiscard]] std::string name_in_stage(std::string_view text, const std::string& file);

/// A document, its file in the user's folder and its draft. It borrows the storage, and its members
/// throw an Error if a file cannot be read or written.
class OpenStage {
 public:
  /// Starts a stage with a short road. It has no file until it is saved.
  [[nodiscard]] static OpenStage create(Storage& storage, const std::string& name);
  [[nodiscard]] static OpenStage open(Storage& storage, const std::string& file);
  /// One undo goes back from the draft to the saved file.
  [[nodiscard]] static OpenStage resume(Storage& storage, const StoredDraft& stored);

  Document document;

  /// It is empty until the first save.
  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] bool has_changes() const { return document.text() != unchanged_text_; }
  [[nodiscard]] bool is_saved() const { return !file_.empty() && !has_changes(); }

  /// Writes the draft if the text has changed since the last call, or removes it if the text is the
  /// saved one. After an Error it tries again at the next change.
  void keep_draft();
  /// Writes the draft in any case. One that another copy of the game has changed is left alone.
  void write_draft();
  /// Goes back to the text as it was opened or saved, and removes the draft.
  void discard_changes();

  /// Returns false, and writes nothing, if another program has changed the file.
  [[nodiscard]] bool save();
  /// Saves in any case. The other program's version goes to backups/.
  void save_over();
  void save_as_new_file();
  /// Returns whether the file differs from the one that was opened or last saved.
  [[nodiscard]] bool was_changed_outside() const;
  /// Takes the file's text, as a step that can be undone.
  void reload();

 private:
  OpenStage(Storage& storage, std::string file, const std::string& text);
  void write_to(const std::string& file);
  /// Returns whether a draft's file is as this object last read or wrote it.
  [[nodiscard]] bool is_own_draft(const std::string& name) const;

  Storage* storage_;
  std::string file_, draft_name_;
  std::uint64_t file_hash_, draft_hash_ = 0;
  std::string unchanged_text_, drafted_text_;
};

}  // namespace hairpin::editor
