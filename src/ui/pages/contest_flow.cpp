#include "ui/pages/pages.h"

namespace hairpin {
namespace {

Page pause_page(Front& front, bool heat_restarts) {
  Page page{"pause", tr("Paused")};
  page.add(tr("Continue"), [&front] { front.menus.close_all(); });
  const Season* season = front.contest->season();
  if (heat_restarts) {
    page.add(tr("Restart"), [&front] {
      front.menus.close_all();
      front.host.restart_heat();
    });
  } else {
    page.add(
        season == nullptr ? tr("Start again") : tr("Restart the rally"),
        [&front] {
          front.contest->restart();
          carry_on(front);
        },
        tr("Back to its first start, with a sound car."));
  }
  page.add(tr("Options"), [&front] { open_options(front); });
  const std::string kept =
      season == nullptr ? "" : tr("The championship is saved as it was before this stage.");
  page.add(tr("Main menu"), [&front] { go_home(front); }, kept);
  page.add(tr("Quit"), [&front] { front.host.quit(); }, kept);
  return page;
}

}  // namespace

void begin_contest(Front& front, std::unique_ptr<Contest> contest,
                   std::shared_ptr<const Replay> ghost) {
  front.contest = std::move(contest);
  front.ghost = std::move(ghost);
  front.plan.playing.reset();
  save(*front.contest, front.archive);
  carry_on(front);
}

void carry_on(Front& front) {
  if (front.contest->visit() != nullptr) {
    open_service(front);
    return;
  }
  front.menus.close_all();
  front.host.drive();
}

void open_pause(Front& front, bool heat_restarts) {
  front.menus.open_alone(
      [&front, heat_restarts](std::size_t) { return pause_page(front, heat_restarts); });
}

}  // namespace hairpin
