#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "content/handling.h"
#include "core/io/toml_value.h"

namespace hairpin::game {

/// The technique that a lesson looks for in a run.
enum class Technique : std::uint8_t { none, brake, apex, slide, handbrake, flick, jump, grip };
constexpr auto enum_names(Technique /*tag*/) {
  return std::array{"none", "brake", "apex", "slide", "handbrake", "flick", "jump", "grip"};
}

/// How a lesson is demonstrated and judged in one handling model.
struct LessonTuning {
  /// Controls that the instructor holds for a while, in place of following the racing line.
  struct Move {
    Fixed seconds;
    Fixed steer;  ///< The fraction of full lock. It is positive into the bend.
    Fixed pedal;  ///< From -1 (full brake) to 1 (full throttle).
    bool handbrake = false;
  };

  Fixed pace = 1_fx;        ///< See `ai::DriverProfile::pace`.
  std::vector<Move> moves;  ///< They are made in turn at each bend.
  Fixed moves_before_m;     ///< They begin this far before the bend.
  float slip_deg = 0;       ///< A car that is further sideways than this is sliding.
};

/// One lesson of the rally school. assets/school.toml describes them.
struct Lesson {
  /// A caption that is shown on the way to a call, and through it.
  struct Tip {
    std::size_t call = 0;  ///< The calls count from 1, and 0 is the start line.
    std::string text;
  };

  std::string id, name, briefing;
  std::string task;  ///< It puts `technique` in words.
  Technique technique = Technique::none;
  std::string car;
  bool has_medals = true;
  bool shows_signs = false;      ///< The briefing has a key to the bends' signs.
  bool prompts_braking = false;  ///< The HUD says when to brake.
  std::vector<Tip> tips;
  std::array<LessonTuning, count_of<content::Handling>> tunings;

  [[nodiscard]] std::string stage_id() const { return "school-" + id; }
  [[nodiscard]] const LessonTuning& tuning(content::Handling handling) const {
    return tunings[index_of(handling)];
  }
};

[[nodiscard]] Lesson read_lesson(const TomlValue& table);
/// Returns the first drive, and then the lessons in their order.
[[nodiscard]] std::span<const Lesson> all_lessons();

}  // namespace hairpin::game
