#pragma once

#include <chrono>
#include <future>
#include <memory>
#include <string>

#include "content/stage/stage.h"
#include "editor/model/survey.h"

namespace hairpin::editor {

/// The stage that the editor shows in 3D and test-drives. It is built on another core if there is
/// one, and only once the changes have paused.
class PreviewBuilder {
 public:
  /// Call it once a frame. Where there is no other core, it blocks for one step of a build.
  void update(const Survey& survey, std::chrono::nanoseconds elapsed);
  /// Waits for a build that has begun.
  void wait();
  /// Builds the survey's stage now, if it can be built.
  void finish(const Survey& survey);

  /// Returns the last stage that could be built, or null if there has been none.
  [[nodiscard]] std::shared_ptr<const content::Stage> stage() const { return stage_; }
  [[nodiscard]] bool shows(const Survey& survey) const {
    return survey.can_be_built() && survey.scene_text == built_text_ && failure_.empty();
  }
  /// Returns why the survey's stage could not be built, or an empty string.
  [[nodiscard]] std::string failure(const Survey& survey) const {
    return survey.scene_text == built_text_ ? failure_ : "";
  }

  /// Moves the start line, or puts it back if `at_m` is 0. The stage itself is changed, so that its
  /// scenery need not be built again, and so no race may be running on it.
  void move_start_to(Fixed at_m);

 private:
  void start_build(const std::string& text);
  void start_visuals(std::shared_ptr<content::Stage> stage);
  /// With `is_outdated`, a stage that has no visuals yet is dropped.
  void take_step(bool is_outdated);

  std::shared_ptr<content::Stage> stage_;
  content::Route whole_route_;
  std::future<std::shared_ptr<content::Stage>> build_;
  std::string seen_text_, building_text_, built_text_, failure_;
  bool builds_visuals_ = false;  ///< `build_` is the second of a build's two steps.
  std::chrono::nanoseconds unchanged_for_{};
};

}  // namespace hairpin::editor
