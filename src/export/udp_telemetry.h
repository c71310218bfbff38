#pragma once

#include <array>
#include <optional>
#include <string>

#include "content/handling.h"
#include "content/stage/route.h"
#include "view/race_view.h"

namespace hairpin::exporter {

/// Builds the UDP packet that dashboards and motion rigs read. The format is DiRT Rally 2.0's, with
/// `extradata` set to 3.
class UdpTelemetry {
 public:
  static constexpr std::uint16_t default_port = 20'777;

  /// This packet ends a run. Loggers save when they receive it, and motion rigs come to rest.
  [[nodiscard]] static std::string all_zero_packet();

  /// Call this after each step. `car` is the car's index in the race.
  void measure(const view::RaceView& race, std::size_t car, const content::Route& route, int laps,
               content::Handling handling);
  /// Swaps left and right in the last measurement, for a player who sees the stage mirrored.
  void mirror();
  /// Returns the packet at `fraction` of the way through the last step. Readers detect a pause when
  /// only the clock changes.
  [[nodiscard]] std::string packet(double clock_s, float fraction = 1) const;

 private:
  void measure_motion(const view::CarView& car, content::Handling handling, bool follows_last);
  void measure_race(const view::RaceView& race, const view::CarView& car,
                    const content::Route& route, int laps);
  void set(std::size_t first, glm::vec3 value);

  static constexpr std::size_t field_count = 66;
  std::array<float, field_count> fields_{}, before_{};
  bool is_continuous_ = false;  ///< The last step may be interpolated from `before_`.
  std::optional<view::CarView> last_;
  int last_cs_ = 0;
};

}  // namespace hairpin::exporter
