#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/math/fixed.h"

namespace hairpin::content {

enum class Side : std::uint8_t { none, left, right };

/// One call of the co-driver. Its parts are spoken in the order of the members; `none` is silent.
struct PaceNote {
  enum class Lead : std::uint8_t { none, and_then, into, m30, m50, m70, m100, m120, m150, m200 };
  enum class Warning : std::uint8_t { none, care, caution };
  enum class Braking : std::uint8_t { none, brake, slowing };
  enum class Gradient : std::uint8_t { none, uphill, downhill };
  enum class Length : std::uint8_t { none, long_bend, very_long_bend, short_bend };
  /// The grades run from the fastest bend to the slowest.
  enum class Grade : std::uint8_t { none, six, five, four, three, two, one, open_hairpin, hairpin };
  /// A plus is a little faster than its grade, and a minus a little slower.
  enum class Trim : std::uint8_t { none, plus, minus };
  enum class Change : std::uint8_t { none, tightens, opens, narrows, widens };
  enum class Passage : std::uint8_t { none, over, through };
  enum class Size : std::uint8_t { none, small, big };
  enum class Feature : std::uint8_t {
    none,
    jump,
    crest,
    bridge,
    rocks,
    post,
    gate,
    ditch,
    mud,
    ruts,
    ice,
    bad_camber,
    rough,
    slippy,
    jump_maybe,
    logs,
    dip,
    bump,
    bumpy,
    chicane,
    water,
  };
  enum class Place : std::uint8_t { none, inside, outside };
  enum class Apex : std::uint8_t { none, late, early };
  enum class Line : std::uint8_t {
    none,
    cut,
    keep_in,
    keep_out,
    keep_left,
    keep_right,
    keep_middle
  };
  enum class Tail : std::uint8_t {
    none,
    ok,
    stop_ditch,
    onto_tarmac,
    onto_snow,
    onto_gravel,
    onto_mud,
    onto_ice,
  };

  Fixed at_m;  ///< The distance along the route at which the called feature begins.
  /// The distance by which the call must end, because braking begins there. If the note is
  /// `placed`, the call starts here instead.
  Fixed due_m;
  bool placed = false;
  /// The crest or jump, or else the warning, is spoken last.
  bool hazard_last = false;
  bool straight = false;
  Lead lead{};  ///< The gap from the end of the previous note's feature to this one.
  Warning warning{};
  Braking braking{};
  Gradient gradient{};
  Length length{};
  bool junction = false;
  Grade grade{};
  Side side{};
  Trim trim{};
  Change change{};
  Grade changed_grade{};  ///< The grade that the bend tightens or opens to.
  Change second_change{};
  Grade second_changed_grade{};
  Passage passage{};
  Size size{};
  Feature feature{};
  Place place{};
  Apex apex{};
  Line line{};
  bool dont_cut = false;
  Tail tail{};
};

/// Returns the call as words of the co-driver's vocabulary, such as "100", "three", "left",
/// "dontcut".
[[nodiscard]] std::vector<std::string_view> words_of(const PaceNote& note);
/// Returns the 59 words that every co-driver needs, including the countdown.
[[nodiscard]] std::vector<std::string_view> co_driver_words();
/// Returns the extra words that only written notes use. A voice need not have them.
[[nodiscard]] std::vector<std::string_view> optional_co_driver_words();

/// Returns a call's words with spaces between them.
[[nodiscard]] std::string text_of(const PaceNote& note);

}  // namespace hairpin::content
