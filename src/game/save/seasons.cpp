#include "game/save/seasons.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>

#include "core/io/toml_transfer.h"
#include "game/modes/rally.h"
#include "game/save/controls_text.h"
#include "game/save/handling_keys.h"

namespace hairpin::game {
namespace {

constexpr int max_tally = 100'000'000;
constexpr std::size_t max_crews = 4;

void transfer_tallies(const TomlTransfer& io, std::vector<int>& tallies) {
  const std::vector<TomlTransfer> items = io.exact_items(Rally::field);
  tallies.resize(items.size());
  for (std::size_t entrant = 0; entrant < items.size(); ++entrant)
    items[entrant].integer(tallies[entrant], 0, max_tally);
}

void transfer_saved_hit(const TomlTransfer& io, content::Hit& hit) {
  const std::vector<TomlTransfer> numbers = io.exact_items(12);
  numbers[0].integer(hit.strength, 0, 255);
  numbers[1].integer(hit.shape, 0, 1);
  numbers[2].integer(hit.radius, 0, 255);
  auto next = numbers.begin() + 3;
  for (auto* vector : {&hit.normal, &hit.up, &hit.point}) {
    for (std::int8_t& component : *vector) next++->integer(component, -128, 127);
  }
}

void transfer_saved_setup(const TomlTransfer& io, content::CarSetup& setup) {
  const TomlTransfer sliders = io["setup"].with_layout(TomlTransfer::Layout::one_line);
  for (const Adjustment adjustment : all_of<Adjustment>()) {
    int position = position_of(setup, adjustment);
    sliders[name_of(adjustment)].integer(position, 0, highest_position(adjustment));
    set_position(setup, adjustment, position);
  }
  const auto is_standard = [](content::Slider slider) {
    return slider.position == content::Slider().position;
  };
  if (!io.has("settings", !std::ranges::all_of(setup.settings, is_standard))) return;
  const TomlTransfer settings = io["settings"].with_layout(TomlTransfer::Layout::one_line);
  for (const content::Setting setting : all_of<content::Setting>())
    settings[name_of(setting)].integer(setup.settings[index_of(setting)].position, 0,
                                       content::Slider::highest);
}

void transfer_saved_damage(const TomlTransfer& io, content::Damage& damage) {
  const std::vector<TomlTransfer> wear = io["wear"].exact_items(damage.parts.size());
  for (std::size_t part = 0; part < wear.size(); ++part) {
    std::int64_t raw = damage.parts[part].raw();
    wear[part].integer(raw, 0, Fixed::raw_one);
    damage.parts[part] = Fixed::from_raw(raw);
  }
  const std::vector<TomlTransfer> hits =
      io["hits"].items(damage.hits.size(), TomlTransfer::Layout::compact_rows);
  for (std::size_t index = 0; index < hits.size(); ++index) {
    hits[index].check(index < content::HitLog::capacity, "is one hit too many");
    if (io.is_reading()) damage.hits.push_back({});
    transfer_saved_hit(hits[index], damage.hits[index]);
  }
}

void transfer_saved_timing(const TomlTransfer& io, Timing& timing) {
  io["driver"].text(timing.driver);
  io["splits_cs"].list(timing.splits_cs, [](const TomlTransfer& item, int& split_cs) {
    item.integer(split_cs, 0, max_time_cs);
  });
  io.check(!timing.splits_cs.empty(), "has no time");
  if (!io.has("retired", timing.retired.has_value())) return;
  Stoppage stoppage = timing.retired.value_or(Stoppage());
  const TomlTransfer retired = io["retired"].with_layout(TomlTransfer::Layout::one_line);
  retired["cause"].choice(stoppage.cause);
  retired["at_m"].integer(stoppage.at_m, 0, max_tally);
  retired["clock_cs"].integer(stoppage.clock_cs, 0, max_time_cs);
  timing.retired = stoppage;
}

void transfer_saved_controls(const TomlTransfer& io, std::vector<sim::Controls>& controls,
                             content::Handling handling) {
  if (const TomlValue* source = io.source()) {
    controls = decode_controls(*source, content::time_step_of(handling));
  } else {
    std::string text = encode_controls(controls);
    io.text(text);
  }
}

void transfer_saved_run(const TomlTransfer& io, SavedRun& run, const Party& party) {
  const std::size_t player_count = party.split ? party.crews.size() : 1;
  io["state_hash"].hash(run.state_hash);
  const std::vector<TomlTransfer> entries =
      io["person"].exact_items(player_count, TomlTransfer::Layout::headers);
  run.players.resize(player_count);
  for (std::size_t index = 0; index < player_count; ++index) {
    const TomlTransfer& entry = entries[index];
    SavedRun::Player& person = run.players[index];
    entry["damped_steering"].boolean(person.damped_steering);
    if (party.handling == content::Handling::simulation) transfer_aids(entry["aids"], person.aids);
    transfer_saved_damage(entry, person.damage);
    transfer_saved_controls(entry["controls"], person.controls, party.handling);
    entry.check(person.controls.size() == run.players.front().controls.size(),
                "has another number of steps");
  }
}

void transfer_cheat_names(const TomlTransfer& io, content::Cheats& cheats) {
  std::vector<content::Cheat> enabled;
  for (const content::Cheat cheat : all_of<content::Cheat>()) {
    if (cheats.has(cheat)) enabled.push_back(cheat);
  }
  io.list(enabled, &TomlTransfer::choice<content::Cheat>);
  cheats = {};
  for (const content::Cheat cheat : enabled) cheats.toggle(cheat);
}

void transfer_crew(const TomlTransfer& io, Crew& crew, RallyCar& car) {
  io["driver"].text(crew.driver);
  io["car"].text(crew.car);
  io["automatic"].boolean(crew.automatic);
  if (io.has("car_class", !crew.car_class.empty())) io["car_class"].text(crew.car_class);
  if (io.has("modified_car", crew.modified_car != 0)) io["modified_car"].hash(crew.modified_car);
  car.setup.automatic = crew.automatic;
  transfer_saved_setup(io, car.setup);
  transfer_saved_damage(io, car.damage);
}

/// Each `[[season.crew]]` holds a crew, its car and, once it has had its turn, its split times.
void transfer_crews(const TomlTransfer& io, Party& party, RallyProgress& progress) {
  const std::vector<TomlTransfer> entries =
      io["crew"].items(party.crews.size(), TomlTransfer::Layout::headers);
  const std::size_t count = entries.size();
  io.check(count > 0 && count <= max_crews && (!party.split || count > 1),
           "has the wrong number of crews");
  party.crews.resize(count);
  progress.cars.resize(count);
  for (std::size_t index = 0; index < count; ++index) {
    const TomlTransfer& entry = entries[index];
    transfer_crew(entry, party.crews[index], progress.cars[index]);
    if (!entry.has("splits_cs", index < progress.driven.size())) continue;
    Timing& timing = io.is_reading() ? progress.driven.emplace_back() : progress.driven[index];
    timing.driver = party.crews[index].driver;
    timing.is_human = true;
    transfer_saved_timing(entry, timing);
  }
}

/// Transfers the progress within a stage, which version 1 did not store.
void transfer_current_stage(const TomlTransfer& io, const Party& party, RallyProgress& progress) {
  const std::size_t crews = party.crews.size();
  if (io.has("visits_done", progress.visits_done > 0))
    io["visits_done"].integer(progress.visits_done, 0, static_cast<int>(crews));
  if (io.has("service", progress.service.has_value())) {
    ServiceOrder order = progress.service.value_or(ServiceOrder{{.automatic = true}});
    transfer_saved_setup(io["service"], order.setup);
    io["service"]["repairs"].list(order.repairs, &TomlTransfer::choice<Repair>);
    progress.service = std::move(order);
  }
  io.check(progress.driven.size() < (party.split ? 1 : crews), "has no crew left to drive");
  // Version 2 did not store the rules, which were still the first.
  if (io.has("rules", progress.is_in_mid_stage())) {
    io["rules"].integer(progress.rules);
  } else if (!progress.driven.empty() || io.has("run", false)) {
    progress.rules = 1;
  }
  io.optional_tables("rival", progress.raced, transfer_saved_timing);
  if (io.has("run", progress.run != nullptr)) {
    SavedRun run = progress.run ? *progress.run : SavedRun{};
    transfer_saved_run(io["run"], run, party);
    progress.run = std::make_shared<const SavedRun>(std::move(run));
  }
}

/// A championship that lists no rallies has those of the first release.
void transfer_rallies(const TomlTransfer& io, std::vector<std::string>& rallies) {
  if (!io.has("rallies", !std::ranges::equal(rallies, content::original_rallies))) {
    rallies.assign(content::original_rallies.begin(), content::original_rallies.end());
    return;
  }
  io["rallies"].list(rallies, &TomlTransfer::text);
  io["rallies"].check(!rallies.empty(), "is empty");
}

/// A named level is stored as its name, and any other difficulty as its number.
void transfer_difficulty(const TomlTransfer& io, ai::Difficulty& difficulty) {
  if (io.is_reading() ? io.source()->is_text() : difficulty.is_named()) {
    ai::Level level = difficulty.level();
    io.choice(level);
    difficulty = level;
    return;
  }
  int number = difficulty.number();
  io.integer(number, 0, ai::Difficulty::highest);
  difficulty = ai::Difficulty(number);
}

void transfer_rally_result(const TomlTransfer& io, RallyResult& result) {
  io["rally"].integer(result.rally, 0, max_tally);
  io["winner"].text(result.winner);
  io["place"].integer(result.place, 1, max_tally);
}

void transfer_season(const TomlTransfer& io, Season& season) {
  transfer_difficulty(io["difficulty"], season.difficulty);
  io["seed"].hash(season.seed);
  io["split_screen"].boolean(season.party.split);
  transfer_cheat_names(io["cheats"], season.party.cheats);
  transfer_handling_keys(io, season.party.handling, season.party.terminal_damage);
  io["from_disc"].boolean(season.from_disc);
  io["stages_done"].integer(season.stages_done, 0, max_tally);
  transfer_rallies(io, season.rallies);
  io["rally"].integer(season.rally, 0, season.rally_count());
  transfer_tallies(io["points"], season.points);
  transfer_tallies(io["wins"], season.wins);
  io["leg"].integer(season.progress.leg, 0, 10);
  transfer_tallies(io["totals_cs"], season.progress.totals_cs);
  if (io.has("retired_on", std::ranges::any_of(season.progress.retired_on, std::identity())))
    transfer_tallies(io["retired_on"], season.progress.retired_on);
  if (io.has("by_command", season.by_command)) io["by_command"].boolean(season.by_command);
  if (io.has("owner_removed", season.owner_removed))
    io["owner_removed"].boolean(season.owner_removed);
  io.optional_tables("result", season.results, transfer_rally_result);
  transfer_crews(io, season.party, season.progress);
  transfer_current_stage(io, season.party, season.progress);
}

void transfer_seasons(const TomlTransfer& io, Seasons& seasons) {
  // `StoredFile` writes the version.
  if (const TomlValue* file = io.source())
    seasons.marks_commands = (*file)["version"].integer() > 1;
  io.optional_tables("season", seasons.all, transfer_season);
}

}  // namespace

bool Season::has_driver(std::string_view driver) const {
  return !by_command && std::ranges::count(party.crews, driver, &Crew::driver) > 0;
}

std::string Season::text() const { return Seasons{.all{*this}}.text(); }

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

Seasons Seasons::read(const TomlValue& table, const LogSink& /*warn*/) {
  return from_toml(table, transfer_seasons);
}

std::string Seasons::text() const { return to_toml(*this, transfer_seasons); }

}  // namespace hairpin::game
