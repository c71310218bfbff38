#include "game/braking_line.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

#include "core/math/floats.h"

namespace hairpin::game {
namespace {

/// A plan's limit includes the distance needed to brake, so the first mark that the car is too fast
/// for is its braking point.
view::PedalAdvice pedal_advice(const ai::SpeedPlan& plan, int index, float m_per_s) {
  // The driver that imitates a person holds the first of these fractions of the limit.
  constexpr float lift_from = 0.8F, brake_from = 0.88F;
  const Fixed limit_m_per_s = plan[index].max_m_per_s;
  const float fraction = m_per_s / to_float(limit_m_per_s);
  if (fraction < lift_from || limit_m_per_s >= plan.limits().max_speed_m_per_s)
    return view::PedalAdvice::accelerate;
  return fraction < brake_from ? view::PedalAdvice::lift : view::PedalAdvice::brake;
}

}  // namespace

BrakingLine::BrakingLine(const content::Stage& stage, const sim::RaceSetup& race, int players)
    : line_(stage, stage.route, ai::DriverTuning::keys(race.handling()).margin_m) {
  plans_.reserve(players);
  for (int car = 0; car < players; ++car)
    plans_.emplace_back(line_, race, car, ai::DriverTuning::keys(race.handling()));
}

std::vector<view::BrakingMark> BrakingLine::marks(int player, const view::CarView& car,
                                                  BrakingLineChoice choice) const {
  constexpr float min_range_m = 75, range_s = 4, corner_radius_m = 70;
  if (choice == BrakingLineChoice::off || !car.is_running()) return {};
  const float m_per_s = glm::length(car.velocity);
  const float range_m = std::max(min_range_m, m_per_s * range_s);
  const ai::RacingLine::Place place = line_.place_at(to_fixed(car.at_m));
  const int end = line_.corridor().loop ? place.index + line_.size() : line_.size() - 1;
  std::vector<view::BrakingMark> marks;
  float ahead_m = -to_float(place.fraction * line_[place.index].length_m);
  for (int index = place.index; index < end && ahead_m < range_m; ++index) {
    const ai::RacingLine::Point& point = line_[index];
    const view::PedalAdvice advice = pedal_advice(plans_[player], index, m_per_s);
    float opacity = glm::smoothstep(0.0F, 4.0F, ahead_m) *
                    (1 - glm::smoothstep(0.75F, 1.0F, ahead_m / range_m));
    if (choice == BrakingLineChoice::corners && advice == view::PedalAdvice::accelerate)
      opacity *= glm::smoothstep(0.7F, 1.0F, std::abs(to_float(point.curvature)) * corner_radius_m);
    if (opacity > 0)
      marks.push_back({to_float(point.position),
                       to_float(line_[index + 1].position - point.position), advice, opacity});
    ahead_m += to_float(point.length_m);
  }
  return marks;
}

}  // namespace hairpin::game
