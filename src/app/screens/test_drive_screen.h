#pragma once

#include "app/screens/driving_screen.h"
#include "editor/stage_editor.h"

namespace hairpin::app {

/// A run on the stage that is being edited. It stores nothing, and its finish or a pause leads back
/// to the editor.
class TestDriveScreen : public DrivingScreen {
 public:
  TestDriveScreen(const ScreenContext& context, const std::shared_ptr<const content::Stage>& stage,
                  const DriverOverride& driver_override, const Options& options,
                  editor::StageEditor& editor)
      : DrivingScreen(context, stage, driver_override, options),
        borrowed_(context),
        editor_(editor) {}

  void run(const Frame& frame) override;
  void draw_overlay(ui::Painter& painter, int view) override;
  void leave() override { borrowed_.telemetry.end_run(); }

 private:
  ScreenContext borrowed_;
  editor::StageEditor& editor_;
};

}  // namespace hairpin::app
