#include "game/modes/arcade.h"

#include <map>

#include <fmt/format.h>

#include "core/hash.h"
#include "game/modes/menu_selection.h"
#include "game/modes/rivals.h"

namespace hairpin::game {
namespace {

constexpr std::array arcade_points{6, 4, 3, 2, 1};
constexpr std::array arcade_hours{10_fx, 12_fx, 16_fx, 16_fx};
constexpr int circuits_a_class = 3;

}  // namespace

Arcade::Config Arcade::championship(int arcade_class, ai::Difficulty level) {
  Config arcade{.event = fmt::format("arcade-{}", arcade_class), .level = level};
  for (int circuit = 1; circuit <= circuits_a_class; ++circuit)
    arcade.circuits.push_back(
        fmt::format("circuit-{:02}", (arcade_class - 1) * circuits_a_class + circuit));
  return arcade;
}

std::vector<std::string> Arcade::models_against(const content::ContentProvider& provider,
                                                const std::string& car_id,
                                                content::Handling handling) {
  constexpr Fixed widest_difference = 0.2_fx;
  constexpr std::size_t models = 3;
  const content::CarSpec own = provider.load_car(car_id).spec_for(handling);
  // Liveries of one model have the same acceleration, so the map keeps only the first.
  std::map<Fixed, std::string> by_difference{{0_fx, car_id}};
  const std::vector<content::Listing> cars = provider.cars();
  const auto own_listing = std::ranges::find(cars, car_id, &content::Listing::id);
  const std::string own_game = own_listing == cars.end() ? "" : own_listing->game;
  for (const content::Listing& listing : cars) {
    if (listing.game != own_game || listing.origin == content::Listing::Origin::player ||
        listing.is_traffic)
      continue;
    const content::CarSpec other = provider.load_car(listing.id).spec_for(handling);
    const Fixed difference =
        abs(other.acceleration_m_per_s2() / own.acceleration_m_per_s2() - 1_fx);
    if (other.four_wheel_drive() == own.four_wheel_drive() && difference <= widest_difference)
      by_difference.emplace(difference, listing.id);
  }
  std::vector<std::string> ids;
  for (const auto& [difference, id] : by_difference) {
    if (ids.size() < models) ids.push_back(id);
  }
  std::ranges::rotate(ids, ids.begin() + 1);
  return ids;
}

Arcade::Arcade(Party party, Config arcade, std::uint64_t seed)
    : party_(std::move(party)), arcade_(std::move(arcade)), seed_(seed) {
  arcade_.computers =
      std::min(arcade_.computers, max_grid_size - static_cast<int>(party_.crews.size()));
  if (party_.crews.size() != 2 || !party_.split || arcade_.computers > 0) {
    arcade_.duel = {};
    arcade_.catch_up = false;
  }
}

RaceConfig Arcade::next_race() const {
  RaceConfig config = party_.race_config(arcade_.circuits[next_], 0);
  if (!arcade_.own_hour) config.hour = arcade_hours[index_of(arcade_.level.level())];
  config.level = arcade_.level;
  config.duel = arcade_.duel;
  config.race = {.laps = arcade_.duel.kind == Duel::Kind::laps ? arcade_.laps : sim::max_laps,
                 .damage = false,
                 .catch_up = arcade_.catch_up,
                 .from_the_back = true,
                 .cheats = party_.cheats,
                 .seed = mix_seed(seed_, next_)};
  config.restarts = arcade_.circuits.size() == 1;
  for (int rival = 0; rival < arcade_.computers; ++rival) {
    Starter& starter = config.starters.emplace_back(rival_starter(rival, arcade_.roster));
    if (!arcade_.models.empty()) starter.car = arcade_.models[rival % arcade_.models.size()];
  }
  return config;
}

Report Arcade::apply_outcome(const content::Stage& /*stage*/, const Outcome& outcome,
                             std::span<const Timing> /*field*/) {
  ++next_;
  std::vector<Standing> race;
  for (const Result& result : outcome)
    race.emplace_back(row_of(result.timing)).place = result.place;
  if (!arcade_.event.empty()) race = with_points(race, arcade_points);
  for (Standing& row : race) row.points = row.retired ? 0 : row.points;
  std::vector<Standing> table = race;
  std::ranges::stable_sort(race, {}, &Standing::place);
  Report report{.boards{
      {arcade_.duel.kind == Duel::Kind::laps ? Leaderboard::Kind::race : Leaderboard::Kind::duel,
       race}}};
  if (arcade_.event.empty()) return report;

  for (std::size_t car = 0; car < table.size(); ++car) {
    Standing& row = table[car];
    points_[car] += row.points;
    row = {row.driver, row.is_human, 0, points_[car], 0, row.car, row.country};
  }
  rank(table, [](const Standing& a, const Standing& b) {
    return std::pair(a.points, a.is_human) > std::pair(b.points, b.is_human);
  });
  report.boards.push_back({Leaderboard::Kind::championship, table});
  if (status() != Status::over) return report;
  for (const Crew& crew : party_.crews) {
    report.awards.push_back({arcade_.event, arcade_.level.level(), crew.car,
                             standing_of(table, crew.driver, true), true, crew.modified_car});
  }
  return report;
}

void Arcade::restart() {
  next_ = 0;
  points_ = {};
}

std::unique_ptr<GameMode> make_arcade_championship(const ModeSetup& setup) {
  const content::ContentProvider& provider = setup.content_index.provider;
  Arcade::Config config =
      Arcade::championship(setup.selection.arcade_class, setup.selection.difficulty);
  for (std::string& circuit : config.circuits) {
    if (setup.from_disc) circuit = provider.replacement_for(circuit);
  }
  if (setup.from_disc) config.roster = disc_roster(provider);
  config.models =
      Arcade::models_against(provider, setup.party.crews.front().car, setup.party.handling);
  return std::make_unique<Arcade>(setup.party, config, setup.seed);
}

std::unique_ptr<GameMode> make_quick_race(const ModeSetup& setup) {
  const MenuSelection& selection = setup.selection;
  Arcade::Config config = selection.race;
  if (!selection.circuit_has_laps(setup.content_index)) {
    config.laps = 1;
    config.duel = {};
  }
  config.circuits = {selection.circuit};
  config.own_hour = setup.content_index.listing_of(selection.circuit).has_grid;
  config.level = selection.difficulty;
  config.roster = setup.content_index.provider.roster_for(selection.circuit);
  config.models = Arcade::models_against(setup.content_index.provider,
                                         setup.party.crews.front().car, setup.party.handling);
  return std::make_unique<Arcade>(setup.party, config, setup.seed);
}

}  // namespace hairpin::game
