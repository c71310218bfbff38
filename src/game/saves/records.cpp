#include "game/saves/records.h"

#include <fmt/format.h>

#include <algorithm>

#include "content/catalogue.h"

namespace hairpin {
namespace {

Record read_record(const Table& entry) {
  Record record{.stage = entry["stage"].text(),
                .stage_name = entry["stage_name"].text(),
                .laps = entry["laps"].integer(1, max_laps),
                .rules = entry["rules"].integer(),
                .driver = entry["driver"].text(),
                .car = without_folders(entry["car"].text()),
                .automatic = entry["automatic"].boolean(),
                .weather = entry["weather"].choice<Weather>(),
                .date = entry["date"].text(),
                .replay = entry["replay"].text()};
  record.drive_hash = entry["drive_hash"].hash();
  for (const Table& step : entry["split_steps"].items())
    record.split_steps.push_back(step.integer(0, Replay::latest_split_step));
  if (record.split_steps.empty()) entry.fail("has no time");
  return record;
}

std::string record_text(const char* list, const Record& record) {
  return fmt::format(
             "\n[[{}]]\nstage = {}\nstage_name = {}\ndrive_hash = \"{:016x}\"\nlaps = {}\nrules = "
             "{}\n",
             list, Table::quoted(record.stage), Table::quoted(record.stage_name), record.drive_hash,
             record.laps, record.rules) +
         fmt::format("driver = {}\ncar = {}\nautomatic = {}\nweather = \"{}\"\n",
                     Table::quoted(record.driver), Table::quoted(record.car), record.automatic,
                     name_of(record.weather)) +
         fmt::format("split_steps = [{}]\ndate = {}\nreplay = {}\n",
                     fmt::join(record.split_steps, ", "), Table::quoted(record.date),
                     Table::quoted(record.replay));
}

EventRecord read_event_record(const Table& entry) {
  const Standing standing{entry["driver"].text(), true, entry["time_cs"].integer(),
                          entry["points"].integer(), entry["place"].integer(1, 16)};
  return {{entry["event"].text(), entry["difficulty"].choice<Difficulty>(), entry["car"].text(),
           standing},
          entry["rules"].integer(),
          entry["date"].text()};
}

std::string event_text(const EventRecord& record) {
  const Award& award = record.award;
  return fmt::format(
             "\n[[event]]\nevent = {}\ndifficulty = \"{}\"\nrules = {}\ndriver = {}\ncar = {}\n",
             Table::quoted(award.event), name_of(award.difficulty), record.rules,
             Table::quoted(award.standing.driver), Table::quoted(award.car)) +
         fmt::format("place = {}\ntime_cs = {}\npoints = {}\ndate = {}\n", award.standing.place,
                     award.standing.time_cs, award.standing.points, Table::quoted(record.date));
}

}  // namespace

Record record_of(const Replay& replay, int car) {
  const Entry& entry = replay.setup.entries[car];
  const auto& splits = replay.runs[car].split_steps;
  return {.stage = replay.stage_id,
          .stage_name = replay.stage_name,
          .drive_hash = replay.drive_hash,
          .laps = replay.setup.laps,
          .rules = replay.rules,
          .driver = entry.driver,
          .car = entry.car,
          .automatic = entry.setup.automatic,
          .weather = replay.setup.conditions.start_weather,
          .split_steps{splits.begin(), splits.end()}};
}

const Record* Records::best(std::uint64_t drive_hash, int laps, std::string_view driver) const {
  const Record* best = nullptr;
  for (const Record& record : stages) {
    if (record.competes_with({.drive_hash = drive_hash, .laps = laps}) &&
        (driver.empty() || record.driver == driver) &&
        (best == nullptr || record.steps() < best->steps()))
      best = &record;
  }
  return best;
}

bool Records::offer(const Record& record) {
  const auto own = std::ranges::find_if(stages, [&](const Record& old) {
    return old.competes_with(record) && old.driver == record.driver;
  });
  if (own != stages.end()) {
    if (own->steps() <= record.steps()) return false;
    stages.erase(own);
  }
  stages.push_back(record);  // Last, so that of two equal times the earlier stands.
  return true;
}

const Record* Records::best_lap(std::uint64_t drive_hash) const {
  const auto found = std::ranges::find_if(
      best_laps, [&](const Record& lap) { return lap.competes_with({.drive_hash = drive_hash}); });
  return found == best_laps.end() ? nullptr : &*found;
}

void Records::offer_best_lap(const Record& race) {
  const std::size_t splits_a_lap = race.split_steps.size() / race.laps;
  for (std::size_t first = 0; first < race.split_steps.size(); first += splits_a_lap) {
    Record lap = race;
    lap.laps = 1;
    lap.split_steps.resize(splits_a_lap);
    for (std::size_t split = 0; split < splits_a_lap; ++split)
      lap.split_steps[split] =
          race.split_steps[first + split] - (first == 0 ? 0 : race.split_steps[first - 1]);
    if (const Record* best = best_lap(lap.drive_hash);
        best != nullptr && best->steps() <= lap.steps())
      continue;
    std::erase_if(best_laps, [&](const Record& old) { return old.competes_with(lap); });
    best_laps.push_back(lap);
  }
}

void Records::offer(const Award& award, const std::string& date) {
  constexpr int kept_of_an_event = 5;
  events.push_back({award, current_rules, date});
  std::ranges::stable_sort(events, {}, [](const EventRecord& record) {
    const Standing& standing = record.award.standing;
    return std::tuple(standing.place, -standing.points, standing.time_cs);
  });
  int found = 0;
  std::erase_if(events, [&](const EventRecord& record) {
    return record.award.event == award.event && record.award.difficulty == award.difficulty &&
           record.rules == current_rules && ++found > kept_of_an_event;
  });
}

Records Records::read(const Table& table, const Tell& /*complain*/) {
  Records records;
  for (const Table& entry : table.items_of("stage")) records.stages.push_back(read_record(entry));
  for (const Table& entry : table.items_of("lap")) records.best_laps.push_back(read_record(entry));
  for (const Table& entry : table.items_of("event"))
    records.events.push_back(read_event_record(entry));
  return records;
}

std::string Records::text() const {
  std::string text;
  for (const Record& record : stages) text += record_text("stage", record);
  for (const Record& record : best_laps) text += record_text("lap", record);
  for (const EventRecord& record : events) text += event_text(record);
  return text;
}

}  // namespace hairpin
