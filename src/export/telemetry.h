#pragma once

#include <array>
#include <string>

#include "content/stage/route.h"
#include "view/car_view.h"

namespace hairpin::exporter {

/// Samples one car's state in each step, for CSV or JSON output.
class Telemetry {
 public:
  static constexpr std::array columns{
      "time",        "x",       "y",      "z",        "speed",  "heading",      "up_y",
      "wheels_down", "gear",    "rpm",    "throttle", "brake",  "steer",        "handbrake",
      "distance",    "surface", "damage", "slip",     "offset", "road_heading", "penalty"};

  /// Keeps a reference to `route`.
  explicit Telemetry(const content::Route& route) : route_(route) {}

  /// Call this for every step, so that the heading can be unwrapped over whole turns.
  void measure(const view::CarView& car, double time_s);

  [[nodiscard]] static std::string csv_header();
  [[nodiscard]] std::string csv_row() const;
  [[nodiscard]] std::string json_line() const;

 private:
  const content::Route& route_;
  double heading_deg_ = 0;
  std::array<std::string, columns.size()> values_;
};

}  // namespace hairpin::exporter
