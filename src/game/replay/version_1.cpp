#include "game/replay/version_1.h"

#include <cstddef>
#include <memory>
#include <string>

#include "content/content_provider.h"

namespace hairpin::game {
namespace {

/// The car's hash covers its handling, so the class is the one that gives the same hash.
void recover_class(sim::Entry& entry, Run& run, content::Cheats cheats) {
  for (const std::string& class_name : content::car_class_names()) {
    sim::Entry candidate{.spec = cheats.applied_to(content::car_class(class_name)),
                         .car = entry.car};
    if (car_hash(candidate) != run.car_hash) continue;
    candidate.car = content::public_id(entry.car);
    run.car_hash = car_hash(candidate);
    run.packed_car = std::make_shared<const content::PackedCar>(content::PackedCar{class_name});
    return;
  }
}

}  // namespace

content::Country read_version_1_country(BitReader& reader) {
  std::size_t index = 0;
  reader.number(index, 0, content::original_rallies.size());
  return content::Country::from_id(
      index < content::original_rallies.size() ? content::original_rallies[index] : "japan");
}

void migrate_from_version_1(Replay& replay) {
  for (std::size_t car = 0; car < replay.runs.size(); ++car) {
    sim::Entry& entry = replay.setup.entries[car];
    if (content::is_users_car(entry.car))
      recover_class(entry, replay.runs[car], replay.setup.cheats);
    entry.car = content::public_id(entry.car);
  }
}

}  // namespace hairpin::game
