#include "game/saves/seasons.h"

#include <fmt/ranges.h>

#include "game/modes/rally.h"
#include "game/saves/controls_text.h"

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
  for (Hit::PackedVector* triple : {&hit.normal, &hit.up, &hit.point}) {
    for (std::int8_t& part : *triple) part = static_cast<std::int8_t>(next++->integer(-128, 127));
  }
  return hit;
}

CarSetup read_sliders(const Table& table, bool automatic) {
  CarSetup setup{.automatic = automatic};
  for (const Adjustment adjustment : all_of<Adjustment>())
    set_position(setup, adjustment,
                 table["setup"][name_of(adjustment)].integer(0, highest_position(adjustment)));
  return setup;
}

Damage read_saved_damage(const Table& table) {
  Damage damage;
  std::ranges::transform(
      table["wear"].items(car_part_count), damage.parts.begin(),
      [](const Table& wear) { return Fixed::from_raw(wear.integer(0, Fixed::raw_one)); });
  for (const Table& hit : table["hits"].items()) {
    if (damage.hits.full()) hit.fail("is one hit too many");
    damage.hits.push_back(read_hit(hit));
  }
  return damage;
}

Timing read_saved_timing(const Table& table, bool person) {
  Timing timing{table["driver"].text(), person};
  for (const Table& split : table["splits_cs"].items())
    timing.splits_cs.push_back(split.integer(0, longest_time_cs));
  if (timing.splits_cs.empty()) table.fail("has no time");
  return timing;
}

std::shared_ptr<const SavedRun> read_saved_run(const Table& table, std::size_t people) {
  SavedRun run{.state_hash = table["state_hash"].hash()};
  for (const Table& person : table["person"].items(people)) {
    run.people.push_back({decode_controls(person["controls"]), person["damped_steering"].boolean(),
                          read_saved_damage(person)});
    if (run.people.back().controls.size() != run.people.front().controls.size())
      person.fail("has another number of steps");
  }
  return std::make_shared<const SavedRun>(std::move(run));
}

/// Version 1 has none of this.
void read_present_stage(const Table& entry, Season& season) {
  RallyProgress& progress = season.progress;
  const std::size_t crews = season.party.crews.size();
  if (entry.has("visits_done"))
    progress.visits_done = entry["visits_done"].integer(0, static_cast<int>(crews));
  if (entry.has("service")) {
    ServiceOrder& order =
        progress.service.emplace(ServiceOrder{read_sliders(entry["service"], true)});
    for (const Table& repair : entry["service"]["repairs"].items())
      order.repairs.push_back(repair.choice<Repair>());
  }
  for (const Table& crew : entry["crew"].items()) {
    if (crew.has("splits_cs")) progress.driven.push_back(read_saved_timing(crew, true));
  }
  if (progress.driven.size() >= (season.party.split ? 1 : crews))
    entry.fail("has no crew left to drive");
  for (const Table& rival : entry.items_of("rival"))
    progress.raced.push_back(read_saved_timing(rival, false));
  if (entry.has("run")) progress.run = read_saved_run(entry["run"], season.party.split ? 2 : 1);
}

std::vector<std::string> read_season_rallies(const Table& entry) {
  if (!entry.has("rallies")) return {original_rallies.begin(), original_rallies.end()};
  std::vector<std::string> ids;
  for (const Table& id : entry["rallies"].items()) ids.push_back(id.text());
  if (ids.empty()) entry["rallies"].fail("is empty");
  return ids;
}

Season read_season(const Table& entry) {
  Season season{.party{.split = entry["split_screen"].boolean()},
                .difficulty = entry["difficulty"].choice<Difficulty>(),
                .seed = entry["seed"].hash(),
                .from_disc = entry["from_disc"].boolean(),
                .rallies = read_season_rallies(entry),
                .stages_done = entry["stages_done"].integer(0, largest_tally),
                .points = tallies_of(entry["points"]),
                .wins = tallies_of(entry["wins"]),
                .progress{static_cast<std::size_t>(entry["leg"].integer(0, 10)),
                          tallies_of(entry["totals_cs"])},
                .by_command = entry.has("by_command") && entry["by_command"].boolean(),
                .owner_removed = entry.has("owner_removed") && entry["owner_removed"].boolean()};
  season.rally = entry["rally"].integer(0, season.rally_count());
  for (const Table& cheat : entry["cheats"].items())
    season.party.cheats.toggle(cheat.choice<Cheat>());
  for (const Table& crew : entry["crew"].items()) {
    season.party.crews.push_back({crew["driver"].text(), crew["car"].text(),
                                  crew["automatic"].boolean(),
                                  crew.has("car_class") ? crew["car_class"].text() : ""});
    season.progress.cars.push_back(
        {read_sliders(crew, crew["automatic"].boolean()), read_saved_damage(crew)});
  }
  const std::size_t crews = season.party.crews.size();
  if (crews == 0 || crews > most_crews || (season.party.split && crews != 2))
    entry.fail("has the wrong number of crews");
  read_present_stage(entry, season);
  return season;
}

std::string sliders_text(const CarSetup& setup) {
  std::vector<std::string> positions;
  for (const Adjustment adjustment : all_of<Adjustment>())
    positions.push_back(
        fmt::format("{} = {}", name_of(adjustment), position_of(setup, adjustment)));
  return fmt::format("setup = {{ {} }}\n", fmt::join(positions, ", "));
}

std::string saved_damage_text(const Damage& damage) {
  std::array<std::int64_t, car_part_count> wear{};
  std::ranges::transform(damage.parts, wear.begin(), &Fixed::raw);
  std::string hits;
  for (const Hit& hit : damage.hits) {
    hits += fmt::format("\n  [{:d}, {}, {:d}, {:d}, {:d}, {:d}],", hit.strength,
                        index_of(hit.shape), hit.radius, fmt::join(hit.normal, ", "),
                        fmt::join(hit.up, ", "), fmt::join(hit.point, ", "));
  }
  return fmt::format("wear = {}\nhits = [{}]\n", wear, hits);
}

std::string crew_text(const Crew& crew, const RallyCar& car) {
  std::string text =
      fmt::format("\n[[season.crew]]\ndriver = {}\ncar = {}\nautomatic = {}\n",
                  Table::quoted(crew.driver), Table::quoted(crew.car), crew.automatic);
  if (!crew.car_class.empty())
    text += fmt::format("car_class = {}\n", Table::quoted(crew.car_class));
  return text + sliders_text(car.setup) + saved_damage_text(car.damage);
}

std::string present_stage_text(const RallyProgress& progress) {
  std::string text;
  if (progress.service) {
    std::vector<std::string> repairs(progress.service->repairs.size());
    std::ranges::transform(progress.service->repairs, repairs.begin(),
                           [](Repair repair) { return Table::quoted(name_of(repair)); });
    text += fmt::format("\n[season.service]\n{}repairs = [{}]\n",
                        sliders_text(progress.service->setup), fmt::join(repairs, ", "));
  }
  for (const Timing& rival : progress.raced)
    text += fmt::format("\n[[season.rival]]\ndriver = {}\nsplits_cs = {}\n",
                        Table::quoted(rival.driver), rival.splits_cs);
  if (!progress.run) return text;
  text += fmt::format("\n[season.run]\nstate_hash = \"{:016x}\"\n", progress.run->state_hash);
  for (const SavedRun::Person& person : progress.run->people)
    text += fmt::format("\n[[season.run.person]]\ndamped_steering = {}\n{}controls = \"{}\"\n",
                        person.damped_steering, saved_damage_text(person.damage),
                        encode_controls(person.controls));
  return text;
}

}  // namespace

bool Season::has_driver(std::string_view driver) const {
  return !by_command && std::ranges::count(party.crews, driver, &Crew::driver) > 0;
}

std::string Season::text() const {
  std::vector<std::string> cheats;
  for (const Cheat cheat : all_of<Cheat>()) {
    if (party.cheats.has(cheat)) cheats.push_back(Table::quoted(name_of(cheat)));
  }
  std::string text = fmt::format(
      "\n[[season]]\ndifficulty = \"{}\"\nseed = \"{:016x}\"\nsplit_screen = {}\ncheats = [{}]\n",
      name_of(difficulty), seed, party.split, fmt::join(cheats, ", "));
  text += fmt::format("from_disc = {}\n", from_disc);
  text += fmt::format(
      "stages_done = {}\nrally = {}\npoints = {}\nwins = {}\nleg = {}\ntotals_cs = {}\n",
      stages_done, rally, points, wins, progress.leg, progress.totals_cs);
  if (!std::ranges::equal(rallies, original_rallies)) {
    std::vector<std::string> ids(rallies.size());
    std::ranges::transform(rallies, ids.begin(), &Table::quoted);
    text += fmt::format("rallies = [{}]\n", fmt::join(ids, ", "));
  }
  if (by_command) text += "by_command = true\n";
  if (owner_removed) text += "owner_removed = true\n";
  if (progress.visits_done > 0) text += fmt::format("visits_done = {}\n", progress.visits_done);
  for (std::size_t crew = 0; crew < party.crews.size(); ++crew) {
    text += crew_text(party.crews[crew], progress.cars[crew]);
    if (crew < progress.driven.size())
      text += fmt::format("splits_cs = {}\n", progress.driven[crew].splits_cs);
  }
  return text + present_stage_text(progress);
}

const Season* Seasons::of(std::string_view driver) const {
  const auto found = std::ranges::find_if(all, [&](const Season& season) {
    return !season.by_command && !season.owner_removed && season.owner() == driver;
  });
  return found == all.end() ? nullptr : &*found;
}

const Season* Seasons::of_command() const {
  const auto found = std::ranges::find_if(all, &Season::by_command);
  return found == all.end() ? nullptr : &*found;
}

std::vector<const Season*> Seasons::open_to(std::string_view driver) const {
  std::vector<const Season*> open;
  if (const Season* own = of(driver)) open.push_back(own);
  for (const Season& season : all) {
    if (season.owner_removed && season.has_driver(driver)) open.push_back(&season);
  }
  std::erase_if(open, [](const Season* season) { return season->is_over(); });
  return open;
}

void Seasons::put(const Season& season) {
  if (const Season* old = season.by_command ? of_command() : of(season.owner()))
    all.erase(all.begin() + (old - all.data()));
  std::erase_if(all, [](const Season& old) { return old.owner_removed && old.is_over(); });
  all.insert(all.begin(), season);
}

Seasons Seasons::read(const Table& table, const Tell& /*complain*/) {
  Seasons seasons{.marks_commands = table["version"].integer() > 1};
  for (const Table& entry : table.items_of("season")) seasons.all.push_back(read_season(entry));
  return seasons;
}

std::string Seasons::text() const {
  std::string text;
  for (const Season& season : all) text += season.text();
  return text;
}

}  // namespace hairpin
