#include "ui/pages/pages.h"

namespace hairpin {
namespace {

/// Asks first, if the contest has results that would be lost.
void leave_by(Front& front, const std::function<void()>& way_out) {
  const Season* season = front.contest->season();
  const bool is_safe = season != nullptr && front.archive.seasons.is_saved();
  const bool has_results = front.contest_has_results || (season != nullptr && season->has_begun());
  if (is_safe || !has_results || front.contest->status() != Contest::Status::running) {
    way_out();
    return;
  }
  ask(front, {"leave", tr("Leave?"), tr("You will lose the results so far")}, tr("No, go back"),
      tr("Yes"), way_out);
}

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
    const std::string label = season == nullptr ? tr("Start again") : tr("Restart the rally");
    page.add(
        label,
        [&front, label] {
          ask(front, {"restart", label, tr("You will lose the results so far")}, tr("No, go back"),
              tr("Yes"), [&front] {
                front.contest->restart();
                carry_on(front);
              });
        },
        tr("Drive it all again from the first stage, with the car repaired."));
  }
  page.add(tr("Options"), [&front] { open_options(front); });
  page.add(tr("Main menu"), [&front] { leave_contest(front); }, saved_note(front));
  if (!front.in_browser())
    page.add(
        tr("Quit"), [&front] { leave_by(front, [&front] { front.host.quit(); }); },
        saved_note(front));
  return page;
}

}  // namespace

void begin_contest(Front& front, std::unique_ptr<Contest> contest,
                   std::shared_ptr<const Replay> ghost) {
  front.contest = std::move(contest);
  front.ghost = std::move(ghost);
  front.plan.playing.reset();
  front.contest_has_results = false;
  carry_on(front);
}

bool leave_if_superseded(Front& front) {
  if (front.contest->season() == nullptr || !front.archive.seasons.was_superseded()) return false;
  front.tell(tr("This championship has changed in another copy of the game, whose save stands."));
  go_home(front);
  return true;
}

bool save_contest(Front& front) {
  save(*front.contest, front.archive);
  return !leave_if_superseded(front);
}

void carry_on(Front& front) {
  if (!save_contest(front)) return;
  if (front.contest->visit() != nullptr) {
    open_service(front);
    return;
  }
  front.menus.close_all();
  front.host.drive();
}

void ask(Front& front, const Page& question, const std::string& no, const std::string& yes,
         const std::function<void()>& then) {
  front.menus.open([=, &front](std::size_t) {
    Page page = question;
    page.add(no, [&front] { front.menus.close_page(); });
    page.add(yes, then);
    return page;
  });
}

void end_with_way_out(Front& front, Page& page) {
  page.back = [&front, last = page.items.size() - 1] { front.menus.set_focus(last); };
  page.offers_back = false;
}

void leave_contest(Front& front) {
  if (front.online) {
    ask(front,
        {"leave", tr("Leave?"),
         front.online->server ? tr("The game ends for everyone")
                              : tr("The others go on without you")},
        tr("No, go back"), tr("Yes"), [&front] { go_home(front); });
    return;
  }
  leave_by(front, [&front] { go_home(front); });
}

std::string saved_note(const Front& front) {
  if (front.online || front.contest->season() == nullptr) return {};
  return front.archive.seasons.is_saved()
             ? tr("The championship is saved. It will go on from here.")
             : tr("The championship could not be saved.");
}

void open_pause(Front& front, bool heat_restarts) {
  front.menus.open_alone(
      [&front, heat_restarts](std::size_t) { return pause_page(front, heat_restarts); });
}

}  // namespace hairpin
