#pragma once

#include <map>

#include "content/catalogue.h"

namespace hairpin {

/// What the menus need of a catalogue, kept so that a page is quick to make. Borrows it.
class Directory {
 public:
  explicit Directory(const Catalogue& source)
      : catalogue(source), stages(source.stages()), cars(source.cars()) {}

  /// The default, for an id that is not a car's.
  [[nodiscard]] const Car& car(const std::string& id);
  [[nodiscard]] std::string stage_name(const std::string& id) const;
  /// Its route is empty if the stage cannot be loaded, which is told when someone tries to drive
  /// it.
  [[nodiscard]] const Outline& outline(const std::string& id);
  /// Of the stages whose ids begin so.
  [[nodiscard]] std::vector<std::string> stage_ids(std::string_view prefix) const;

  const Catalogue& catalogue;
  const std::vector<Listing> stages, cars;

 private:
  std::map<std::string, Car> loaded_cars_;
  std::map<std::string, Outline> outlines_;
};

/// By its id; none for a circuit, a pad or another game's stage.
[[nodiscard]] inline std::optional<Country> country_of(std::string_view stage_id) {
  return named<Country>(stage_id.substr(0, stage_id.find_first_of("-@")));
}

}  // namespace hairpin
