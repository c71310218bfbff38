#include "support/scripted_drivers.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "content/stage/speed_profile.h"

namespace hairpin {
namespace {

/// How a scripted driver steers at the centre line.
struct Pursuit {
  Fixed look_ahead_s;  ///< It aims this far ahead, and a few metres more.
  Fixed gain;          ///< The fraction of full lock for each radian of error.
  Fixed damping_s;     ///< It allows for this much of the yaw rate.
  Fixed outside_m;     ///< It aims this far outside a bend, to ride any wall there.
  bool keys = false;
};

/// Each of these is the best on some stages.
constexpr std::array<Pursuit, 8> never_braking_pursuits{{{0.45_fx, 3_fx, 0.1_fx},
                                                         {0.6_fx, 2_fx, 0.1_fx},
                                                         {0.6_fx, 4_fx, 0.15_fx},
                                                         {0.75_fx, 2_fx, 0.05_fx},
                                                         {0.9_fx, 3_fx, 0.15_fx},
                                                         {0.6_fx, 3_fx, 0.1_fx, 2.5_fx},
                                                         {0.55_fx, 3_fx, 0.15_fx, 0_fx, true},
                                                         {0.75_fx, 3_fx, 0.2_fx, 0_fx, true}}};

class ScriptedDriver : public ai::Driver {
 public:
  /// Without a `profile`, it holds full throttle.
  ScriptedDriver(const content::Route& route, int car, const Pursuit& pursuit,
                 std::optional<content::SpeedProfile> profile)
      : route_(route), car_(car), pursuit_(pursuit), profile_(std::move(profile)) {}

  sim::Controls drive(const sim::State& state) override {
    const sim::CarState& car = state.cars[car_];
    const Fixed m_per_s = length(car.body.velocity);
    const Fixed pedal =
        profile_
            ? (profile_->m_per_s_at(car.progress.at_m + m_per_s * 0.3_fx) - m_per_s) / 2 + 0.5_fx
            : 1_fx;
    const auto level = [](Fixed fraction) {
      return static_cast<std::uint8_t>((ramp(0_fx, 1_fx, fraction) * sim::Controls::full).round());
    };
    const Fixed left = steering(car, m_per_s);
    return {.steer = sim::coarse_steer(
                pursuit_.keys ? Fixed(-sign(left) * (abs(left) > 0.15_fx ? 1 : 0)) : -left),
            .throttle = level(pedal),
            .brake = level(-pedal),
            .recover = is_stuck(state),
            .steer_is_key = pursuit_.keys};
  }

 private:
  [[nodiscard]] Fixed steering(const sim::CarState& car, Fixed m_per_s) const {
    const Fixed aim_m = car.progress.at_m + 6_fx + m_per_s * pursuit_.look_ahead_s;
    const content::RouteSample road = route_.sample(aim_m);
    const Fixed outside_m = pursuit_.outside_m * limit(route_.curvature(aim_m, 30_fx) * 40, 1_fx);
    const Vec2 aim = flat(road.position - car.body.position) + right_of(road.direction) * outside_m;
    // Half way between the nose and the course is a better guide in a slide than either.
    const Vec2 way = flat(car.body.orientation.axes().forward) +
                     flat(car.body.velocity) / std::max(m_per_s, 5_fx);
    const Fixed error_rad = (heading_of(aim) - heading_of(way)).radians();
    return limit((error_rad - car.body.spin.y * pursuit_.damping_s) * pursuit_.gain, 1_fx);
  }

  bool is_stuck(const sim::State& state) {
    constexpr int max_steps = 2 * content::classic_steps_per_second;
    const sim::CarState& car = state.cars[car_];
    const bool stuck = state.step - progress_step_ > max_steps;
    if (stuck || state.step <= 0 || car.recovery.phase != sim::Recovery::Phase::none ||
        car.progress.at_m > progress_m_ + 5_fx) {
      progress_m_ = car.progress.at_m;
      progress_step_ = state.step;
    }
    return stuck;
  }

  const content::Route& route_;
  int car_;
  Pursuit pursuit_;
  std::optional<content::SpeedProfile> profile_;
  Fixed progress_m_;
  int progress_step_ = 0;
};

/// Steers as the autopilot does, but holds full throttle.
class FlatOutAutopilot : public ai::Driver {
 public:
  FlatOutAutopilot(const content::Stage& stage, const sim::RaceSetup& race, int car)
      : autopilot_(ai::make_autopilot(stage, race, car)),
        scripted_(stage.route, car, never_braking_pursuits[0], std::nullopt) {}

  sim::Controls drive(const sim::State& state) override {
    sim::Controls controls = scripted_.drive(state);
    controls.steer = autopilot_->drive(state).steer;
    return controls;
  }

 private:
  std::unique_ptr<ai::Driver> autopilot_;
  ScriptedDriver scripted_;
};

}  // namespace

TestDrive best_never_braking_drive(const content::Stage& stage) {
  TestDrive best = drive_through(stage, [](const auto& on, const auto& race, int car) {
    return std::make_unique<FlatOutAutopilot>(on, race, car);
  });
  for (const Pursuit& pursuit : never_braking_pursuits) {
    const TestDrive drive = drive_through(stage, [&](const auto&, const auto&, int car) {
      return std::make_unique<ScriptedDriver>(stage.route, car, pursuit, std::nullopt);
    });
    if (!best.finished || drive.beats(best.time_s)) best = drive;
  }
  return best;
}

std::unique_ptr<ai::Driver> make_tidy_driver(const content::Stage& stage,
                                             const sim::RaceSetup& race, int car) {
  const sim::Entry& entry = race.entries[car];
  const content::SpeedProfile profile(
      stage.route, entry.spec.limits(entry.setup, race.conditions.wetness_at(0_fx)),
      {.cornering = 0.85_fx, .braking = 0.8_fx});
  return std::make_unique<ScriptedDriver>(stage.route, car, Pursuit{0.45_fx, 3_fx, 0.1_fx},
                                          profile);
}

}  // namespace hairpin
