#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/math/fixed.h"

namespace hairpin::content {

enum class Side : std::uint8_t { none, left, right };

[[nodiscard]] constexpr Side opposite(Side side) {
  if (side == Side::none) return side;
  return side == Side::left ? Side::right : Side::left;
}

/// One call of the co-driver. Its parts are spoken in the order of the members; `none` is silent.
struct PaceNote {
  enum class Lead : std::uint8_t {
    none,
    and_then,
    into,
    m30,
    m50,
    m70,
    m100,
    m120,
    m150,
    m200,
    m250,
    m300,
    m400,
    m500
  };
  enum class Warning : std::uint8_t { none, care, caution };
  enum class Braking : std::uint8_t { none, brake, slowing };
  enum class Gradient : std::uint8_t { none, uphill, downhill };
  enum class Length : std::uint8_t { none, long_bend, very_long_bend, short_bend };
  enum class Layout : std::uint8_t { none, junction, crossroads, t_junction, fork };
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
    tunnel,
    tree,
    bank,
    snow_bank,
    berm,
    drop,
    farmyard,
    village,
  };
  enum class Place : std::uint8_t { none, inside, outside, left, right };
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

  Fixed at_m;      ///< The distance along the route at which the called feature begins.
  Fixed length_m;  ///< The length of road that the call describes, if it is known.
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
  Layout layout{};    ///< With no side, the route goes straight on at this junction.
  bool flat = false;  ///< There is no need to lift. It is spoken in place of a six.
  Length length{};
  bool junction = false;  ///< The bend is a turn on to another road.
  bool square =
      false;  ///< The turn is a right angle. It is spoken in place of "turn" and the grade.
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
  Feature second_feature{};  ///< It is most often the reason for the advice before it.
  Place second_place{};
  Tail tail{};

  [[nodiscard]] bool has(Feature wanted) const {
    return feature == wanted || second_feature == wanted;
  }
  [[nodiscard]] bool has(Change wanted) const {
    return change == wanted || second_change == wanted;
  }
  /// Returns whether overshooting the call's place would cost more than a little time.
  [[nodiscard]] bool is_dangerous() const {
    return grade >= Grade::two || junction || has(Feature::chicane) || has(Feature::bad_camber) ||
           (second_place == Place::outside && !has(Feature::ditch));
  }
  /// Returns the side of the road that a place of this call is on, or `none` if that is unknown.
  [[nodiscard]] Side side_of(Place where) const;

  friend bool operator==(const PaceNote&, const PaceNote&) = default;
};

/// Returns the same call with left and right swapped.
[[nodiscard]] PaceNote mirrored(PaceNote note);

/// Returns the call as words of the co-driver's vocabulary, such as "100", "three", "left",
/// "dontcut".
[[nodiscard]] std::vector<std::string_view> words_of(const PaceNote& note);
/// Returns the 59 words that every co-driver needs, including the countdown.
[[nodiscard]] std::vector<std::string_view> co_driver_words();
/// Returns the rest of the vocabulary, which a voice need not have.
[[nodiscard]] std::vector<std::string_view> optional_co_driver_words();

/// Returns a call in plain words, such as "100 three left dont cut".
[[nodiscard]] std::string text_of(const PaceNote& note);

}  // namespace hairpin::content
