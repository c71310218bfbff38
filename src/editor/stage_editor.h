#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "editor/model/open_stage.h"
#include "editor/stage_preview.h"
#include "import/content_registry.h"
#include "ui/menu_context.h"

namespace hairpin::editor {

/// The stage that is being edited, and what can be done with it as a whole. It outlasts the
/// editor's screen, which a drive replaces. Its members show the player any Error.
class StageEditor {
 public:
  /// Borrows all three, and gives the main menu its way in.
  StageEditor(ui::MenuContext& context, Storage& user_folder, importer::ContentRegistry& registry);
  StageEditor(const StageEditor&) = delete;

  ui::MenuContext& menu;
  Storage& storage;

  /// Returns the user's stage files, by their names in the folder.
  [[nodiscard]] std::map<std::string, content::Listing> own_stages() const;
  /// Shows the editor on the stage that `make` returns.
  void begin(const std::function<OpenStage()>& make);
  /// Counts the calls of `begin`, so that a view can tell one stage from the next.
  [[nodiscard]] int stages_begun() const { return stages_begun_; }

  // The rest need a stage to have been begun.

  [[nodiscard]] OpenStage& stage() { return *stage_; }
  [[nodiscard]] Document& document() { return stage_->document; }
  [[nodiscard]] PreviewBuilder& preview() { return preview_; }
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Call it once a frame while the editor is shown.
  void update(std::chrono::nanoseconds elapsed);
  void keep_draft();
  /// Asks the player first if another program has changed the file. `then` is called once the
  /// stage has been saved.
  void save(const std::function<void()>& then = {});
  /// Lists the file that has just been written, and makes it the menus' stage.
  void announce_save();
  /// Starts a run that stores nothing, a little before a call or else at the start.
  void test_drive(std::optional<std::size_t> call);
  /// Keeps a finished test drive for sharing, and returns true, if it is the best on this road
  /// that began at the start line and used no rewind.
  bool keep_test_run(const game::Replay& run);
  /// Saves the stage, and starts a time trial on it.
  void time_trial();
  /// Saves the stage, and shares it with the driver's best run on it.
  void share();
  /// Goes back to the main menu. Unsaved changes stay in their draft.
  void close();

 private:
  /// Returns false, and shows the first error, if the stage cannot be built.
  bool check_drivable();
  /// Returns null unless the kept test drive suits the road and the driver as they are now.
  [[nodiscard]] std::shared_ptr<const game::Replay> current_test_run() const;
  void show();
  void read_name();
  void watch_file(std::chrono::nanoseconds elapsed);

  importer::ContentRegistry& registry_;
  std::optional<OpenStage> stage_;
  PreviewBuilder preview_;
  std::shared_ptr<const game::Replay> test_run_;
  bool tests_whole_stage_ = false;
  int stages_begun_ = 0;
  bool had_changes_ = false;
  std::string name_;
  std::shared_ptr<const Survey> named_;  ///< The revision that `name_` is from.
  std::chrono::nanoseconds since_poll_{};
};

}  // namespace hairpin::editor
