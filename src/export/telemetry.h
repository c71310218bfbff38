#pragma once

#include <array>
#include <string>
#include <vector>

#include "content/handling.h"
#include "content/stage/route.h"
#include "view/car_view.h"

namespace hairpin::exporter {

/// Samples one car's state in each step, for CSV or JSON output.
class Telemetry {
 public:
  /// Keeps a reference to `route`. The simulation has more columns than the classic model.
  Telemetry(const content::Route& route, content::Handling handling);

  /// Call this for every step, so that the heading can be unwrapped over whole turns.
  void measure(const view::CarView& car, double time_s);

  [[nodiscard]] static std::string csv_header(content::Handling handling);
  [[nodiscard]] std::string csv_row() const;
  [[nodiscard]] std::string json_line() const;

 private:
  const content::Route& route_;
  content::Handling handling_;
  double heading_deg_ = 0;
  std::vector<std::string> columns_, values_;
};

}  // namespace hairpin::exporter
