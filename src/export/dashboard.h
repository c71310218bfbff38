#pragma once

#include <array>
#include <optional>
#include <string>

#include "content/route.h"
#include "view/race_view.h"

namespace hairpin {

/// The datagram that dashboards and motion rigs read: DiRT Rally 2.0's, with `extradata` at 3.
class Dashboard {
 public:
  static constexpr std::uint16_t usual_port = 20'777;

  /// Ends a run: loggers save on it, and rigs come to rest.
  [[nodiscard]] static std::string all_zero_packet();

  /// Call after each step. `car` is the race's number for it.
  void measure(const RaceView& race, std::size_t car, const Route& route, int laps);
  /// Swaps left and right in what was just measured, for a player who sees the stage in a mirror.
  void mirror();
  /// Of the last step. Readers know a pause by nothing but the clock moving.
  [[nodiscard]] std::string packet(double clock_s) const;

 private:
  void measure_motion(const CarView& car, bool follows_last);
  void measure_race(const RaceView& race, const CarView& car, const Route& route, int laps);
  void set(std::size_t first, glm::vec3 value);

  static constexpr std::size_t field_count = 66;
  std::array<float, field_count> fields_{};
  std::optional<CarView> last_;
  int last_step_ = 0;
};

}  // namespace hairpin
