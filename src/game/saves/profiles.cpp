#include "game/saves/profiles.h"

#include <fmt/format.h>

#include <algorithm>

namespace hairpin {

void Profile::offer(const Medal& medal) {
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

Profile& Profiles::enrol(const std::string& name) {
  const auto found = std::ranges::find(drivers, name, &Profile::name);
  return found == drivers.end() ? drivers.emplace_back(Profile{.name = name}) : *found;
}

void Profiles::put_first(const std::string& name) {
  enrol(name);
  std::ranges::stable_partition(drivers,
                                [&](const Profile& driver) { return driver.name == name; });
}

Profiles Profiles::read(const Table& table, const Tell& /*complain*/) {
  Profiles profiles{.drivers = {}};
  for (const Table& entry : table["driver"].items()) {
    profiles.drivers.push_back({.name = entry["name"].text(),
                                .car = entry["car"].text(),
                                .automatic = entry["automatic"].boolean(),
                                .camera = entry["camera"].choice<CameraKind>(),
                                .chase_distance_cm = entry["chase_distance_cm"].integer(400, 2000),
                                .chase_height_cm = entry["chase_height_cm"].integer(0, 1000),
                                .races_ghost = entry["races_ghost"].boolean(),
                                .stages_finished = entry["stages_finished"].integer(),
                                .driven_m = entry["driven_m"].integer()});
    for (const Table& medal : entry.items_of("medal"))
      profiles.drivers.back().offer({medal["event"].text(),
                                     medal["difficulty"].choice<Difficulty>(),
                                     medal["place"].integer(1, Medal::lowest_place)});
  }
  if (profiles.drivers.empty()) table.fail("has no driver");
  return profiles;
}

std::string Profiles::text() const {
  std::string text;
  for (const Profile& driver : drivers) {
    text += fmt::format("\n[[driver]]\nname = {}\ncar = {}\nautomatic = {}\ncamera = \"{}\"\n",
                        Table::quoted(driver.name), Table::quoted(driver.car), driver.automatic,
                        name_of(driver.camera));
    text += fmt::format("chase_distance_cm = {}\nchase_height_cm = {}\nraces_ghost = {}\n",
                        driver.chase_distance_cm, driver.chase_height_cm, driver.races_ghost);
    text += fmt::format("stages_finished = {}\ndriven_m = {}\n", driver.stages_finished,
                        driver.driven_m);
    for (const Medal& medal : driver.medals)
      text += fmt::format("\n[[driver.medal]]\nevent = {}\ndifficulty = \"{}\"\nplace = {}\n",
                          Table::quoted(medal.event), name_of(medal.difficulty), medal.place);
  }
  return text;
}

}  // namespace hairpin
