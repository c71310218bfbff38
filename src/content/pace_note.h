#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/fixed.h"

namespace hairpin {

enum class Side : std::uint8_t { none, left, right };

/// One call of the co-driver. Its parts are spoken in the order of the members; `none` is silent.
struct PaceNote {
  enum class Lead : std::uint8_t { none, and_then, into, m30, m50, m70, m100, m120, m150, m200 };
  enum class Warning : std::uint8_t { none, care, caution };
  enum class Length : std::uint8_t { none, long_bend, very_long_bend };
  /// From the fastest bend to the slowest.
  enum class Grade : std::uint8_t { none, six, five, four, three, two, one, open_hairpin, hairpin };
  enum class Change : std::uint8_t { none, tightens, opens, narrows };
  enum class Passage : std::uint8_t { none, over, through };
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
  };
  enum class Place : std::uint8_t { none, inside, outside };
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

  Fixed at_m;  ///< Along the route: where the thing called begins.
  /// Where the call must be over, because braking begins; or, if it is `placed`, where it starts.
  Fixed due_m;
  bool placed = false;
  /// Its crest or jump, or else its warning, is spoken after all the rest.
  bool hazard_last = false;
  bool straight = false;
  Lead lead{};  ///< From the end of the last call's thing to this one.
  Warning warning{};
  Length length{};
  bool junction = false;
  Grade grade{};
  Side side{};
  Change change{};
  Passage passage{};
  Feature feature{};
  Place place{};
  bool dont_cut = false;
  Tail tail{};
};

/// The call as words of the co-driver's vocabulary, such as "100", "three", "left", "dontcut".
[[nodiscard]] std::vector<std::string_view> words_of(const PaceNote& note);
/// All 59 words that a co-driver needs, with the countdown's.
[[nodiscard]] std::vector<std::string_view> co_driver_words();

/// A call's words with spaces between them.
[[nodiscard]] std::string text_of(const PaceNote& note);

}  // namespace hairpin
