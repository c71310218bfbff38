#pragma once

#include "import/content_registry.h"
#include "support/disc/synthetic_game.h"
#include "support/disc/synthetic_porsche.h"
#include "support/scratch.h"
#include "support/test_drive.h"
#include "support/testing.h"

namespace hairpin::importer {

/// Installs a made-up copy of Porsche Unleashed, whose `files` a test may change first.
class PorscheCopy : public testing::Test {
 protected:
  ContentRegistry registry() {
    return ContentRegistry({install_files(scratch / std::to_string(++copies), files)},
                           [this](const std::string& text) { warnings += text; });
  }
  content::Car porsche() { return registry().load_car("nfspu:356b"); }
  /// Leaves the car with only its model.
  void remove_side_files() {
    std::erase_if(files, [](const auto& file) {
      return file.first.find("/Track/") == std::string::npos && !file.first.ends_with(".crp");
    });
  }
  static sim::RaceSetup race_with(const content::Stage& stage, const content::Car& car,
                                  content::Handling handling) {
    sim::RaceSetup race = race_on(stage);
    if (handling == content::Handling::simulation)
      race = in_simulation(race, content::computer_aids);
    race.entries[0].spec = car.spec_for(handling);
    return race;
  }

  ScratchFolder scratch;
  Members files = synthetic_porsche_game();
  std::string warnings;
  int copies = 0;
};

}  // namespace hairpin::importer
