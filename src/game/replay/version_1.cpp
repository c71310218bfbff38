#include "game/replay/version_1.h"

#include <cstddef>
#include <memory>
#include <string>

#include "content/content_provider.h"

namespace hairpin {
namespace {

/// The car's hash covers its handling, so the class is the one that gives the same hash.
void recover_class(Entry& entry, Run& run, Cheats cheats) {
  for (const std::string& class_name : car_class_names()) {
    Entry candidate{.spec = cheats.applied_to(car_class(class_name)), .car = entry.car};
    if (car_hash(candidate) != run.car_hash) continue;
    candidate.car = public_id(entry.car);
    run.car_hash = car_hash(candidate);
    run.packed_car = std::make_shared<const PackedCar>(PackedCar{class_name});
    return;
  }
}

}  // namespace

Country read_version_1_country(BitReader& reader) {
  std::size_t index = 0;
  reader.number(index, 0, original_rallies.size());
  return Country::from_id(index < original_rallies.size() ? original_rallies[index] : "japan");
}

void migrate_from_version_1(Replay& replay) {
  replay.setup.shared_movables = replay.runs.size() > 1;
  for (std::size_t car = 0; car < replay.runs.size(); ++car) {
    Entry& entry = replay.setup.entries[car];
    if (is_users_car(entry.car)) recover_class(entry, replay.runs[car], replay.setup.cheats);
    entry.car = public_id(entry.car);
  }
}

}  // namespace hairpin
