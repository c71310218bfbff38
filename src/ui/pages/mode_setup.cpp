#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <utility>
#include <vector>

#include "ui/pages/join_page.h"
#include "ui/pages/pages.h"
#include "ui/pages/trial_pages.h"

// This file has the page on which a mode is set up. Its items follow from the mode's row in the
// table of modes.

namespace hairpin::ui {
namespace {

void add_number(Page& page, std::string label, int& number, int low, int high,
                std::string help = {}) {
  page.add(
      std::move(label), std::to_string(number),
      [&number, low, high](int direction) { number = cycled(number, direction, low, high); },
      std::move(help));
}

void add_switch(Page& page, std::string label, bool& on, std::string help) {
  page.add(std::move(label), word_for_switch(on), [&on](int) { on = !on; }, std::move(help));
}

/// Left and right cycle through `ids`, and confirming opens their list.
void add_stage_item(MenuContext& context, Page& page, const std::string& label, std::string& chosen,
                    const std::vector<std::string>& ids, int laps = 1) {
  page.add(
          label, context.session.content_index.stage_name(chosen),
          [&chosen, ids](int direction) {
            chosen = cycled(content::forward_id(chosen), direction, ids);
          },
          tr("Choose it to see them all."))
      .choose = [&context, &chosen, label, ids] { open_stage_list(context, label, ids, chosen); };
  page.card = stage_card(context, chosen, laps);
}

void add_country_item(MenuContext& context, Page& page) {
  game::MenuSelection& selection = context.session.selection;
  page.add(tr("Country"), word_for(selection.country), [&selection](int direction) {
    selection.country = cycled(selection.country, direction);
  });
  const std::string first = fmt::format("{}-01", selection.country.id());
  page.card =
      stage_card(context, selection.from_disc
                              ? game::disc_stage_for(context.session.content_index.stages, first)
                              : first);
}

std::string difficulty_help(ai::Difficulty difficulty, const game::ModeInfo& mode) {
  constexpr std::array rivals{tr_noop("Gentle rivals."), tr_noop("Quick rivals."),
                              tr_noop("Rivals near the limit."),
                              tr_noop("Rivals as fast as the computer can drive.")};
  std::string help = difficulty.is_named()
                         ? tr(rivals[index_of(difficulty.level())])
                         : tr("It counts as {} for prizes.", word_for(difficulty.level()));
  if (mode.stage_kind == game::StageKind::calendar || mode.stage_kind == game::StageKind::country)
    help += " " + tr("A rally has {} stages.", game::stages_in_a_rally(difficulty));
  return help;
}

/// Left and right move the slider, and confirming jumps to the next named level.
void add_difficulty_item(ai::Difficulty& difficulty, Page& page, const game::ModeInfo& mode) {
  constexpr int stride = 5;
  const auto fraction_of = [](ai::Difficulty each) {
    return static_cast<float>(each.number()) / ai::Difficulty::highest;
  };
  Item& item = page.add(
      tr("Difficulty"), word_for(difficulty),
      [&difficulty](int direction) {
        // A number from the command line may lie between two strides.
        const int from = difficulty.number() + (direction < 0 ? stride - 1 : 0);
        difficulty = ai::Difficulty(
            std::clamp((from / stride + direction) * stride, 0, ai::Difficulty::highest));
      },
      difficulty_help(difficulty, mode));
  item.choose = [&difficulty] { difficulty = cycled(difficulty.level(), 1); };
  item.level = fraction_of(difficulty);
  for (const ai::Level level : all_of<ai::Level>()) item.stops.push_back(fraction_of(level));
}

void add_bracket_items(game::MenuSelection& selection, Page& page) {
  page.add(
      tr("Drivers"), std::to_string(selection.places),
      [&selection](int direction) {
        const auto rounds = [](int places) {
          return std::max(static_cast<int>(std::bit_width(places - 1U)), 1);
        };
        selection.places =
            1 << cycled(rounds(selection.places), direction, rounds(selection.players), 4);
      },
      tr("How many start in the first round."));
  if (selection.players > 1)
    add_switch(page, tr("Byes"), selection.byes,
               tr("Leaves the other places empty, with no computer drivers."));
}

void add_circuit_items(MenuContext& context, Page& page, const game::ModeInfo& mode) {
  game::MenuSelection& selection = context.session.selection;
  game::Arcade::Config& race = selection.race;
  const bool has_laps = selection.circuit_has_laps(context.session.content_index);
  add_stage_item(context, page, tr("Circuit"), selection.circuit,
                 context.session.content_index.circuits(), has_laps ? race.laps : 1);
  if (mode.has(game::ModeOption::computer_cars))
    add_number(page, tr("Computer cars"), race.computers, 0,
               game::Arcade::max_grid_size - selection.players);
  if (!has_laps) return;
  const bool duel =
      mode.has(game::ModeOption::computer_cars) && selection.players == 2 && race.computers == 0;
  if (duel) {
    constexpr std::array meanings{
        tr_noop("The first to finish wins."),
        tr_noop("The leader at the line scores. The first to the target wins."),
        tr_noop("The leader at the line starts a countdown that the other must beat.")};
    page.add(
        tr("Variant"), word_for(race.duel.kind),
        [&race](int direction) { race.duel.kind = cycled(race.duel.kind, direction); },
        tr(meanings[index_of(race.duel.kind)]));
  }
  if (duel && race.duel.kind != game::Duel::Kind::laps) {
    add_number(page, race.duel.kind == game::Duel::Kind::time_lag ? tr("Seconds") : tr("Points"),
               race.duel.target, 1, sim::max_laps / 2);
  } else {
    add_number(page, tr("Laps"), race.laps, 1, sim::max_laps);
  }
  if (duel)
    add_switch(page, tr("Catch-up"), race.catch_up,
               tr("Helps the car behind. No record is set with it."));
}

void add_stage_items(MenuContext& context, Page& page, const game::ModeInfo& mode) {
  game::MenuSelection& selection = context.session.selection;
  switch (mode.stage_kind) {
    case game::StageKind::calendar: break;
    case game::StageKind::country: add_country_item(context, page); break;
    case game::StageKind::stage:
      add_stage_item(context, page, tr("Stage"), selection.stage,
                     context.session.content_index.stage_ids(""));
      page.items.back().choose = [&context, &selection] {
        open_countries(context, selection.stage);
      };
      break;
    case game::StageKind::super_special:
      add_stage_item(context, page, tr("Super special"), selection.super_special,
                     context.session.content_index.stages_at(game::is_super_special));
      break;
    case game::StageKind::circuit_class:
      add_number(page, tr("Class"), selection.arcade_class, 1, game::Arcade::classes,
                 tr("Class 1 is circuits 1 to 3, and class 2 is circuits 4 to 6."));
      break;
    case game::StageKind::circuit: add_circuit_items(context, page, mode); break;
    case game::StageKind::skill_test:
      add_stage_item(context, page, tr("Test"), selection.skill_test,
                     context.session.content_index.skill_tests());
      break;
  }
}

bool shares_screen(const game::MenuSelection& selection, const game::ModeInfo& mode) {
  return selection.split &&
         (mode.has(game::ModeOption::turns_or_split) || mode.has(game::ModeOption::always_split));
}

void add_player_items(MenuContext& context, Page& page, const game::ModeInfo& mode) {
  game::MenuSelection& selection = context.session.selection;
  const bool only_owned = mode.has(game::ModeOption::unlocked_cars_only);
  add_car_items(context, page, 0, only_owned);
  if (mode.max_players > 1) add_number(page, tr("Players"), selection.players, 1, mode.max_players);
  if (selection.players > 1 && mode.has(game::ModeOption::turns_or_split))
    add_switch(page, tr("Split screen"), selection.split, tr("Otherwise you take turns."));
  if (shares_screen(selection, mode)) add_join_item(context, page, selection.players);
  for (int player = 1; player < selection.players; ++player)
    page.add(tr("Player {}", player + 1),
             [&context, player, only_owned] { open_player(context, player, only_owned); })
        .value = fmt::format(
        "{}, {}", context.session.profile(player).name,
        context.session.content_index.car(context.session.crew(player, only_owned).car).name);
}

/// Throws the reason that the mode's stage cannot be read, before the pages are closed to load it.
void check_selected_stage(game::Session& session, const game::ModeInfo& mode) {
  const std::string* id = session.selection.single_stage_of(mode);
  if (id != nullptr && session.content_index.outline(*id).route.points.empty())
    static_cast<void>(session.content_index.provider.outline(*id));
}

/// A new championship replaces a saved one, so the player must confirm that first.
void ask_to_begin(MenuContext& context, const game::ModeInfo& mode) {
  context.session.save_data.seasons.refresh();
  const game::Season* saved = context.session.save_data.seasons->of(context.session.profile().name);
  if (!mode.has(game::ModeOption::saved) || saved == nullptr || saved->is_over() ||
      !saved->has_begun()) {
    begin_mode(context, mode);
    return;
  }
  ask(context,
      {"replace-championship", tr("Start again?"), tr("You have a championship under way")},
      tr("Keep it"), tr("Replace it"), [&context, &mode] { begin_mode(context, mode); });
}

/// Two players have their usual devices, but more must first say who has which.
void join_and_begin(MenuContext& context, const game::ModeInfo& mode) {
  const game::MenuSelection& selection = context.session.selection;
  if (shares_screen(selection, mode) && selection.players > 2 &&
      std::ssize(context.input.joined) != selection.players) {
    open_join_page(context, selection.players, [&context, &mode] { ask_to_begin(context, mode); });
  } else {
    ask_to_begin(context, mode);
  }
}

/// Shows the saved championship's calendar, or else that of a new one.
void add_season_calendar(MenuContext& context, Page& page) {
  const std::vector<const game::Season*> open =
      context.session.save_data.seasons->open_to(context.session.profile().name);
  add_calendar_item(context, page,
                    open.empty() ? game::Season{.difficulty = context.session.selection.difficulty}
                                 : *open.front());
}

Page mode_page(MenuContext& context, const game::ModeInfo& mode, std::size_t focus) {
  game::MenuSelection& selection = context.session.selection;
  selection.fit_to(mode, context.session.content_index);
  Page page{std::string(mode.id), word_for(mode.id), context.session.profile().name};
  const bool is_saved = mode.has(game::ModeOption::saved);
  if (is_saved) add_continue_items(context, page, focus);
  page.add(
      tr("Start"), [&context, &mode] { join_and_begin(context, mode); },
      context.session.cheats.any() ? tr("An extra is on, so no record or medal will be kept.")
                                   : "");
  if (mode.has(game::ModeOption::difficulty)) add_difficulty_item(selection.difficulty, page, mode);
  add_stage_items(context, page, mode);
  if (mode.has(game::ModeOption::weather)) add_condition_items(selection, page);
  if (mode.has(game::ModeOption::bracket)) add_bracket_items(selection, page);
  if (mode.has(game::ModeOption::ghost)) add_ghost_items(context.session, page);
  if (context.session.offers_disc_stages(mode))
    page.add(tr("Stages"), selection.from_disc ? tr("Your disc's") : tr("Our own"),
             [&selection](int) { selection.from_disc = !selection.from_disc; });
  if (mode.has(game::ModeOption::car_setup))
    page.add(tr("Set-up"),
             [&context, &mode] {
               open_own_setup(context, mode.stage_kind == game::StageKind::circuit
                                           ? context.session.selection.circuit
                                           : context.session.selection.stage);
             })
        .value = selection.setup ? word_for(selection.setup->tyre) : tr("To suit the stage");
  add_player_items(context, page, mode);
  if (mode.stage_kind == game::StageKind::stage) add_direction_item(context, page, selection.stage);
  if (const std::string* stage = selection.single_stage_of(mode)) {
    const bool has_laps = mode.stage_kind == game::StageKind::circuit &&
                          selection.circuit_has_laps(context.session.content_index);
    add_stage_board_item(context, page, *stage, has_laps ? selection.race.laps : 1);
  }
  if (is_saved) add_season_calendar(context, page);
  add_handling_item(context, page, context.session.handling());
  add_aids_item(context, page, 0, shown_handling(context));
  if (mode.has(game::ModeOption::damage))
    add_terminal_damage_item(context, page, context.session.terminal_damage());
  if (!mode.has(game::ModeOption::weather)) page.card.medals.reset();
  if (!page.showroom_car)
    page.showroom_car = {
        context.session.crew(0, mode.has(game::ModeOption::unlocked_cars_only)).car};
  return page;
}

}  // namespace

void add_direction_item(MenuContext& context, Page& page, std::string& chosen) {
  if (content::is_test_pad(chosen) || context.session.content_index.listing_of(chosen).origin ==
                                          content::Listing::Origin::other_game)
    return;
  const bool reversed = content::is_reversed(chosen);
  page.add(
      tr("Direction"), reversed ? tr("Reverse") : tr("Forward"),
      [&chosen, reversed](int) { chosen = content::with_direction(chosen, !reversed); },
      tr("In reverse a stage has its own pace notes and records."));
}

void open_mode(MenuContext& context, const game::ModeInfo& mode) {
  context.menus.open(
      [&context, &mode](std::size_t focus) { return mode_page(context, mode, focus); });
}

void begin_mode(MenuContext& context, const game::ModeInfo& mode) {
  game::Session& session = context.session;
  const int lacking = game::stages_not_on_disc(session.content_index.stages);
  if (session.selection.from_disc && session.offers_disc_stages(mode) && lacking > 0)
    context.notices.show(tr("Your disc lacks {} stages. Ours take their places.", lacking));
  context.attempt([&] {
    check_selected_stage(session, mode);
    session.start_mode(mode);
    continue_game_mode(context);
  });
}

}  // namespace hairpin::ui
