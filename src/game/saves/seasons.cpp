#include "game/saves/seasons.h"

#include <fmt/ranges.h>

#include "game/modes/rally.h"

namespace hairpin {
namespace {

constexpr int largest_tally = 100'000'000;
constexpr std::size_t most_crews = 4;

std::vector<int> tallies_of(const Table& list) {
  std::vector<int> tallies;
  for (const Table& item : list.items(Rally::field))
    tallies.push_back(item.integer(0, largest_tally));
  return tallies;
}

Hit read_hit(const Table& row) {
  const std::vector<Table> numbers = row.items(12);
  Hit hit{.strength = static_cast<std::uint8_t>(numbers[0].integer(0, 255)),
          .shape = static_cast<Hit::Shape>(numbers[1].integer(0, 1)),
          .radius = static_cast<std::uint8_t>(numbers[2].integer(0, 255))};
  auto next = numbers.begin() + 3;
  for (Hit::Triple* triple : {&hit.normal, &hit.up, &hit.point}) {
    for (std::int8_t& part : *triple) part = static_cast<std::int8_t>(next++->integer(-128, 127));
  }
  return hit;
}

RallyCar read_rally_car(const Table& crew) {
  RallyCar car{{.automatic = crew["automatic"].boolean()}};
  for (const Adjustment adjustment : all_of<Adjustment>())
    set_position(car.setup, adjustment,
                 crew["setup"][name_of(adjustment)].integer(0, highest_position(adjustment)));
  std::ranges::transform(
      crew["wear"].items(panel_count), car.damage.panels.begin(),
      [](const Table& wear) { return Fixed::from_raw(wear.integer(0, Fixed::raw_one)); });
  for (const Table& hit : crew["hits"].items()) {
    if (car.damage.hits.full()) hit.fail("is one hit too many");
    car.damage.hits.push_back(read_hit(hit));
  }
  return car;
}

Season read_season(const Table& entry) {
  Season season{.party{.split = entry["split_screen"].boolean()},
                .difficulty = entry["difficulty"].choice<Difficulty>(),
                .seed = entry["seed"].hash(),
                .from_disc = entry["from_disc"].boolean(),
                .rally = entry["rally"].integer(0, rallies_a_season),
                .stages_done = entry["stages_done"].integer(0, largest_tally),
                .points = tallies_of(entry["points"]),
                .wins = tallies_of(entry["wins"]),
                .progress{static_cast<std::size_t>(entry["leg"].integer(0, 10)),
                          tallies_of(entry["totals_cs"])}};
  for (const Table& cheat : entry["cheats"].items())
    season.party.cheats.toggle(cheat.choice<Cheat>());
  for (const Table& crew : entry["crew"].items()) {
    season.party.crews.push_back(
        {crew["driver"].text(), crew["car"].text(), crew["automatic"].boolean()});
    season.progress.cars.push_back(read_rally_car(crew));
  }
  const std::size_t crews = season.party.crews.size();
  if (crews == 0 || crews > most_crews || (season.party.split && crews != 2))
    entry.fail("has the wrong number of crews");
  return season;
}

std::string crew_text(const Crew& crew, const RallyCar& car) {
  std::vector<std::string> setup;
  for (const Adjustment adjustment : all_of<Adjustment>())
    setup.push_back(
        fmt::format("{} = {}", name_of(adjustment), position_of(car.setup, adjustment)));
  std::array<std::int64_t, panel_count> wear{};
  std::ranges::transform(car.damage.panels, wear.begin(), &Fixed::raw);
  std::string hits;
  for (const Hit& hit : car.damage.hits) {
    hits += fmt::format("\n  [{:d}, {}, {:d}, {:d}, {:d}, {:d}],", hit.strength,
                        index_of(hit.shape), hit.radius, fmt::join(hit.normal, ", "),
                        fmt::join(hit.up, ", "), fmt::join(hit.point, ", "));
  }
  return fmt::format(
      "\n[[season.crew]]\ndriver = {}\ncar = {}\nautomatic = {}\nsetup = {{ {} }}\nwear = {}\nhits "
      "= [{}]\n",
      Table::quoted(crew.driver), Table::quoted(crew.car), crew.automatic, fmt::join(setup, ", "),
      wear, hits);
}

}  // namespace

const Season* Seasons::of(std::string_view driver) const {
  const auto found = std::ranges::find(all, driver, &Season::owner);
  return found == all.end() ? nullptr : &*found;
}

void Seasons::put(const Season& season) {
  std::erase_if(all, [&](const Season& old) { return old.owner() == season.owner(); });
  all.insert(all.begin(), season);
}

Seasons Seasons::read(const Table& table, const Tell& /*complain*/) {
  Seasons seasons;
  for (const Table& entry : table.items_of("season")) seasons.all.push_back(read_season(entry));
  return seasons;
}

std::string Seasons::text() const {
  std::string text;
  for (const Season& season : all) {
    std::vector<std::string> cheats;
    for (const Cheat cheat : all_of<Cheat>()) {
      if (season.party.cheats.has(cheat)) cheats.push_back(Table::quoted(name_of(cheat)));
    }
    text += fmt::format(
        "\n[[season]]\ndifficulty = \"{}\"\nseed = \"{:016x}\"\nsplit_screen = {}\ncheats = [{}]\n",
        name_of(season.difficulty), season.seed, season.party.split, fmt::join(cheats, ", "));
    text += fmt::format("from_disc = {}\n", season.from_disc);
    text += fmt::format(
        "stages_done = {}\nrally = {}\npoints = {}\nwins = {}\nleg = {}\ntotals_cs = {}\n",
        season.stages_done, season.rally, season.points, season.wins, season.progress.leg,
        season.progress.totals_cs);
    for (std::size_t crew = 0; crew < season.party.crews.size(); ++crew)
      text += crew_text(season.party.crews[crew], season.progress.cars[crew]);
  }
  return text;
}

}  // namespace hairpin
