#include "game/modes/arcade.h"

#include <fmt/format.h>

#include "game/modes/rivals.h"

namespace hairpin {
namespace {

constexpr std::array arcade_points{6, 4, 3, 2, 1};
constexpr std::array arcade_hours{10_fx, 12_fx, 16_fx};
constexpr int circuits_a_class = 3;

}  // namespace

Arcade::Card Arcade::championship(int arcade_class, Difficulty level) {
  Card card{.event = fmt::format("arcade-{}", arcade_class), .level = level};
  for (int circuit = 1; circuit <= circuits_a_class; ++circuit)
    card.circuits.push_back(
        fmt::format("circuit-{:02}", (arcade_class - 1) * circuits_a_class + circuit));
  return card;
}

Arcade::Arcade(Party party, Card card, std::uint64_t seed)
    : party_(std::move(party)), card_(std::move(card)), seed_(seed) {
  card_.computers = std::min(card_.computers, most_cars - static_cast<int>(party_.crews.size()));
  if (!party_.split || card_.computers > 0) {
    card_.duel = {};
    card_.catch_up = false;
  }
}

Heat Arcade::heat() const {
  Heat heat = party_.heat(card_.circuits[next_], 0);
  heat.hour = arcade_hours[index_of(card_.level)];
  heat.level = card_.level;
  heat.duel = card_.duel;
  heat.race = {.laps = card_.duel.kind == Duel::Kind::laps ? card_.laps : max_laps,
               .damage = false,
               .catch_up = card_.catch_up,
               .from_the_back = true,
               .cheats = party_.cheats,
               .seed = mix_seed(seed_, next_)};
  heat.restarts = card_.circuits.size() == 1;
  for (const Rival& rival : all_rivals().first(card_.computers))
    heat.starters.push_back(rival.starter());
  return heat;
}

Report Arcade::record(const Stage& /*stage*/, const Outcome& outcome) {
  ++next_;
  std::vector<Standing> race;
  for (const Result& result : outcome)
    race.push_back(
        {result.timing.driver, result.timing.person, result.timing.time_cs(), 0, result.place});
  if (!card_.event.empty()) race = with_points(race, arcade_points);
  std::vector<Standing> table = race;
  std::ranges::stable_sort(race, {}, &Standing::place);
  Report report{
      .boards{{card_.duel.kind == Duel::Kind::laps ? Board::Kind::race : Board::Kind::duel, race}}};
  if (card_.event.empty()) return report;

  for (std::size_t car = 0; car < table.size(); ++car)
    table[car] = {table[car].driver, table[car].person, 0, points_[car] += table[car].points};
  rank(table, [](const Standing& a, const Standing& b) {
    return std::pair(a.points, a.person) > std::pair(b.points, b.person);
  });
  report.boards.push_back({Board::Kind::championship, table});
  for (const Crew& crew : party_.crews) {
    if (status() == Status::over)
      report.awards.push_back(
          {card_.event, card_.level, crew.car, standing_of(table, crew.driver, true)});
  }
  return report;
}

void Arcade::restart() {
  next_ = 0;
  points_ = {};
}

}  // namespace hairpin
