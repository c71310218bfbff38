#include "app/screens/test_drive_screen.h"

#include "ui/palette.h"
#include "ui/text_format.h"

namespace hairpin::app {

void TestDriveScreen::run(const Frame& frame) {
  DrivingScreen::run(frame);
  ui::MenuContext& menu = borrowed_.menu;
  const view::CarView& car = race()->view().cars.front();
  // It leaves at the finish line, before the run would be committed.
  if (car.is_running() && !menu.menus.is_open()) return;
  if (car.finished) {
    const std::string time = ui::time_text(car.splits_cs.back());
    menu.notices.show(editor_.keep_test_run(race()->replay())
                          ? ui::tr("Test drive: {}. Share can send it as a ghost.", time)
                          : ui::tr("Test drive: {}", time));
  }
  menu.menus.close_all();
  menu.navigate(ui::EditorRequest());
}

void TestDriveScreen::draw_overlay(ui::Painter& painter, int view) {
  DrivingScreen::draw_overlay(painter, view);
  const std::string pause = control_names(borrowed_.menu).of(input::Action::pause);
  painter.text(
      ui::tr("Test drive. {}: back to the editor", pause.empty() ? ui::tr("Pause") : pause),
      {painter.size().x / 2, painter.size().y - 16},
      {12, ui::Align::centre, ui::palette::yellow, gfx::Face::text});
}

}  // namespace hairpin::app
