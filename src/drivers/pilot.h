#pragma once

#include "content/speed_profile.h"
#include "sim/controls.h"
#include "sim/state.h"

namespace hairpin {

/// What a driver knows of its car at one moment.
struct Sight {
  Vec2 position, velocity;
  Angle nose;
  Fixed yaw_rad_per_s;
  Fixed drift_rad;
  Fixed at_m;

  [[nodiscard]] static Sight of(const CarState& car);
  /// Where the car should be `seconds` later, if it goes on turning as it is.
  [[nodiscard]] Sight after(Fixed seconds) const;
};

/// What a driver wants of its car, before that is turned into keys or positions.
struct Intent {
  Fixed steering;  ///< The share of full lock; left is positive.
  Fixed pedal;     ///< From -1, full brake, to 1, full throttle.

  [[nodiscard]] Controls analogue() const;
};

/// Where on the road to drive, and how fast.
struct Line {
  Fixed right_m;      ///< Of the centre line.
  Fixed pace = 1_fx;  ///< The share of the profile's speed.
  Fixed most_m_per_s = 100_fx;
};

/// Follows a route at the speed that its profile allows.
class Pilot {
 public:
  /// Borrows the route.
  Pilot(const Route& route, const RaceSetup& race, int car, Commitment commitment);

  [[nodiscard]] Intent intend(const Sight& sight, const Line& line = {}) const;

  /// Call once a step. Says when the car has made no headway for so long that it needs recovering.
  [[nodiscard]] bool is_stuck(const State& state, const CarState& car);

 private:
  const Route& route_;
  SpeedProfile profile_;
  Fixed wheelbase_m_;
  Fixed headway_m_ = -Fixed::largest() / 2;
  int headway_step_ = 0;
};

}  // namespace hairpin
