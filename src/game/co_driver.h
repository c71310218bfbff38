#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "content/stage/route.h"
#include "content/voice.h"
#include "game/remarks.h"
#include "sim/race_setup.h"
#include "view/car_view.h"

namespace hairpin::game {

enum class CallTiming : std::uint8_t { early, normal, late };
constexpr auto enum_names(CallTiming /*tag*/) { return std::array{"early", "normal", "late"}; }

/// The built-in co-drivers. Each has its files in assets/voices.
enum class Speaker : std::uint8_t { man, woman };
constexpr auto enum_names(Speaker /*tag*/) { return std::array{"man", "woman"}; }

/// Returns a lap's notes again for every lap. Left and right are swapped if it is `mirrored`.
[[nodiscard]] std::vector<content::PaceNote> notes_to_call(
    std::span<const content::PaceNote> of_a_lap, Fixed lap_m, int laps, bool mirrored);

/// Schedules the pace note calls. Each is made as late as possible, such that it and the notes
/// close behind it end before their braking points. Calls never overlap, and remarks are made only
/// in the gaps between them.
class CoDriver {
 public:
  CoDriver(std::vector<content::PaceNote> notes, std::shared_ptr<const content::Voice> voice,
           CallTiming timing);

  void set_voice(std::shared_ptr<const content::Voice> voice);

  /// What the co-driver starts or stops saying in one step.
  struct Speech {
    std::vector<std::string_view> words;
    content::Utterance utterance;
    bool breaks_off = false;
    const content::PaceNote* note = nullptr;  ///< It is set if the words are a call.
  };
  /// Call once a step. Branches have no notes, so none is called on them.
  [[nodiscard]] Speech follow(const view::CarView& car, int time_cs, bool on_branch = false);
  /// Makes the remark in the next gap, unless that takes so long that it is out of date.
  void remark(Remark remark, int time_cs);

  [[nodiscard]] std::span<const content::PaceNote> called() const {
    return std::span(notes_).first(next_);
  }
  [[nodiscard]] int speaks_until_cs() const { return busy_until_cs_; }

 private:
  struct WaitingRemark {
    Remark remark;
    int since_cs;
  };

  /// Returns how long the next call can wait. It is negative if the call is overdue.
  [[nodiscard]] float spare_s(const view::CarView& car) const;
  [[nodiscard]] Speech call_of(std::size_t note, float overdue_s) const;
  [[nodiscard]] Speech count_down(int time_cs) const;
  /// Returns the oldest waiting remark, if it lasts less than `gap_s`.
  [[nodiscard]] Speech take_remark(float gap_s, int time_cs);
  /// Stops speaking. A call that is cut short is made again, if its note still lies ahead.
  [[nodiscard]] Speech break_off(int time_cs);

  std::vector<content::PaceNote> notes_;
  std::shared_ptr<const content::Voice> voice_;
  float margin_s_;
  std::vector<int> calls_cs_;  ///< The duration of each note's call, when it is not hurried.
  std::size_t next_ = 0;
  CarWatcher watcher_;
  std::deque<WaitingRemark> remarks_;
  std::size_t remarks_made_ = 0;
  int busy_until_cs_ = -sim::countdown_cs;
  bool is_calling_note_ = false;  ///< The last thing said was a call, and not a remark.
  int recoveries_ = 0;
};

}  // namespace hairpin::game
