#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "content/sound_bank.h"
#include "content/stage/route.h"
#include "sim/race_setup.h"
#include "view/car_view.h"

namespace hairpin::game {

enum class CallTiming : std::uint8_t { early, normal, late };
constexpr auto enum_names(CallTiming /*tag*/) { return std::array{"early", "normal", "late"}; }

/// Returns a lap's notes again for every lap. Left and right are swapped if it is `mirrored`.
[[nodiscard]] std::vector<content::PaceNote> notes_to_call(
    std::span<const content::PaceNote> of_a_lap, Fixed lap_m, int laps, bool mirrored);

/// Schedules the pace note calls. Each is made as late as possible, such that it and the notes
/// close behind it end before their braking points. Calls never overlap.
class CoDriver {
 public:
  /// Borrows the voice, whose clips give the duration of each call.
  CoDriver(std::vector<content::PaceNote> notes, const content::Voice& voice, CallTiming timing);

  /// What the co-driver starts or stops saying in one step.
  struct Speech {
    std::vector<std::string_view> words;
    bool breaks_off = false;
  };
  /// Call once a step. Branches have no notes, so the co-driver is silent on them.
  [[nodiscard]] Speech follow(const view::CarView& car, int time_cs, bool on_branch = false);

  [[nodiscard]] std::span<const content::PaceNote> called() const {
    return std::span(notes_).first(next_);
  }
  [[nodiscard]] int speaks_until_cs() const { return busy_until_cs_; }

 private:
  [[nodiscard]] bool is_due(const view::CarView& car) const;
  [[nodiscard]] int time_to_say_cs(std::span<const std::string_view> words) const;

  std::vector<content::PaceNote> notes_;
  const content::Voice& voice_;
  float margin_s_;
  std::vector<int> calls_cs_;  ///< The duration of each note's call.
  std::size_t next_ = 0;
  int busy_until_cs_ = -sim::countdown_cs;
  int recoveries_ = 0;
};

}  // namespace hairpin::game
