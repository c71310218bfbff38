#include "app/meeting.h"

#include <cstddef>
#include <memory>
#include <span>
#include <utility>

#include "app/console.h"
#include "app/outside_drivers.h"
#include "core/error.h"
#include "core/files.h"
#include "sim/course/course.h"

namespace hairpin {
namespace {

class Person : public Driver {
 public:
  explicit Person(std::function<Controls()> controls) : controls_(std::move(controls)) {}
  Controls drive(const State& /*state*/) override { return controls_(); }

 private:
  std::function<Controls()> controls_;
};

/// The user's car, then the others in the garage's order.
std::vector<Car> choose_cars(const Catalogue& catalogue, const Stage& stage,
                             const Options& options) {
  const std::size_t count = options.players + options.opponents;
  if (count > starting_places(stage.route))
    throw UsageError("{} has room for only {} on its start", stage.id,
                     starting_places(stage.route));
  const std::vector<Listing> garage = catalogue.cars();
  std::vector<Car> cars{catalogue.load_car(options.car.empty() ? garage.front().id : options.car)};
  for (const Listing& listing : garage) {
    if (cars.size() < count && listing.id != cars.front().id)
      cars.push_back(catalogue.load_car(listing.id));
  }
  return cars;
}

RaceSetup set_up(const Stage& stage, std::span<const Car> cars, const Options& options) {
  RaceSetup race{.conditions = stage.conditions, .laps = options.laps, .seed = options.seed};
  if (race.laps > 1 && !stage.route.loop)
    throw UsageError("--laps {}: {} is not a circuit", race.laps, stage.id);
  if (stage.route.length_m > Route::max_length_m / race.laps ||
      stage.route.splits_m.size() * race.laps > max_splits) {
    throw UsageError("--laps {}: that is too many for {}", race.laps, stage.id);
  }
  if (options.hour) race.conditions.start_hour = race.conditions.finish_hour = *options.hour;
  race.conditions.start_weather = options.weather.value_or(Weather::clear);
  race.conditions.finish_weather = options.finish_weather.value_or(race.conditions.start_weather);
  for (const Car& car : cars) race.entries.push_back({car.spec, {.tyre = stage.tyre}});
  CarSetup& own = race.entries.front().setup;
  own = options.setup;
  own.tyre = options.tyre.value_or(stage.tyre);
  own.automatic = options.gearbox != Gearbox::manual;
  return race;
}

Race::Hire hire_for(const Options& options, std::function<Controls()> person) {
  const InputMode mode = options.input_mode.value_or(InputMode::analogue);
  std::vector<InputRow> rows;
  if (!options.inputs.empty()) rows = read_inputs_csv(read_file(options.inputs), options.inputs);
  if (options.input_mode && rows.empty() && options.driver != DriverKind::pipe)
    throw UsageError("--input-mode needs --inputs or --driver pipe");
  const bool shifts =
      rows.empty() && (options.driver ? options.driver == DriverKind::pipe : person != nullptr);
  if (options.gearbox == Gearbox::manual && !shifts)
    throw UsageError("--gearbox manual needs a player or the pipe driver to change gear");

  return [rows, mode, kind = options.driver, person = std::move(person)](
             const Stage& stage, const RaceSetup& race, int car) -> std::unique_ptr<Driver> {
    if (car > 0) return make_autopilot(stage, race, car);
    if (!rows.empty()) return make_scripted_driver(rows, mode);
    if (kind == DriverKind::pipe) return make_pipe_driver(stage, race, mode);
    if (kind == DriverKind::keys) return make_keys_driver(stage, race, car);
    if (!kind && person) return std::make_unique<Person>(person);
    return make_autopilot(stage, race, car);
  };
}

}  // namespace

Meeting::Meeting(const Options& options, std::function<Controls()> person)
    : library(options.data, tell_user),
      stage(library.load_stage(options.stage)),
      cars(choose_cars(library, stage, options)),
      race(stage, set_up(stage, cars, options), hire_for(options, std::move(person))) {}

}  // namespace hairpin
