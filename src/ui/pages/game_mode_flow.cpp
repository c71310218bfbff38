#include "ui/pages/pages.h"

namespace hairpin {
namespace {

/// Asks first, if the mode has results that would be lost.
void leave_by(MenuContext& context, const std::function<void()>& way_out) {
  const Season* season = context.game_mode->season();
  const bool is_safe = season != nullptr && context.archive.seasons.is_saved();
  const bool has_results =
      context.game_mode_has_results || (season != nullptr && season->has_begun());
  if (is_safe || !has_results || context.game_mode->status() != GameMode::Status::running) {
    way_out();
    return;
  }
  ask(context, {"leave", tr("Leave?"), tr("You will lose the results so far")}, tr("No, go back"),
      tr("Yes"), way_out);
}

Page pause_page(MenuContext& context, bool can_restart) {
  Page page{"pause", tr("Paused")};
  page.add(tr("Continue"), [&context] { context.menus.close_all(); });
  const Season* season = context.game_mode->season();
  if (can_restart) {
    page.add(tr("Restart"), [&context] {
      context.menus.close_all();
      context.host.restart_race();
    });
  } else {
    const std::string label = season == nullptr ? tr("Start again") : tr("Restart the rally");
    page.add(
        label,
        [&context, label] {
          ask(context, {"restart", label, tr("You will lose the results so far")},
              tr("No, go back"), tr("Yes"), [&context] {
                context.game_mode->restart();
                continue_game_mode(context);
              });
        },
        tr("Drive it all again from the first stage, with the car repaired."));
  }
  page.add(tr("Options"), [&context] { open_options(context); });
  page.add(tr("Main menu"), [&context] { leave_game_mode(context); }, saved_note(context));
  if (!context.in_browser())
    page.add(
        tr("Quit"), [&context] { leave_by(context, [&context] { context.host.quit(); }); },
        saved_note(context));
  return page;
}

}  // namespace

void start_game_mode(MenuContext& context, std::unique_ptr<GameMode> game_mode,
                     std::shared_ptr<const Replay> ghost) {
  context.game_mode = std::move(game_mode);
  context.ghost = std::move(ghost);
  context.selection.playing.reset();
  context.game_mode_has_results = false;
  continue_game_mode(context);
}

bool leave_if_superseded(MenuContext& context) {
  if (context.game_mode->season() == nullptr || !context.archive.seasons.was_superseded())
    return false;
  context.tell(tr("This championship has changed in another copy of the game, whose save stands."));
  open_main_menu(context);
  return true;
}

bool save_game_mode(MenuContext& context) {
  save(*context.game_mode, context.archive);
  return !leave_if_superseded(context);
}

void continue_game_mode(MenuContext& context) {
  if (!save_game_mode(context)) return;
  if (context.game_mode->visit() != nullptr) {
    open_service(context);
    return;
  }
  context.menus.close_all();
  context.host.drive();
}

void ask(MenuContext& context, const Page& question, const std::string& no, const std::string& yes,
         const std::function<void()>& then) {
  context.menus.open([=, &context](std::size_t) {
    Page page = question;
    page.add(no, [&context] { context.menus.close_page(); });
    page.add(yes, then);
    return page;
  });
}

void make_last_item_the_exit(MenuContext& context, Page& page) {
  page.back = [&context, last = page.items.size() - 1] { context.menus.set_focus(last); };
  page.offers_back = false;
}

void leave_game_mode(MenuContext& context) {
  if (context.online) {
    ask(context,
        {"leave", tr("Leave?"),
         context.online->server ? tr("The game ends for everyone")
                                : tr("The others go on without you")},
        tr("No, go back"), tr("Yes"), [&context] { open_main_menu(context); });
    return;
  }
  leave_by(context, [&context] { open_main_menu(context); });
}

std::string saved_note(const MenuContext& context) {
  if (context.online || context.game_mode->season() == nullptr) return {};
  return context.archive.seasons.is_saved()
             ? tr("The championship is saved. It will go on from here.")
             : tr("The championship could not be saved.");
}

void open_pause(MenuContext& context, bool can_restart) {
  context.menus.open_alone(
      [&context, can_restart](std::size_t) { return pause_page(context, can_restart); });
}

}  // namespace hairpin
