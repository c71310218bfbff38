#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "content/car/car_spec.h"
#include "content/stage/route.h"

namespace hairpin::content {

/// A player's own pace notes for one road in one direction. They replace the stage's for the
/// co-driver and the HUD, and nothing else reads them. docs/manual/recce.md describes the file.
struct NoteBook {
  static constexpr std::size_t max_calls = 2000, max_bytes = 256 << 10, max_call_letters = 120;
  static constexpr int max_earlier_m = 200, max_later_m = 50;

  struct Call {
    int at_m = 0;       ///< Where the called feature begins.
    std::string words;  ///< They are as `text_of` writes them.
    int earlier_m = 0;  ///< It is said this much sooner than usual, or later if negative.

    friend bool operator==(const Call&, const Call&) = default;
  };

  std::string stage_name;
  std::uint64_t road = 0;   ///< See `road_hash`.
  std::vector<Call> calls;  ///< They are in driving order.

  /// Returns the stage's own notes, as a book to change.
  [[nodiscard]] static NoteBook of(const Route& route, const std::string& stage_name);
  /// Returns whether the text is meant as a book, even if it has a mistake.
  [[nodiscard]] static bool is_one(std::string_view text);
  /// Throws an Error that names the file and the line.
  [[nodiscard]] static NoteBook read(std::string_view text, const std::string& file_name);
  [[nodiscard]] std::string text() const;

  /// Puts a call in its place in the order, and returns its index.
  std::size_t insert(const Call& call);
  /// Does for the book what `notes_timed_for` does for the route's own notes. A call that the
  /// player has not reworded or moved stays exactly as that would give it.
  [[nodiscard]] std::vector<PaceNote> timed_for(const Route& route, const CarSpec& car,
                                                const CarSetup& setup, Fixed wetness) const;

  friend bool operator==(const NoteBook&, const NoteBook&) = default;
};

/// Identifies a road by its centre line on the map, so that its notes outlast a change of its name,
/// its file or its scenery.
[[nodiscard]] std::uint64_t road_hash(const Route& route);

}  // namespace hairpin::content
