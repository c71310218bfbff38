#include "game/modes/challenge.h"
#include "game/modes/championship.h"
#include "game/modes/time_trial.h"
#include "ui/pages/pages.h"

namespace hairpin {
namespace {

constexpr int most_taking_turns = 4;

bool is_arcade(Mode mode) { return mode >= Mode::arcade_championship; }
bool needs_own_car(Mode mode) {
  return mode == Mode::championship || mode == Mode::arcade_championship;
}

int most_players_of(Mode mode) {
  if (is_arcade(mode)) return mode == Mode::lap_trial ? 1 : 2;
  return mode == Mode::challenge ? Plan::most_players : most_taking_turns;
}

/// Makes the plan one that the mode can play.
void fit_plan(Front& front, Mode mode) {
  Plan& plan = front.plan;
  const Weather own_weather = front.directory.listing_of(plan.stage).weather;
  const Weather last_own_weather = front.directory.listing_of(plan.weather_chosen_for).weather;
  if (std::exchange(plan.weather_chosen_for, plan.stage) != plan.stage &&
      own_weather != last_own_weather)
    plan.weather = own_weather;
  plan.players = std::min(plan.players, most_players_of(mode));
  plan.split = plan.players == 2 && (plan.split || is_arcade(mode));
  plan.places =
      std::max(plan.places, static_cast<int>(std::bit_ceil(static_cast<unsigned>(plan.players))));
  plan.byes = plan.byes && plan.players > 1;
  plan.race.computers = std::min(plan.race.computers, Arcade::most_cars - plan.players);
}

bool has_disc_stages(const Front& front) {
  return std::ranges::any_of(front.directory.stages,
                             [](const Listing& stage) { return !stage.stands_for.empty(); });
}

bool offers_disc_stages(const Front& front, Mode mode) {
  return (mode <= Mode::single_rally || mode == Mode::arcade_championship) &&
         has_disc_stages(front);
}

/// Otherwise the race is from one end of it to the other.
bool circuit_has_laps(Front& front) {
  return !front.directory.listing_of(front.plan.circuit).has_grid ||
         front.directory.outline(front.plan.circuit).route.loop;
}

bool offers_setup(Mode mode) {
  return mode == Mode::single_stage || mode == Mode::time_trial || mode == Mode::lap_trial;
}

std::unique_ptr<Contest> contest_of(Front& front, Mode mode, const Party& party) {
  const Plan& plan = front.plan;
  const Catalogue& catalogue = front.directory.catalogue;
  const std::uint64_t seed = front.random.next();
  const bool from_disc = plan.from_disc && offers_disc_stages(front, mode);
  if (const int lacking = stages_not_on_disc(front.directory.stages); from_disc && lacking > 0)
    front.notices.tell(tr("Your disc lacks {} stages. Ours take their places.", lacking));
  Arcade::Card race = plan.race;
  if (!circuit_has_laps(front)) std::tie(race.laps, race.duel) = std::pair(1, Duel());
  switch (mode) {
    case Mode::championship:
      front.archive.seasons.open_new();
      return std::make_unique<Championship>(catalogue,
                                            Season{party, plan.difficulty, seed, from_disc});
    case Mode::single_rally:
      return std::make_unique<Rally>(
          catalogue, party, plan.country.id(),
          plan_rally(catalogue, plan.country, plan.difficulty, seed, from_disc), plan.difficulty,
          seed);
    case Mode::single_stage:
      return single_stage(
          catalogue, party, plan.stage,
          plan.weather.value_or(any_weather(
              country_of(front.directory.place_of(plan.stage)).value_or(Country()), seed)),
          plan.difficulty, seed);
    case Mode::time_trial: return std::make_unique<TimeTrial>(party, plan.stage, 1);
    case Mode::challenge:
      return std::make_unique<Challenge>(party, plan.super_special, plan.places,
                                         plan.byes ? std::nullopt : std::optional(plan.difficulty),
                                         seed);
    case Mode::lap_trial: return std::make_unique<TimeTrial>(party, plan.circuit, race.laps);
    case Mode::arcade_championship:
    case Mode::quick_race: break;
  }
  race.circuits = {plan.circuit};
  race.own_hour = front.directory.listing_of(plan.circuit).has_grid;
  race.level = plan.difficulty;
  if (mode == Mode::arcade_championship)
    race = Arcade::championship(plan.arcade_class, plan.difficulty);
  for (std::string& circuit : race.circuits) {
    if (from_disc) circuit = catalogue.stand_in_for(circuit);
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
void add_stage_item(Front& front, Page& page, const std::string& label, std::string& chosen,
                    const std::vector<std::string>& ids, int laps = 1) {
  page.add(
          label, front.directory.stage_name(chosen),
          [&chosen, ids](int way) { chosen = cycled(chosen, way, ids); },
          tr("Choose it to see them all."))
      .choose = [&front, &chosen, label, ids] { open_stage_list(front, label, ids, chosen); };
  page.card = stage_card(front, chosen, laps);
}

void add_rally_items(Front& front, Page& page, Mode mode) {
  Plan& plan = front.plan;
  if (mode == Mode::single_rally) {
    page.add(tr("Country"), word_for(plan.country),
             [&plan](int way) { plan.country = cycled(plan.country, way); });
    const std::string first = fmt::format("{}-01", plan.country.id());
    page.card =
        stage_card(front, plan.from_disc ? disc_stage_for(front.directory.stages, first) : first);
  } else {
    add_stage_item(front, page, tr("Stage"), plan.stage, front.directory.stage_ids(""));
    page.items.back().choose = [&front] { open_countries(front, front.plan.stage); };
  }
  if (mode != Mode::single_stage) return;
  page.add(tr("Weather"), plan.weather ? word_for(*plan.weather) : tr("By chance"),
           [&plan](int way) { plan.weather = cycled_or_none(plan.weather, way); });
}

void add_challenge_items(Front& front, Page& page) {
  Plan& plan = front.plan;
  add_stage_item(front, page, tr("Super special"), plan.super_special,
                 front.directory.stages_at(is_super_special));
  page.add(
      tr("Drivers"), std::to_string(plan.places),
      [&plan](int way) {
        const auto rounds = [](int places) {
          return std::max(static_cast<int>(std::bit_width(places - 1U)), 1);
        };
        plan.places = 1 << cycled(rounds(plan.places), way, rounds(plan.players), 4);
      },
      tr("How many start in the first round."));
  if (plan.players > 1)
    add_switch(page, tr("Byes"), plan.byes,
               tr("Leaves the other places empty, with no computer drivers."));
}

void add_race_items(Front& front, Page& page, Mode mode) {
  Plan& plan = front.plan;
  Arcade::Card& race = plan.race;
  add_stage_item(front, page, tr("Circuit"), plan.circuit, front.directory.circuits(),
                 circuit_has_laps(front) ? race.laps : 1);
  if (mode == Mode::quick_race)
    add_number(page, tr("Computer cars"), race.computers, 0, Arcade::most_cars - plan.players);
  if (!circuit_has_laps(front)) return;
  const bool duel = mode == Mode::quick_race && plan.players == 2 && race.computers == 0;
  if (duel) {
    constexpr std::array meanings{
        later("The first to finish wins."),
        later("The leader at the line scores. The first to the target wins."),
        later("The leader at the line starts a countdown that the other must beat.")};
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

void add_player_items(Front& front, Page& page, Mode mode) {
  Plan& plan = front.plan;
  const bool only_owned = needs_own_car(mode);
  add_car_items(front, page, 0, only_owned);
  if (most_players_of(mode) > 1)
    add_number(page, tr("Players"), plan.players, 1, most_players_of(mode));
  if (plan.players == 2 && mode < Mode::challenge)
    add_switch(page, tr("Split screen"), plan.split, tr("Otherwise you take turns."));
  for (int player = 1; player < plan.players; ++player)
    page.add(tr("Player {}", player + 1),
             [&front, player, only_owned] { open_player(front, player, only_owned); })
        .value = fmt::format("{}, {}", front.profile(player).name,
                             front.directory.car(crew_of(front, player, only_owned).car).name);
}

/// A new championship takes the place of a saved one, so that is asked first.
void ask_to_begin(Front& front, Mode mode) {
  front.archive.seasons.refresh();
  const Season* saved = front.archive.seasons->of(front.profile().name);
  if (mode != Mode::championship || saved == nullptr || saved->is_over() || !saved->has_begun()) {
    begin_mode(front, mode);
    return;
  }
  ask(front, {"replace-championship", tr("Start again?"), tr("You have a championship under way")},
      tr("Keep it"), tr("Replace it"), [&front, mode] { begin_mode(front, mode); });
}

Page mode_page(Front& front, Mode mode) {
  Plan& plan = front.plan;
  fit_plan(front, mode);
  Page page{std::string(name_of(mode)), word_for(mode), front.profile().name};
  page.add(
      tr("Start"), [&front, mode] { ask_to_begin(front, mode); },
      front.cheats.any() ? tr("An extra is on, so no record or medal will be kept.") : "");
  if (mode != Mode::time_trial && mode != Mode::lap_trial) {
    constexpr std::array meanings{later("Gentle rivals, and four stages a rally."),
                                  later("Quick rivals, and eight stages a rally."),
                                  later("Rivals on the limit, and ten stages a rally.")};
    page.add(
        tr("Difficulty"), word_for(plan.difficulty),
        [&plan](int way) { plan.difficulty = cycled(plan.difficulty, way); },
        mode <= Mode::single_rally ? tr(meanings[index_of(plan.difficulty)])
                                   : tr("How fast the computer's drivers are."));
  }
  if (mode >= Mode::single_rally && mode <= Mode::time_trial) add_rally_items(front, page, mode);
  if (mode == Mode::challenge) add_challenge_items(front, page);
  if (mode == Mode::arcade_championship)
    add_number(page, tr("Class"), plan.arcade_class, 1, Arcade::classes,
               tr("Class 1 is circuits 1 to 3, and class 2 is circuits 4 to 6."));
  if (mode >= Mode::quick_race) add_race_items(front, page, mode);
  if (mode == Mode::time_trial || mode == Mode::lap_trial) {
    const bool on = front.profile().races_ghost;
    page.add(
        tr("Ghost"), word_for_switch(on),
        [&front, on](int) {
          front.change_profile(0, [on](Profile& profile) { profile.races_ghost = !on; });
        },
        tr("Your best run drives beside you."));
  }
  if (offers_disc_stages(front, mode))
    page.add(tr("Stages"), plan.from_disc ? tr("Your disc's") : tr("Our own"),
             [&plan](int) { plan.from_disc = !plan.from_disc; });
  if (offers_setup(mode))
    page.add(tr("Set-up"),
             [&front, mode] {
               open_own_setup(front, is_arcade(mode) ? front.plan.circuit : front.plan.stage);
             })
        .value = plan.setup ? word_for(plan.setup->tyre) : tr("To suit the stage");
  add_player_items(front, page, mode);
  page.exhibit = {crew_of(front, 0, needs_own_car(mode)).car};
  return page;
}

}  // namespace

void open_mode(Front& front, Mode mode) {
  front.menus.open([&front, mode](std::size_t) { return mode_page(front, mode); });
}

void begin_mode(Front& front, Mode mode) {
  fit_plan(front, mode);
  Party party{.split = front.plan.split, .cheats = front.cheats};
  if (offers_setup(mode)) party.setup = front.plan.setup;
  for (int player = 0; player < front.plan.players; ++player)
    party.crews.push_back(crew_of(front, player, needs_own_car(mode)));
  front.attempt([&] { begin_contest(front, contest_of(front, mode, party)); });
  front.plan.playing = mode;
}

}  // namespace hairpin
