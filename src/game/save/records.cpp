#include "game/save/records.h"

#include <algorithm>

#include "content/content_provider.h"
#include "core/io/toml_transfer.h"
#include "game/car_class.h"
#include "game/save/handling_keys.h"

namespace hairpin::game {
namespace {

void transfer_model_of_record(const TomlTransfer& io, auto& record, std::uint64_t& modified_car) {
  transfer_handling_keys(io, record.handling, record.terminal_damage);
  if (io.has("modified_car", modified_car != 0)) io["modified_car"].hash(modified_car);
  io["rules"].integer(record.rules);
}

void transfer_stage_record(const TomlTransfer& io, Record& record) {
  io["stage"].text(record.stage);
  io["stage_name"].text(record.stage_name);
  io["drive_hash"].hash(record.drive_hash);
  io["laps"].integer(record.laps, 1, sim::max_laps);
  transfer_model_of_record(io, record, record.modified_car);
  io["driver"].text(record.driver);
  io["car"].text(record.car);
  // Older releases stored the whole path of a car file.
  if (io.is_reading()) record.car = content::public_id(record.car);
  // The class and the wetness are stored only if the car and the weather do not imply them. Before
  // version 3 they never were.
  const std::string implied_class = record_class_of(record.car);
  if (io.is_reading()) record.car_class = implied_class;
  if (io.has("class", record.car_class != implied_class)) io["class"].text(record.car_class);
  io["automatic"].boolean(record.automatic);
  io["weather"].choice(record.weather);
  const bool starts_wet = content::precipitation_intensity(record.weather) > 0_fx;
  if (io.is_reading()) record.wet = starts_wet;
  if (io.has("wet", record.wet != starts_wet)) io["wet"].boolean(record.wet);
  // Version 1 counted in steps of 40 ms.
  const int unit_cs = io.has("split_steps", false) ? 4 : 1;
  io[unit_cs == 1 ? "splits_cs" : "split_steps"].list(
      record.splits_cs, [unit_cs](const TomlTransfer& item, std::int32_t& split) {
        item.integer(split, 0, Replay::latest_split_cs / unit_cs);
        split *= unit_cs;
      });
  io.check(!record.splits_cs.empty(), "has no time");
  io["date"].text(record.date);
  io["replay"].text(record.replay);
}

void transfer_event_record(const TomlTransfer& io, EventRecord& record) {
  Award& award = record.award;
  award.standing.is_human = true;
  io["event"].text(award.event);
  io["difficulty"].choice(award.difficulty);
  transfer_model_of_record(io, record, award.modified_car);
  io["driver"].text(award.standing.driver);
  io["car"].text(award.car);
  io["place"].integer(award.standing.place, 1, 16);
  io["time_cs"].integer(award.standing.time_cs);
  io["points"].integer(award.standing.points);
  io["date"].text(record.date);
}

void transfer_stage_medal(const TomlTransfer& io, StageMedal& medal) {
  io["stage"].text(medal.stage);
  io["drive_hash"].hash(medal.drive_hash);
  io["laps"].integer(medal.laps, 1, sim::max_laps);
  io["handling"].choice(medal.handling);
  io["class"].text(medal.car_class);
  if (io.has("modified_car", medal.modified_car != 0)) io["modified_car"].hash(medal.modified_car);
  io["wetness_percent"].integer(medal.wetness_percent, 0, 100);
  io["driver"].text(medal.driver);
  io["rules"].integer(medal.rules);
  const std::vector<TomlTransfer> times = io["times_cs"].exact_items(medal.times_cs.size());
  for (std::size_t tier = 0; tier < times.size(); ++tier)
    times[tier].integer(medal.times_cs[tier], 0, Replay::latest_split_cs);
  if (io.has("won", medal.won.has_value()))
    io["won"].choice(medal.won ? *medal.won : medal.won.emplace());
}

void transfer_records(const TomlTransfer& io, Records& records) {
  io.optional_tables("stage", records.stages, transfer_stage_record);
  io.optional_tables("lap", records.best_laps, transfer_stage_record);
  io.optional_tables("event", records.events, transfer_event_record);
  io.optional_tables("medal", records.medals, transfer_stage_medal);
}

}  // namespace

Record record_of(const Replay& replay, int car) {
  const sim::Entry& entry = replay.setup.entries[car];
  const auto& splits = replay.runs[car].splits_cs;
  return {
      .stage = replay.stage_id,
      .stage_name = replay.stage_name,
      .drive_hash = replay.drive_hash,
      .laps = replay.setup.laps,
      .handling = replay.setup.handling(),
      .modified_car = modified_car_hash(replay.setup.handling(), replay.runs[car].packed_car.get()),
      .rules = replay.rules,
      .driver = entry.driver,
      .car = entry.car,
      .terminal_damage = replay.setup.terminal_damage,
      .automatic = entry.setup.automatic,
      .weather = replay.setup.conditions.start_weather,
      .splits_cs{splits.begin(), splits.end()},
      .car_class = record_class_of(entry.car, replay.runs[car].packed_car.get()),
      .wet = is_wet(replay.setup.conditions)};
}

const Record* Records::best(const Record& like, std::string_view driver) const {
  const Record* best = nullptr;
  for (const Record& record : stages) {
    if (record.competes_with(like) && (driver.empty() || record.driver == driver) &&
        (best == nullptr || record.time_cs() < best->time_cs()))
      best = &record;
  }
  return best;
}

bool Records::keep_if_best(const Record& record) {
  const auto own = std::ranges::find_if(stages, [&](const Record& old) {
    return old.competes_with(record) && old.driver == record.driver;
  });
  if (own != stages.end()) {
    if (own->time_cs() <= record.time_cs()) return false;
    stages.erase(own);
  }
  stages.push_back(record);  // It goes last, so that the earlier of two equal times wins.
  return true;
}

const Record* Records::best_lap(const Record& like) const {
  const auto found =
      std::ranges::find_if(best_laps, [&](const Record& lap) { return lap.competes_with(like); });
  return found == best_laps.end() ? nullptr : &*found;
}

void Records::offer_best_lap(const Record& race) {
  const std::size_t splits_per_lap = race.splits_cs.size() / race.laps;
  for (std::size_t first = 0; first < race.splits_cs.size(); first += splits_per_lap) {
    Record lap = race;
    lap.laps = 1;
    lap.splits_cs.resize(splits_per_lap);
    for (std::size_t split = 0; split < splits_per_lap; ++split)
      lap.splits_cs[split] =
          race.splits_cs[first + split] - (first == 0 ? 0 : race.splits_cs[first - 1]);
    if (const Record* best = best_lap(lap); best != nullptr && best->time_cs() <= lap.time_cs())
      continue;
    std::erase_if(best_laps, [&](const Record& old) { return old.competes_with(lap); });
    best_laps.push_back(lap);
  }
}

void Records::keep_if_best(const EventRecord& result) {
  constexpr int kept_of_an_event = 5;
  events.push_back(result);
  std::ranges::stable_sort(events, {}, [](const EventRecord& record) {
    const Standing& standing = record.award.standing;
    return std::tuple(standing.place, -standing.points, standing.time_cs);
  });
  int found = 0;
  std::erase_if(events, [&](const EventRecord& record) {
    return record.competes_with(result) && ++found > kept_of_an_event;
  });
}

void Records::keep_medal(StageMedal result) {
  const auto old = std::ranges::find_if(medals, [&](const StageMedal& each) {
    return each.drive_hash == result.drive_hash && each.shares_category(result) &&
           each.wetness_percent == result.wetness_percent && each.driver == result.driver;
  });
  if (old != medals.end()) {
    result.won = std::max(result.won, old->won);
    medals.erase(old);
  }
  medals.push_back(std::move(result));
}

MedalStanding Records::medal_standing(const StageMedal& like) const {
  std::uint64_t road = like.drive_hash;
  for (const StageMedal& medal : medals) {
    if (like.drive_hash == 0 && medal.stage == like.stage) road = medal.drive_hash;
  }
  MedalStanding standing;
  for (const StageMedal& medal : medals) {
    if (medal.drive_hash != road || !medal.shares_category(like)) continue;
    if (medal.driver == like.driver) standing.won = std::max(standing.won, medal.won);
    if (medal.wetness_percent == like.wetness_percent && medal.rules == like.rules)
      standing.times_cs = medal.times_cs;
  }
  return standing;
}

Records Records::read(const TomlValue& table, const LogSink& /*warn*/) {
  return from_toml(table, transfer_records);
}

std::string Records::text() const { return to_toml(*this, transfer_records); }

}  // namespace hairpin::game
