#include "sim/course/course.h"

#include "sim/vehicle/vehicle.h"

namespace hairpin {

void put_on_start(const Stage& stage, const RaceSetup& race, std::size_t index, CarState& car) {
  const Start& start = stage.route.starts[index % stage.route.starts.size()];
  place_car(stage, race.entries[index].spec, start.position, start.heading, car);
}

void follow_course(const CarStep& /*step*/, Controls /*controls*/) {}

}  // namespace hairpin
