#include "game/replay/replay_file.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "core/io/bit_stream.h"
#include "core/io/serialise.h"
#include "game/replay/controls_codec.h"
#include "game/replay/recorder.h"
#include "game/replay/road_plan_codec.h"
#include "game/replay/version_1.h"

// Each `transfer_…` both writes and reads. Their order, their ranges and the numbers of the
// enumerations are the format: a change needs a new version, and the old one must still be read.

namespace hairpin::game {
namespace {

constexpr std::string_view replay_magic = "HAIRPIN REPLAY\r\n";
constexpr std::uint32_t replay_version = 4;
/// Only a rewound run is written in this version, so a club that lacks it still takes the others.
constexpr std::uint32_t rewound_replay_version = 5;
constexpr std::size_t replay_header_bytes = replay_magic.size() + sizeof(replay_version);
constexpr std::size_t replay_checksum_bytes = sizeof(std::uint64_t);
constexpr std::size_t max_name_bytes = 4096;

constexpr int max_int32 = std::numeric_limits<std::int32_t>::max();

/// Transfers a time. Before version 3, times were in steps of 40 ms.
void transfer_time(auto& io, std::uint32_t version, auto& time_cs, int earliest_cs, int latest_cs) {
  const int unit_cs = version < 3 ? 4 : 1;
  int units = time_cs / unit_cs;
  io.number(units, earliest_cs / unit_cs, latest_cs / unit_cs, earliest_cs / unit_cs);
  if constexpr (is_reader<decltype(io)>) time_cs = units * unit_cs;
}

/// Transfers a Fixed whose lowest `bits` are 0.
void transfer_coarse(auto& io, auto& value, int bits, Fixed low, Fixed high,
                     Fixed prediction = {}) {
  std::int64_t steps = value.raw() >> bits;
  io.number(steps, low.raw() >> bits, high.raw() >> bits, prediction.raw() >> bits);
  if constexpr (is_reader<decltype(io)>) value = Fixed::from_raw(steps << bits);
}

void transfer_damage(auto& io, auto& damage, const content::Damage& before, int dropped_bits) {
  io.length(damage.hits, 0, content::HitLog::capacity);
  for (std::size_t index = 0; index < damage.hits.size(); ++index) {
    auto& hit = damage.hits[index];
    // When the hit log is full, a weak hit is dropped and the later ones move up.
    std::size_t kept = std::ranges::find(before.hits, hit) - before.hits.begin();
    io.number(kept, 0, before.hits.size(), static_cast<std::int64_t>(index));
    if (kept < before.hits.size()) {
      if constexpr (is_reader<decltype(io)>) hit = before.hits[kept];
      continue;
    }
    io.number(hit.strength, 0, 255);
    io.number(hit.shape, 0, content::Hit::Shape::round);
    io.number(hit.radius, 0, 255);
    for (auto* triple : {&hit.normal, &hit.up, &hit.point}) {
      for (auto& part : *triple) io.number(part, -128, 127);
    }
  }
  for (std::size_t part = 0; part < content::car_part_count; ++part)
    transfer_coarse(io, damage.parts[part], dropped_bits, 0_fx, 1_fx, before.parts[part]);
}

void transfer_entry(auto& io, auto& entry) {
  io.text(entry.car, max_name_bytes);
  io.text(entry.driver, max_name_bytes);
  auto& size = entry.spec.half_size_m;
  for (auto* half_m : {&size.x, &size.y, &size.z}) io.number(*half_m, 0.1_fx, 10_fx);
  auto& setup = entry.setup;
  io.number(setup.tyre, 0, content::Tyre::studded);
  io.flag(setup.automatic);
  io.flag(setup.damped_steering);
  io.number(setup.gearing, 0, content::Gearing::longest);
  for (auto* slider : {&setup.suspension, &setup.power_split, &setup.brake_balance,
                       &setup.brake_power, &setup.steering_sensitivity})
    io.number(slider->position, 0, content::Slider::highest);
  transfer_damage(io, entry.damage, {}, 0);
}

/// Transfers the handling model, and what only the simulation uses of each car's set-up.
void transfer_handling(auto& io, auto& setup) {
  content::Handling handling = setup.handling();
  io.number(handling, 0, count_of<content::Handling> - 1);
  io.flag(setup.terminal_damage);
  if (handling == content::Handling::classic) return;
  for (auto& entry : setup.entries) {
    if constexpr (is_reader<decltype(io)>) entry.spec.handling = content::SimulationSpec();
    for (auto& slider : entry.setup.settings)
      io.number(slider.position, 0, content::Slider::highest, content::Slider().position);
    for (const content::NamedAid& aid : content::named_aids) io.flag(entry.setup.aids.*aid.is_on);
  }
}

void transfer_setup(auto& io, auto& setup) {
  auto& conditions = setup.conditions;
  io.number(conditions.start_hour, 0_fx, 24_fx);
  io.number(conditions.finish_hour, 0_fx, 48_fx);
  io.number(conditions.start_weather, 0, content::Weather::blizzard);
  io.number(conditions.finish_weather, 0, content::Weather::blizzard);
  io.number(setup.laps, 1, sim::max_laps);
  for (auto* flag :
       {&setup.contact, &setup.damage, &setup.catch_up, &setup.pursuit, &setup.from_the_back})
    io.flag(*flag);
  io.number(setup.cheats.bits, 0, (1 << count_of<content::Cheat>)-1);
  io.word(setup.seed);
  io.length(setup.entries, 1, sim::max_cars);
  for (auto& entry : setup.entries) transfer_entry(io, entry);
}

void transfer_summary(auto& io, std::uint32_t version, auto& replay) {
  io.number(replay.rules, 1, max_int32);
  io.text(replay.stage_id, max_name_bytes);
  io.text(replay.stage_name, max_name_bytes);
  io.word(replay.drive_hash);
  io.word(replay.final_hash);
  transfer_setup(io, replay.setup);
  if (version >= 3) transfer_handling(io, replay.setup);
  io.length(replay.runs, replay.setup.entries.size(), replay.setup.entries.size());
  for (auto& run : replay.runs) {
    io.word(run.car_hash);
    io.flag(run.finished);
    io.length(run.splits_cs, run.finished ? 1 : 0, content::max_splits);
    int last_cs = 0;
    for (auto& split_cs : run.splits_cs) {
      transfer_time(io, version, split_cs, last_cs, Replay::latest_split_cs);
      last_cs = split_cs;
    }
  }
}

void transfer_packed_car(auto& io, std::uint32_t version, auto& car) {
  io.text(car.class_name, max_name_bytes);
  io.text(car.livery, max_name_bytes);
  if (version >= 3) io.text(car.modifications, max_name_bytes);
  io.block(car.model, content::PackedCar::max_model_bytes);
}

// A grid can have one car several times, so each is stored once. A run refers to it by the number
// of the first run that has it, counted from 1, or by 0 for none.

void transfer_car_of_run(BitWriter& writer, std::uint32_t version, const std::vector<Run>& runs,
                         std::size_t index) {
  const auto& car = runs[index].packed_car;
  const auto has_it = [&](const Run& run) { return run.packed_car && *run.packed_car == *car; };
  const std::size_t first = car ? std::ranges::find_if(runs, has_it) - runs.begin() + 1 : 0;
  writer.number(first, 0, index + 1);
  if (first == index + 1) transfer_packed_car(writer, version, *car);
}

void transfer_car_of_run(BitReader& reader, std::uint32_t version, std::vector<Run>& runs,
                         std::size_t index) {
  std::size_t first = 0;
  reader.number(first, 0, index + 1);
  if (first == index + 1) {
    content::PackedCar car;
    transfer_packed_car(reader, version, car);
    runs[index].packed_car = std::make_shared<const content::PackedCar>(std::move(car));
  } else if (first > 0) {
    runs[index].packed_car = runs[first - 1].packed_car;
  }
}

/// Transfers the fields that version 2 added after the summary.
void transfer_additions(auto& io, std::uint32_t version, auto& replay) {
  bool unused = false;  // Only rules 1 gave this flag a meaning.
  io.flag(unused);
  for (std::size_t index = 0; index < replay.runs.size(); ++index) {
    io.flag(replay.runs[index].withdrawn);
    transfer_car_of_run(io, version, replay.runs, index);
  }
}

/// Transfers the fields that version 3 added to a run.
void transfer_consequences(auto& io, auto& run) {
  io.length(run.penalties, 0, Replay::max_cs);
  Run::Penalty last;
  for (auto& penalty : run.penalties) {
    io.number(penalty.time_cs, last.time_cs + 1, Replay::max_cs, last.time_cs);
    io.number(penalty.total_cs, last.total_cs, sim::max_penalty_cs, last.total_cs);
    last = penalty;
  }
  io.number(run.retired, 0, run.finished ? 0 : count_of<content::Retirement> - 1);
  io.number(run.retirement_cs, -sim::countdown_cs, Replay::max_cs);
}

void write_road(BitWriter& writer, const Replay& replay) {
  writer.flag(replay.plan != nullptr);
  if (replay.plan) write_plan(writer, *replay.plan);
}

void read_road(BitReader& reader, Replay& replay, std::uint32_t version) {
  bool has_plan = false;
  reader.flag(has_plan);
  if (has_plan) replay.plan = std::make_shared<const content::RoadPlan>(read_plan(reader, version));
}

void transfer_poses(auto& io, auto& poses, std::size_t min_size, std::size_t max_size) {
  io.length(poses, min_size, max_size, channel_count);
  PackedPose last{};
  PackedPose last_but_one{};
  for (auto& pose : poses) {
    for (std::size_t index = 0; index < channel_count; ++index) {
      const Channel& channel = pose_channels()[index];
      io.number(pose[index], channel.low, channel.high,
                channel.smooth ? 2 * last[index] - last_but_one[index] : last[index]);
    }
    last_but_one = std::exchange(last, pose);
  }
}

/// Before version 3 the handbrake was a switch, and there was no clutch, shifter or giving up.
void transfer_early_controls(auto& io, sim::Controls& now, const sim::Controls& last) {
  io.number(now.steer, -sim::Controls::full_lock, sim::Controls::full_lock, last.steer);
  io.number(now.throttle, 0, sim::Controls::full, last.throttle);
  io.number(now.brake, 0, sim::Controls::full, last.brake);
  io.number(now.shift, -sim::max_forward_gears - 1, sim::max_forward_gears + 1);
  bool handbrake = now.pulls_handbrake();
  for (bool* flag :
       {&handbrake, &now.recover, &now.steer_is_key, &now.throttle_is_key, &now.brake_is_key})
    io.flag(*flag);
  now.handbrake = sim::Controls::full_if(handbrake);
}

void transfer_controls(auto& io, std::uint32_t version, auto& controls, std::size_t min_steps,
                       std::size_t max_steps) {
  io.length(controls, min_steps, max_steps);
  sim::Controls last;
  for (auto next = controls.begin(); next != controls.end();) {
    sim::Controls now = *next;
    std::ptrdiff_t held_steps = 1;
    if constexpr (!is_reader<decltype(io)>)
      held_steps =
          std::find_if(next, controls.end(), [&](sim::Controls later) { return later != now; }) -
          next;
    io.number(held_steps, 1, controls.end() - next, 1);
    if (version < 3) {
      transfer_early_controls(io, now, last);
    } else {
      transfer_changed_controls(io, now, last);
    }
    if constexpr (is_reader<decltype(io)>) std::fill_n(next, held_steps, now);
    next += held_steps;
    last = now;
  }
}

void transfer_events(auto& io, std::uint32_t version, auto& events, int cars, int end_cs) {
  constexpr int min_bits = 11;
  constexpr std::size_t max_events = 64 * Replay::max_steps({});
  io.length(events, 0, max_events, min_bits);
  content::Event last{.time_cs = -sim::countdown_cs};
  for (auto& event : events) {
    transfer_time(io, version, event.time_cs, last.time_cs, end_cs);
    io.number(event.kind, 0, content::Event::Kind::retired, as_number(last.kind));
    io.number(event.car, 0, cars - 1);
    io.number(event.index, -1, max_int32);
    transfer_coarse(io, event.strength, shown_fraction_bits, 0_fx, 1_fx, last.strength);
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
      transfer_coarse(io, event.position.*axis, event_place_bits, -max_event_distance_m,
                      max_event_distance_m, last.position.*axis);
      transfer_coarse(io, event.velocity.*axis, event_speed_bits, -max_event_m_per_s,
                      max_event_m_per_s, last.velocity.*axis);
    }
    last = event;
  }
}

void transfer_steps(auto& io, std::uint32_t version, auto& replay) {
  const std::size_t steps_per_pose = replay.setup.time_step().steps_in(Run::pose_interval_cs);
  std::size_t min_poses = 1;
  std::size_t max_poses = (sim::countdown_cs + Replay::max_cs) / Run::pose_interval_cs + 1;
  for (auto& run : replay.runs) {
    transfer_poses(io, run.poses, min_poses, max_poses);
    min_poses = max_poses = run.poses.size();
    // The first run may end between two poses, and the others end with it.
    const bool is_first = &run == &replay.runs.front();
    const std::size_t steps =
        is_first ? (max_poses - 1) * steps_per_pose : replay.runs.front().controls.size();
    transfer_controls(io, version, run.controls, steps,
                      is_first ? steps + steps_per_pose - 1 : steps);
    io.length(run.damage, 0, run.poses.size(), content::car_part_count);
    Run::DamageChange last{-sim::countdown_cs};
    for (auto& change : run.damage) {
      transfer_time(io, version, change.time_cs, last.time_cs, replay.end_cs());
      transfer_damage(io, change.damage, last.damage, shown_fraction_bits);
      last = change;
    }
  }
  transfer_events(io, version, replay.events, static_cast<int>(replay.runs.size()),
                  replay.end_cs());
  const std::size_t seconds = (sim::countdown_cs + replay.end_cs()) / content::cs_per_s;
  io.length(replay.checks, seconds, seconds);
  for (auto& check : replay.checks) io.word(check);
}

/// Checks the header and the checksum, and reads up to the road. The caller reads the rest.
BitReader open_replay(std::string_view bytes, const std::string& file_name, Replay& replay) {
  if (!bytes.starts_with(replay_magic)) throw Error("{}: this is not a Hairpin replay", file_name);
  const ByteReader file(bytes, file_name);
  const std::size_t end = bytes.size() - replay_checksum_bytes;
  if (end < replay_header_bytes ||
      (std::uint64_t{file.u32(end + 4)} << 32 | file.u32(end)) != hash_text(bytes.substr(0, end)))
    throw Error("{}: the replay is damaged or cut short", file_name);
  const std::uint32_t version = file.u32(replay_magic.size());
  if (version < 1 || version > rewound_replay_version)
    throw Error("{}: the replay is from a newer version of Hairpin", file_name);
  BitReader body(file.part(replay_header_bytes, end - replay_header_bytes));
  transfer_summary(body, version, replay);
  if (version == 1) {
    migrate_from_version_1(replay);
  } else {
    transfer_additions(body, version, replay);
  }
  if (version >= 3) {
    for (Run& run : replay.runs) transfer_consequences(body, run);
  }
  if (version >= rewound_replay_version) body.flag(replay.rewound);
  return body;
}

}  // namespace

void write_replay_head(BitWriter& writer, const Replay& replay) {
  transfer_summary(writer, replay_version, replay);
  write_road(writer, replay);
}

Replay read_replay_head(BitReader& reader) {
  Replay replay;
  transfer_summary(reader, replay_version, replay);
  read_road(reader, replay, replay_version);
  return replay;
}

std::string encode_replay(const Replay& replay) {
  BitWriter body;
  transfer_summary(body, replay_version, replay);
  transfer_additions(body, replay_version, replay);
  for (const Run& run : replay.runs) transfer_consequences(body, run);
  if (replay.rewound) body.flag(true);
  write_road(body, replay);
  transfer_steps(body, replay_version, replay);

  std::string bytes(replay_magic);
  append_bytes(bytes, replay.rewound ? rewound_replay_version : replay_version);
  bytes += body.bytes();
  append_bytes(bytes, hash_text(bytes));
  return bytes;
}

Replay decode_replay(std::string_view bytes, const std::string& file_name) {
  Replay replay;
  BitReader body = open_replay(bytes, file_name, replay);
  const std::uint32_t version = ByteReader(bytes, file_name).u32(replay_magic.size());
  read_road(body, replay, version);
  transfer_steps(body, version, replay);
  return replay;
}

Replay decode_replay_summary(std::string_view bytes, const std::string& file_name) {
  Replay replay;
  open_replay(bytes, file_name, replay);
  return replay;
}

void write_damage(BitWriter& writer, const content::Damage& damage) {
  transfer_damage(writer, damage, {}, 0);
}

content::Damage read_damage(BitReader& reader) {
  content::Damage damage;
  transfer_damage(reader, damage, {}, 0);
  return damage;
}

}  // namespace hairpin::game
