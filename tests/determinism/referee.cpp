// referee REPLAY: drives the race of a replay by the computer's drivers again, and fails unless
// that gives the very same file. It needs only the layers that make a run, so it is quick to build.

#include "core/files.h"
#include "drivers/racer.h"
#include "game/race.h"
#include "game/replay/replay_file.h"
#include "game/replay/verify.h"
#include "sources/library.h"

namespace hairpin {
namespace {

std::unique_ptr<Driver> driver_of(const Stage& stage, const RaceSetup& race, int car) {
  if (car > 0) return make_racer(stage, race, car, Difficulty::expert);
  return (race.entries[0].driver == "keys" ? make_keys_driver : make_autopilot)(stage, race, car);
}

bool agrees_with(const std::string& path) {
  const std::string bytes = read_file(path);
  const Replay replay = decode_replay(bytes, path);
  const Venue venue(replay, Library());
  Race race(*venue.stage, venue.setup, driver_of);
  race.records = true;
  for (race.start(); race.state().step < replay.last_step();) race.step();
  return verify(replay, venue).valid && encode_replay(race.replay()) == bytes;
}

}  // namespace
}  // namespace hairpin

int main(int count, char** arguments) try {
  return count == 2 && hairpin::agrees_with(arguments[1]) ? 0 : 1;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
