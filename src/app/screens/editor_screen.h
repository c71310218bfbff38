#pragma once

#include <memory>

#include "app/screens/screen.h"
#include "app/stage_cache.h"
#include "editor/workspace.h"

namespace hairpin::app {

/// The stage editor. It shows the stage in 3D at the selected call, with the workspace over it.
class EditorScreen : public Screen {
 public:
  /// Borrows the workspace and the cache, which is given each stage that is built.
  EditorScreen(const ScreenContext& context, editor::Workspace& workspace, StageCache& stages);
  ~EditorScreen() override;

  void run(const Frame& frame) override;
  void draw_overlay(ui::Painter& painter, int /*view*/) override { workspace_.draw(painter); }
  void describe(Json& dump) const override;
  void leave() override;
  /// Draws them over the 3D view, where they cover no button.
  void draw_notices(const ui::Painter& painter) const;

 private:
  class ParkedCar;

  void show_stage();
  void follow_selection(float fraction);
  [[nodiscard]] gfx::Camera camera(const gfx::Viewport& picture) const;

  ScreenContext context_;
  editor::Workspace& workspace_;
  editor::StageEditor& editor_;
  StageCache& stages_;
  std::shared_ptr<const content::Stage> stage_;
  std::unique_ptr<ParkedCar> car_;
  float from_m_ = 0, to_m_ = 0;  ///< The piece of road that the camera frames.
};

}  // namespace hairpin::app
