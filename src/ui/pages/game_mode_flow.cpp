#include "ui/pages/assist_items.h"
#include "ui/pages/join_page.h"
#include "ui/pages/pages.h"
#include "ui/school/school_pages.h"

namespace hairpin::ui {
namespace {

bool is_event_attempt(const MenuContext& context) {
  const game::GameMode& mode = context.session.game_mode();
  return mode.status() == game::GameMode::Status::running && mode.next_race().attempt;
}

/// Calls `way_out`, but asks for confirmation first if the mode has results that would be lost.
void leave_by(MenuContext& context, const std::function<void()>& way_out) {
  if (is_event_attempt(context)) {
    ask(context, {"leave", tr("Leave?"), tr("Your one attempt will have no time")},
        tr("No, go back"), tr("Yes"), way_out);
    return;
  }
  if (!context.session.has_unsaved_progress()) {
    way_out();
    return;
  }
  ask(context, {"leave", tr("Leave?"), tr("You will lose the results so far")}, tr("No, go back"),
      tr("Yes"), way_out);
}

Page pause_page(MenuContext& context, bool can_restart) {
  Page page{"pause", tr("Paused")};
  page.add(tr("Continue"), [&context] { context.menus.close_all(); });
  const game::Season* season = context.session.game_mode().season();
  if (can_restart) {
    page.add(tr("Restart"), [&context] {
      context.menus.close_all();
      context.navigate(RestartRequest());
    });
  } else if (!is_event_attempt(context)) {
    const std::string label = season == nullptr ? tr("Start again") : tr("Restart the rally");
    page.add(
        label,
        [&context, label] {
          ask(context, {"restart", label, tr("You will lose the results so far")},
              tr("No, go back"), tr("Yes"), [&context] {
                context.session.game_mode().restart();
                continue_game_mode(context);
              });
        },
        tr("Drive it all again from the first stage, with the car repaired."));
  }
  if (context.editor.go_back) page.add(tr("Back to the editor"), context.editor.go_back);
  page.add(tr("Options"), [&context] { open_options(context); });
  page.add(tr("Photo mode"), [&context] { context.navigate(PhotoRequest()); });
  const game::RaceConfig race = context.session.game_mode().next_race();
  add_assist_items(context, page, game::allowed_assists(context.session, race));
  add_join_item(context, page, race.human_count());
  if (context.session.game_mode().itinerary().size() > 1) {
    for (int player = 0; player < race.human_count(); ++player) {
      add_retire_item(
          context, page,
          race.human_count() == 1 ? tr("Retire") : tr("Retire {}", race.starters[player].driver),
          player);
      page.items.back().help = tr("Give up this stage, and rejoin the rally with a penalty.");
    }
  }
  add_all_lessons_item(context, page);
  page.add(tr("Main menu"), [&context] { leave_game_mode(context); }, saved_note(context));
  if (!context.in_browser())
    page.add(
        tr("Quit"),
        [&context] { leave_by(context, [&context] { context.navigate(QuitRequest()); }); },
        saved_note(context));
  return page;
}

}  // namespace

bool leave_if_superseded(MenuContext& context) {
  if (!context.session.was_superseded()) return false;
  context.log(tr("This championship has changed in another copy of the game, whose save stands."));
  open_main_menu(context);
  return true;
}

bool save_game_mode(MenuContext& context) {
  context.session.save_mode();
  return !leave_if_superseded(context);
}

void continue_game_mode(MenuContext& context) {
  if (context.session.game_mode().drop_outdated_stage())
    context.log(tr("The game's rules have changed since this stage was saved. It starts again."));
  if (!save_game_mode(context)) return;
  if (context.session.game_mode().visit() != nullptr) {
    open_service(context);
    return;
  }
  context.menus.close_all();
  context.navigate(RaceRequest());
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

void add_retire_item(MenuContext& context, Page& page, const std::string& label, int player) {
  page.add(label, [&context, player] {
    ask(context, {"retire", tr("Retire?"), tr("You will not finish this stage")}, tr("No, go back"),
        tr("Yes"), [&context, player] {
          context.menus.close_all();
          context.navigate(RetireRequest{player});
        });
  });
}

void make_last_item_the_exit(MenuContext& context, Page& page) {
  page.back = [&context, last = page.items.size() - 1] { context.menus.set_focus(last); };
  page.offers_back = false;
}

void leave_game_mode(MenuContext& context) {
  if (const game::OnlinePlay* online = context.session.online()) {
    ask(context,
        {"leave", tr("Leave?"),
         online->is_host() ? tr("The game ends for everyone") : tr("The others go on without you")},
        tr("No, go back"), tr("Yes"), [&context] { open_main_menu(context); });
    return;
  }
  leave_by(context, [&context] { open_main_menu(context); });
}

void leave_for_ghost_race(MenuContext& context, const std::shared_ptr<const game::Replay>& replay) {
  leave_by(context, [&context, replay] {
    context.session.start_ghost_race(replay);
    continue_game_mode(context);
  });
}

std::string saved_note(const MenuContext& context) {
  if (context.session.online() != nullptr || context.session.game_mode().season() == nullptr)
    return {};
  return context.session.save_data.seasons.is_saved()
             ? tr("The championship is saved. It will go on from here.")
             : tr("The championship could not be saved.");
}

void open_pause(MenuContext& context, bool can_restart) {
  context.menus.open_alone(
      [&context, can_restart](std::size_t) { return pause_page(context, can_restart); });
}

}  // namespace hairpin::ui
