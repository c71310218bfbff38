#include "game/save/profiles.h"

#include <algorithm>
#include <utility>

#include "core/io/toml_transfer.h"
#include "game/save/handling_keys.h"

namespace hairpin::game {
namespace {

void transfer_medal(const TomlTransfer& io, Medal& medal) {
  io["event"].text(medal.event);
  io["difficulty"].choice(medal.difficulty);
  io["place"].integer(medal.place, 1, Medal::lowest_place);
}

void transfer_profile(const TomlTransfer& io, Profile& profile) {
  io["name"].text(profile.name);
  io["car"].text(profile.car);
  io["automatic"].boolean(profile.automatic);
  transfer_handling_keys(io, profile.handling, profile.terminal_damage);
  if (io.has("aids", profile.aids.has_value()))
    transfer_aids(io["aids"], profile.aids ? *profile.aids : profile.aids.emplace());
  io["camera"].choice(profile.camera);
  io["chase_distance_cm"].integer(profile.chase_distance_cm, 400, 2000);
  io["chase_height_cm"].integer(profile.chase_height_cm, 0, 1000);
  io["races_ghost"].boolean(profile.races_ghost);
  io["stages_finished"].integer(profile.stages_finished);
  io["driven_m"].integer(profile.driven_m);
  io.optional_tables("medal", profile.medals, transfer_medal);
  io.optional_tables("lesson", profile.lessons, transfer_lesson_best);
  if (!io.is_reading()) return;
  // Of duplicate medals, only the best is kept.
  for (const Medal& medal : std::exchange(profile.medals, {})) profile.keep_if_best(medal);
}

void transfer_profiles(const TomlTransfer& io, Profiles& profiles) {
  io["driver"].list(profiles.drivers, transfer_profile, TomlTransfer::Layout::headers);
  io.check(!profiles.drivers.empty(), "has no driver");
}

}  // namespace

void Profile::keep_if_best(const Medal& medal) {
  if (medal.place > Medal::lowest_place) return;
  const auto held = std::ranges::find_if(medals, [&](const Medal& old) {
    return old.event == medal.event && old.difficulty == medal.difficulty;
  });
  if (held == medals.end()) {
    medals.push_back(medal);
  } else {
    held->place = std::min(held->place, medal.place);
  }
}

Profile Profiles::of(std::string_view name) const {
  const auto found = std::ranges::find(drivers, name, &Profile::name);
  return found == drivers.end() ? Profile{.name = std::string(name)} : *found;
}

Profile& Profiles::find_or_add(const std::string& name) {
  const auto found = std::ranges::find(drivers, name, &Profile::name);
  return found == drivers.end() ? drivers.emplace_back(Profile{.name = name}) : *found;
}

void Profiles::put_first(const std::string& name) {
  find_or_add(name);
  std::ranges::stable_partition(drivers,
                                [&](const Profile& driver) { return driver.name == name; });
}

Profiles Profiles::read(const TomlValue& table, const LogSink& /*warn*/) {
  return from_toml(table, transfer_profiles);
}

std::string Profiles::text() const { return to_toml(*this, transfer_profiles); }

}  // namespace hairpin::game
