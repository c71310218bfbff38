#include "export/telemetry.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string_view>

#include "content/time_step.h"
#include "core/math/floats.h"

namespace hairpin::exporter {
namespace {

double heading_deg_of(glm::vec3 way) {
  return glm::degrees(std::atan2(-static_cast<double>(way.x), -static_cast<double>(way.z)));
}

/// Returns the same direction as `degrees`, within half a turn of `near_deg`.
double unwrapped_deg(double degrees, double near_deg) {
  return near_deg + std::remainder(degrees - near_deg, 360.0);
}

/// Rounds a number to one part in `parts`, and never formats it as negative zero.
std::string format_number(double value, double parts = 1000) {
  return fmt::format("{}", std::round(value * parts) / parts + 0.0);
}

/// A quantity that has a column for each wheel of a simulation car.
struct WheelColumn {
  const char* name;
  float view::WheelView::* value;
  double scale, parts;
};

constexpr std::array wheel_columns{WheelColumn{"load", &view::WheelView::load_kn, 1000, 1},
                                   WheelColumn{"travel", &view::WheelView::travel_m, 1, 10'000},
                                   WheelColumn{"speed", &view::WheelView::speed_m_per_s, 1, 1000},
                                   WheelColumn{"slip", &view::WheelView::slip_m_per_s, 1, 1000},
                                   WheelColumn{"wear", &view::WheelView::wear, 1, 10'000}};

std::vector<std::string> columns_of(content::Handling handling) {
  std::vector<std::string> columns{
      "time",        "x",       "y",      "z",        "speed",  "heading",      "up_y",
      "wheels_down", "gear",    "rpm",    "throttle", "brake",  "steer",        "handbrake",
      "distance",    "surface", "damage", "slip",     "offset", "road_heading", "penalty"};
  if (handling == content::Handling::classic) return columns;
  columns.insert(columns.end(), {"clutch", "boost", "steering_torque"});
  for (const WheelColumn& column : wheel_columns) {
    for (const char* wheel : {"fl", "fr", "rl", "rr"})
      columns.push_back(fmt::format("{}_{}", column.name, wheel));
  }
  return columns;
}

}  // namespace

Telemetry::Telemetry(const content::Route& route, content::Handling handling)
    : route_(route), handling_(handling), columns_(columns_of(handling)) {}

void Telemetry::measure(const view::CarView& car, double time_s) {
  constexpr float moving_m_per_s = 0.5F;
  heading_deg_ = unwrapped_deg(heading_deg_of(car.forward()), heading_deg_);
  const float speed_m_per_s = glm::length(car.velocity);
  const double slip_deg =
      speed_m_per_s > moving_m_per_s
          ? heading_deg_ - unwrapped_deg(heading_deg_of(car.velocity), heading_deg_)
          : 0;
  const content::RouteSample road = route_.sample(to_fixed(car.at_m));
  const glm::vec3 along = to_float(at_height(road.direction, 0_fx));
  values_ = {
      format_number(time_s),
      format_number(car.position.x),
      format_number(car.position.y),
      format_number(car.position.z),
      format_number(speed_m_per_s),
      format_number(heading_deg_),
      format_number(car.up().y),
      std::to_string(std::ranges::count_if(car.wheels, &view::WheelView::touching)),
      std::to_string(car.gear),
      format_number(std::round(car.rpm)),
      format_number(car.throttle),
      format_number(car.brake),
      format_number(-car.steering),
      format_number(car.handbrake),
      format_number(car.at_m),
      std::string(name_of(car.wheels[0].surface)),
      format_number(to_double(car.damage.overall())),
      format_number(slip_deg),
      format_number(glm::dot(car.position - to_float(road.position), glm::cross(along, {0, 1, 0}))),
      format_number(unwrapped_deg(heading_deg_of(along), heading_deg_)),
      format_number(content::seconds_of_cs(car.penalty_cs))};
  if (handling_ == content::Handling::classic) return;
  // As with `steer`, right is positive.
  values_.insert(values_.end(), {format_number(car.clutch), format_number(car.boost),
                                 format_number(-car.steering_torque_n_m)});
  for (const WheelColumn& column : wheel_columns) {
    for (const view::WheelView& wheel : car.wheels)
      values_.push_back(format_number(wheel.*column.value * column.scale, column.parts));
  }
}

std::string Telemetry::csv_header(content::Handling handling) {
  return fmt::format("{}\n", fmt::join(columns_of(handling), ","));
}

std::string Telemetry::csv_row() const { return fmt::format("{}\n", fmt::join(values_, ",")); }

std::string Telemetry::json_line() const {
  std::string line;
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    const char* quote = columns_[column] == "surface" ? "\"" : "";
    line += fmt::format("{}\"{}\":{}{}{}", column == 0 ? '{' : ',', columns_[column], quote,
                        values_[column], quote);
  }
  return line + "}\n";
}

}  // namespace hairpin::exporter
