#include "export/udp_telemetry.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <utility>

#include "content/time_step.h"
#include "core/io/serialise.h"
#include "core/math/floats.h"

namespace hairpin::exporter {
namespace {

/// The index of each field in the packet. The other fields are 0, because a rally car lacks them or
/// we do not model them.
namespace field {
constexpr std::size_t clock = 0, lap_time = 1, distance = 2, progress = 3, position = 4, speed = 7,
                      velocity = 8, sideways = 11, forward = 14, suspension = 17,
                      suspension_speed = 21, wheel_speed = 25, throttle = 29, steering = 30,
                      brake = 31, clutch = 32, gear = 33, lateral_g = 34, longitudinal_g = 35,
                      lap = 36, engine = 37, shift_lights = 38, place = 39, sector = 48,
                      sector_times = 49, brake_heat = 51, laps_done = 59, laps = 60, length = 61,
                      last_lap_time = 62, max_engine = 63, idle_engine = 64, gears = 65;
}  // namespace field

constexpr float rad_per_s_a_rpm = std::numbers::pi_v<float> / 30, earth_g_m_per_s2 = 9.81F;

/// Returns the suspension's compression. The classic model keeps body roll and pitch apart from the
/// springs, but readers expect them here: the outer wheels compress in a corner, and the front ones
/// under braking.
float suspension_mm(const view::CarView& car, std::size_t wheel) {
  const float to_left_m = wheel % 2 == 0 ? car.half_size_m.x : -car.half_size_m.x;
  // The axles lie this far from the car's centre to its ends.
  constexpr float axle_fraction = 0.6F;
  const float to_rear_m = (wheel < 2 ? -axle_fraction : axle_fraction) * car.half_size_m.z;
  const float lean_m = car.lean_roll_rad * to_left_m + car.lean_pitch_rad * to_rear_m;
  return (car.wheels[wheel].travel_m + lean_m * view::CarView::drawn_lean_fraction) * 1000;
}

}  // namespace

void UdpTelemetry::set(std::size_t first, glm::vec3 value) {
  std::ranges::copy(std::array{value.x, value.y, value.z}, &fields_[first]);
}

void UdpTelemetry::measure_motion(const view::CarView& car, content::Handling handling,
                                  bool follows_last) {
  const float steps_per_s = content::time_step_of(handling).per_second();
  const view::CarView& before = follows_last ? *last_ : car;
  const glm::vec3 right = car.leaning() * glm::vec3(1, 0, 0);
  set(field::position, car.position);
  set(field::velocity, car.velocity);
  set(field::sideways, right);
  set(field::forward, car.leaning() * glm::vec3(0, 0, -1));
  fields_[field::speed] = glm::length(car.velocity);
  const glm::vec3 acceleration_g =
      (car.velocity - before.velocity) * (steps_per_s / earth_g_m_per_s2);
  fields_[field::lateral_g] = glm::dot(acceleration_g, -right);
  fields_[field::longitudinal_g] = glm::dot(acceleration_g, car.forward());
  for (std::size_t place = 0; place < car.wheels.size(); ++place) {
    const std::size_t wheel = (place + 2) % 4;  // The packet has the rear wheels first.
    fields_[field::suspension + place] = suspension_mm(car, wheel);
    fields_[field::suspension_speed + place] =
        handling == content::Handling::simulation
            ? car.wheels[wheel].travel_m_per_s * 1000
            : (suspension_mm(car, wheel) - suspension_mm(before, wheel)) * steps_per_s;
    fields_[field::brake_heat + place] = car.wheels[wheel].brake_celsius;
    fields_[field::wheel_speed + place] = car.wheels[wheel].speed_m_per_s;
  }
}

void UdpTelemetry::measure_race(const view::RaceView& race, const view::CarView& car,
                                const content::Route& route, int laps) {
  const int sectors = static_cast<int>(route.splits_m.size());
  const int passed = static_cast<int>(car.splits_cs.size());
  const int laps_done = passed / sectors;
  const int lap = std::min(laps_done, laps - 1);
  const auto line_s = [&](int lines) {
    return lines <= 0 ? 0 : static_cast<float>(content::seconds_of_cs(car.splits_cs[lines - 1]));
  };
  const float length_m = to_float(route.length_m);
  const auto race_s = static_cast<float>(content::seconds_of_cs(car.clock_cs(race.time_cs)));
  // Readers take a lap time of exactly 0 for a new race, so a later lap begins just above it.
  constexpr float min_lap_time_s = 0.001F;
  fields_[field::lap_time] = std::max(race_s - line_s(lap * sectors), lap > 0 ? min_lap_time_s : 0);
  fields_[field::distance] = std::min(car.at_m - lap * length_m, length_m);
  fields_[field::progress] = car.progress;
  fields_[field::lap] = lap;
  fields_[field::laps_done] = laps_done;
  fields_[field::laps] = laps;
  fields_[field::length] = length_m;
  fields_[field::last_lap_time] = line_s(laps_done * sectors) - line_s((laps_done - 1) * sectors);
  fields_[field::sector] = std::min(passed - lap * sectors, sectors - 1);
  for (int sector = 0; sector < 2; ++sector) {
    const int line = lap * sectors + sector + 1;
    fields_[field::sector_times + sector] = line <= passed ? line_s(line) - line_s(line - 1) : 0;
  }
  fields_[field::place] = 1 + std::ranges::count_if(race.cars, [&](const view::CarView& other) {
                            return other.progress > car.progress;
                          });
}

void UdpTelemetry::measure(const view::RaceView& race, std::size_t car, const content::Route& route,
                           int laps, content::Handling handling) {
  const view::CarView& own = race.cars[car];
  before_ = fields_;
  // A restart or a recovery must not report an acceleration, which would jolt a motion rig.
  const bool follows_last =
      last_ && race.time_cs == last_cs_ + race.time_step.cs && own.recoveries == last_->recoveries;
  measure_motion(own, handling, follows_last);
  measure_race(race, own, route, laps);
  is_continuous_ = follows_last && fields_[field::laps_done] == before_[field::laps_done];
  fields_[field::throttle] = own.throttle;
  fields_[field::steering] = -own.steering;
  fields_[field::brake] = own.brake;
  fields_[field::clutch] = own.clutch;
  fields_[field::gear] = own.gear;
  fields_[field::engine] = own.rpm * rad_per_s_a_rpm;
  fields_[field::max_engine] = own.max_rpm * rad_per_s_a_rpm;
  fields_[field::idle_engine] = own.idle_rpm * rad_per_s_a_rpm;
  fields_[field::shift_lights] = 1;
  fields_[field::gears] = own.top_gear;
  last_ = own;
  last_cs_ = race.time_cs;
}

void UdpTelemetry::mirror() {
  // The world's x is reversed. The car's right is then its old left, reflected.
  for (const std::size_t index :
       {field::position, field::velocity, field::forward, field::sideways + 1, field::sideways + 2,
        field::steering, field::lateral_g})
    fields_[index] = -fields_[index];
  for (const std::size_t wheels :
       {field::suspension, field::suspension_speed, field::wheel_speed, field::brake_heat}) {
    std::swap(fields_[wheels], fields_[wheels + 1]);
    std::swap(fields_[wheels + 2], fields_[wheels + 3]);
  }
}

std::string UdpTelemetry::all_zero_packet() { return UdpTelemetry().packet(0); }

std::string UdpTelemetry::packet(double clock_s, float fraction) const {
  std::array fields = fields_;
  // These fields are all quantities. Those after them are counts, or change slowly.
  for (std::size_t index = field::lap_time; is_continuous_ && index <= field::engine; ++index) {
    if (index != field::gear && index != field::lap)
      fields[index] = std::lerp(before_[index], fields_[index], fraction);
  }
  fields[field::clock] = static_cast<float>(clock_s);
  std::string bytes;
  for (const float value : fields) append_bytes(bytes, std::bit_cast<std::uint32_t>(value));
  return bytes;
}

}  // namespace hairpin::exporter
