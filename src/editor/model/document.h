#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "editor/model/survey.h"

namespace hairpin::editor {

/// A stage file's text, and the call that is selected in it.
struct Revision {
  std::string text;
  std::size_t selected = 0;
};

/// A stage file that is being edited, with its history for undo and redo.
class Document {
 public:
  /// Throws an Error if the file is not TOML, or has no notes.
  explicit Document(std::string text, const std::string& file_name = "The stage")
      : survey_(std::make_shared<const Survey>(std::move(text), file_name)) {}

  [[nodiscard]] const Survey& survey() const { return *survey_; }
  [[nodiscard]] const Notes& notes() const { return survey_->notes; }
  [[nodiscard]] const std::string& text() const { return notes().file; }
  /// Returns the survey for someone who needs it after the next change.
  [[nodiscard]] std::shared_ptr<const Survey> snapshot() const { return survey_; }

  [[nodiscard]] std::size_t selected() const { return selected_; }
  /// Returns null if there are no calls.
  [[nodiscard]] const Call* selected_call() const {
    return notes().calls.empty() ? nullptr : &notes().calls[selected_];
  }
  /// An index past the end selects the last call.
  void select(std::size_t call);

  // Each of these is one step of the history. If one throws an Error, nothing has changed.
  void apply(Revision next);
  /// Adds calls after the selected one, and selects the last of them.
  void insert(std::string_view words);
  // These need a selected call.
  void reword(std::string_view words);
  void erase();
  void move_to(std::size_t index);
  /// `value` is TOML. Without one, the key is removed.
  void set_key(std::string_view key, const std::optional<std::string>& value);

  // All changes between these two are one step, as in a drag.
  void begin_gesture();
  void end_gesture();
  [[nodiscard]] bool is_in_gesture() const { return before_gesture_.has_value(); }

  [[nodiscard]] bool can_undo() const { return !past_.empty(); }
  [[nodiscard]] bool can_redo() const { return !future_.empty(); }
  void undo() { travel(past_, future_); }
  void redo() { travel(future_, past_); }

 private:
  void show(Revision revision);
  void remember(Revision before);
  void travel(std::deque<Revision>& from, std::deque<Revision>& to);

  std::shared_ptr<const Survey> survey_;
  std::size_t selected_ = 0;
  std::deque<Revision> past_, future_;
  std::optional<Revision> before_gesture_;
};

}  // namespace hairpin::editor
