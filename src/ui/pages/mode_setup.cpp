#include "game/modes/challenge.h"
#include "game/modes/championship.h"
#include "game/modes/time_trial.h"
#include "ui/pages/pages.h"

namespace hairpin {
namespace {

constexpr int max_taking_turns = 4;

bool is_arcade(Mode mode) { return mode >= Mode::arcade_championship; }
bool needs_own_car(Mode mode) {
  return mode == Mode::championship || mode == Mode::arcade_championship;
}

int max_players_of(Mode mode) {
  if (is_arcade(mode)) return mode == Mode::lap_trial ? 1 : 2;
  return mode == Mode::challenge ? MenuSelection::max_players : max_taking_turns;
}

/// Makes the plan one that the mode can play.
void fit_selection(MenuContext& context, Mode mode) {
  MenuSelection& selection = context.selection;
  const Weather own_weather = context.directory.listing_of(selection.stage).weather;
  const Weather last_own_weather =
      context.directory.listing_of(selection.weather_chosen_for).weather;
  if (std::exchange(selection.weather_chosen_for, selection.stage) != selection.stage &&
      own_weather != last_own_weather)
    selection.weather = own_weather;
  selection.players = std::min(selection.players, max_players_of(mode));
  selection.split = selection.players == 2 && (selection.split || is_arcade(mode));
  selection.places = std::max(
      selection.places, static_cast<int>(std::bit_ceil(static_cast<unsigned>(selection.players))));
  selection.byes = selection.byes && selection.players > 1;
  selection.race.computers =
      std::min(selection.race.computers, Arcade::max_grid_size - selection.players);
}

bool has_disc_stages(const MenuContext& context) {
  return std::ranges::any_of(context.directory.stages,
                             [](const Listing& stage) { return !stage.replaces.empty(); });
}

bool offers_disc_stages(const MenuContext& context, Mode mode) {
  return (mode <= Mode::single_rally || mode == Mode::arcade_championship) &&
         has_disc_stages(context);
}

/// Otherwise the race is from one end of it to the other.
bool circuit_has_laps(MenuContext& context) {
  return !context.directory.listing_of(context.selection.circuit).has_grid ||
         context.directory.outline(context.selection.circuit).route.loop;
}

bool offers_setup(Mode mode) {
  return mode == Mode::single_stage || mode == Mode::time_trial || mode == Mode::lap_trial;
}

std::unique_ptr<GameMode> make_game_mode(MenuContext& context, Mode mode, const Party& party) {
  const MenuSelection& selection = context.selection;
  const Catalogue& catalogue = context.directory.catalogue;
  const std::uint64_t seed = context.random.next();
  const bool from_disc = selection.from_disc && offers_disc_stages(context, mode);
  if (const int lacking = stages_not_on_disc(context.directory.stages); from_disc && lacking > 0)
    context.notices.tell(tr("Your disc lacks {} stages. Ours take their places.", lacking));
  Arcade::Config race = selection.race;
  if (!circuit_has_laps(context)) std::tie(race.laps, race.duel) = std::pair(1, Duel());
  switch (mode) {
    case Mode::championship:
      context.archive.seasons.open_new();
      return std::make_unique<Championship>(catalogue,
                                            Season{party, selection.difficulty, seed, from_disc});
    case Mode::single_rally:
      return std::make_unique<Rally>(
          catalogue, party, selection.country.id(),
          plan_rally(catalogue, selection.country, selection.difficulty, seed, from_disc),
          selection.difficulty, seed);
    case Mode::single_stage:
      return single_stage(
          catalogue, party, selection.stage,
          selection.weather.value_or(any_weather(
              country_of(context.directory.place_of(selection.stage)).value_or(Country()), seed)),
          selection.difficulty, seed);
    case Mode::time_trial: return std::make_unique<TimeTrial>(party, selection.stage, 1);
    case Mode::challenge:
      return std::make_unique<Challenge>(
          party, selection.super_special, selection.places,
          selection.byes ? std::nullopt : std::optional(selection.difficulty), seed);
    case Mode::lap_trial: return std::make_unique<TimeTrial>(party, selection.circuit, race.laps);
    case Mode::arcade_championship:
    case Mode::quick_race: break;
  }
  race.circuits = {selection.circuit};
  race.own_hour = context.directory.listing_of(selection.circuit).has_grid;
  race.level = selection.difficulty;
  if (mode == Mode::arcade_championship)
    race = Arcade::championship(selection.arcade_class, selection.difficulty);
  for (std::string& circuit : race.circuits) {
    if (from_disc) circuit = catalogue.replacement_for(circuit);
  }
  race.models = Arcade::models_against(catalogue, party.crews.front().car);
  return std::make_unique<Arcade>(party, race, seed);
}

void add_number(Page& page, std::string label, int& number, int low, int high,
                std::string help = {}) {
  page.add(
      std::move(label), std::to_string(number),
      [&number, low, high](int way) { number = cycled(number, way, low, high); }, std::move(help));
}

void add_switch(Page& page, std::string label, bool& on, std::string help) {
  page.add(std::move(label), word_for_switch(on), [&on](int) { on = !on; }, std::move(help));
}

/// Left and right go through `ids`, and choosing it opens their list.
void add_stage_item(MenuContext& context, Page& page, const std::string& label, std::string& chosen,
                    const std::vector<std::string>& ids, int laps = 1) {
  page.add(
          label, context.directory.stage_name(chosen),
          [&chosen, ids](int way) { chosen = cycled(chosen, way, ids); },
          tr("Choose it to see them all."))
      .choose = [&context, &chosen, label, ids] { open_stage_list(context, label, ids, chosen); };
  page.card = stage_card(context, chosen, laps);
}

void add_rally_items(MenuContext& context, Page& page, Mode mode) {
  MenuSelection& selection = context.selection;
  if (mode == Mode::single_rally) {
    page.add(tr("Country"), word_for(selection.country),
             [&selection](int way) { selection.country = cycled(selection.country, way); });
    const std::string first = fmt::format("{}-01", selection.country.id());
    page.card = stage_card(
        context, selection.from_disc ? disc_stage_for(context.directory.stages, first) : first);
  } else {
    add_stage_item(context, page, tr("Stage"), selection.stage, context.directory.stage_ids(""));
    page.items.back().choose = [&context] { open_countries(context, context.selection.stage); };
  }
  if (mode != Mode::single_stage) return;
  page.add(tr("Weather"), selection.weather ? word_for(*selection.weather) : tr("By chance"),
           [&selection](int way) { selection.weather = cycled_or_none(selection.weather, way); });
}

void add_challenge_items(MenuContext& context, Page& page) {
  MenuSelection& selection = context.selection;
  add_stage_item(context, page, tr("Super special"), selection.super_special,
                 context.directory.stages_at(is_super_special));
  page.add(
      tr("Drivers"), std::to_string(selection.places),
      [&selection](int way) {
        const auto rounds = [](int places) {
          return std::max(static_cast<int>(std::bit_width(places - 1U)), 1);
        };
        selection.places = 1 << cycled(rounds(selection.places), way, rounds(selection.players), 4);
      },
      tr("How many start in the first round."));
  if (selection.players > 1)
    add_switch(page, tr("Byes"), selection.byes,
               tr("Leaves the other places empty, with no computer drivers."));
}

void add_race_items(MenuContext& context, Page& page, Mode mode) {
  MenuSelection& selection = context.selection;
  Arcade::Config& race = selection.race;
  add_stage_item(context, page, tr("Circuit"), selection.circuit, context.directory.circuits(),
                 circuit_has_laps(context) ? race.laps : 1);
  if (mode == Mode::quick_race)
    add_number(page, tr("Computer cars"), race.computers, 0,
               Arcade::max_grid_size - selection.players);
  if (!circuit_has_laps(context)) return;
  const bool duel = mode == Mode::quick_race && selection.players == 2 && race.computers == 0;
  if (duel) {
    constexpr std::array meanings{
        tr_noop("The first to finish wins."),
        tr_noop("The leader at the line scores. The first to the target wins."),
        tr_noop("The leader at the line starts a countdown that the other must beat.")};
    page.add(
        tr("Variant"), word_for(race.duel.kind),
        [&race](int way) { race.duel.kind = cycled(race.duel.kind, way); },
        tr(meanings[index_of(race.duel.kind)]));
  }
  if (duel && race.duel.kind != Duel::Kind::laps) {
    add_number(page, race.duel.kind == Duel::Kind::time_lag ? tr("Seconds") : tr("Points"),
               race.duel.target, 1, max_laps / 2);
  } else {
    add_number(page, tr("Laps"), race.laps, 1, max_laps);
  }
  if (duel)
    add_switch(page, tr("Catch-up"), race.catch_up,
               tr("Helps the car behind. No record is set with it."));
}

void add_player_items(MenuContext& context, Page& page, Mode mode) {
  MenuSelection& selection = context.selection;
  const bool only_owned = needs_own_car(mode);
  add_car_items(context, page, 0, only_owned);
  if (max_players_of(mode) > 1)
    add_number(page, tr("Players"), selection.players, 1, max_players_of(mode));
  if (selection.players == 2 && mode < Mode::challenge)
    add_switch(page, tr("Split screen"), selection.split, tr("Otherwise you take turns."));
  for (int player = 1; player < selection.players; ++player)
    page.add(tr("Player {}", player + 1),
             [&context, player, only_owned] { open_player(context, player, only_owned); })
        .value = fmt::format("{}, {}", context.profile(player).name,
                             context.directory.car(crew_of(context, player, only_owned).car).name);
}

/// A new championship takes the place of a saved one, so that is asked first.
void ask_to_begin(MenuContext& context, Mode mode) {
  context.archive.seasons.refresh();
  const Season* saved = context.archive.seasons->of(context.profile().name);
  if (mode != Mode::championship || saved == nullptr || saved->is_over() || !saved->has_begun()) {
    begin_mode(context, mode);
    return;
  }
  ask(context,
      {"replace-championship", tr("Start again?"), tr("You have a championship under way")},
      tr("Keep it"), tr("Replace it"), [&context, mode] { begin_mode(context, mode); });
}

Page mode_page(MenuContext& context, Mode mode) {
  MenuSelection& selection = context.selection;
  fit_selection(context, mode);
  Page page{std::string(name_of(mode)), word_for(mode), context.profile().name};
  page.add(
      tr("Start"), [&context, mode] { ask_to_begin(context, mode); },
      context.cheats.any() ? tr("An extra is on, so no record or medal will be kept.") : "");
  if (mode != Mode::time_trial && mode != Mode::lap_trial) {
    constexpr std::array meanings{tr_noop("Gentle rivals, and four stages a rally."),
                                  tr_noop("Quick rivals, and eight stages a rally."),
                                  tr_noop("Rivals on the limit, and ten stages a rally.")};
    page.add(
        tr("Difficulty"), word_for(selection.difficulty),
        [&selection](int way) { selection.difficulty = cycled(selection.difficulty, way); },
        mode <= Mode::single_rally ? tr(meanings[index_of(selection.difficulty)])
                                   : tr("How fast the computer's drivers are."));
  }
  if (mode >= Mode::single_rally && mode <= Mode::time_trial) add_rally_items(context, page, mode);
  if (mode == Mode::challenge) add_challenge_items(context, page);
  if (mode == Mode::arcade_championship)
    add_number(page, tr("Class"), selection.arcade_class, 1, Arcade::classes,
               tr("Class 1 is circuits 1 to 3, and class 2 is circuits 4 to 6."));
  if (mode >= Mode::quick_race) add_race_items(context, page, mode);
  if (mode == Mode::time_trial || mode == Mode::lap_trial) {
    const bool on = context.profile().races_ghost;
    page.add(
        tr("Ghost"), word_for_switch(on),
        [&context, on](int) {
          context.change_profile(0, [on](Profile& profile) { profile.races_ghost = !on; });
        },
        tr("Your best run drives beside you."));
  }
  if (offers_disc_stages(context, mode))
    page.add(tr("Stages"), selection.from_disc ? tr("Your disc's") : tr("Our own"),
             [&selection](int) { selection.from_disc = !selection.from_disc; });
  if (offers_setup(mode))
    page.add(tr("Set-up"),
             [&context, mode] {
               open_own_setup(
                   context, is_arcade(mode) ? context.selection.circuit : context.selection.stage);
             })
        .value = selection.setup ? word_for(selection.setup->tyre) : tr("To suit the stage");
  add_player_items(context, page, mode);
  page.showroom_car = {crew_of(context, 0, needs_own_car(mode)).car};
  return page;
}

}  // namespace

void open_mode(MenuContext& context, Mode mode) {
  context.menus.open([&context, mode](std::size_t) { return mode_page(context, mode); });
}

void begin_mode(MenuContext& context, Mode mode) {
  fit_selection(context, mode);
  Party party{.split = context.selection.split, .cheats = context.cheats};
  if (offers_setup(mode)) party.setup = context.selection.setup;
  for (int player = 0; player < context.selection.players; ++player)
    party.crews.push_back(crew_of(context, player, needs_own_car(mode)));
  context.attempt([&] { start_game_mode(context, make_game_mode(context, mode, party)); });
  context.selection.playing = mode;
}

}  // namespace hairpin
