#pragma once

#include "app/screens/screen.h"
#include "game/showroom_turntable.h"

namespace hairpin::app {

/// The menus' backdrop, which shows the page's car or the driver's own on a turntable.
class ShowroomScreen : public Screen {
 public:
  ShowroomScreen(const ScreenContext& context, std::shared_ptr<const content::Stage> stage,
                 ui::ShowroomRequest backdrop);
  void run(const Frame& frame) override;
  void resume() override;

 private:
  void update_car();

  ScreenContext context_;
  std::shared_ptr<const content::Stage> stage_;
  ui::ShowroomRequest backdrop_;
  std::unique_ptr<game::ShowroomTurntable> turntable_;
};

}  // namespace hairpin::app
