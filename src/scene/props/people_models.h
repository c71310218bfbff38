#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <tuple>

#include "content/visuals/figure.h"
#include "content/visuals/prop.h"

namespace hairpin::scene {

/// What somebody does as a car goes by.
enum class Gesture : std::uint8_t { watch, wave, cheer, clap, film, flag, photograph, signal };

/// The pieces of a crowd's people, which are built when they are first needed. They are white, so
/// that each instance can tint them, and a gesture is a flipbook of meshes.
class PeopleModels {
 public:
  using Level = content::Prop::Level;
  /// A gesture's frames lead from rest to `raised_frame`, and then swing to `last_frame`.
  static constexpr int raised_frame = 3, last_frame = 7;
  static constexpr int strides = 2;  ///< Legs have this many frames to each side of standing.

  [[nodiscard]] const Level& legs(int stride, bool close_up);
  [[nodiscard]] const Level& top(Gesture gesture, int frame, bool close_up);
  /// Only a close-up has hands.
  [[nodiscard]] const Level& hands(Gesture gesture, int frame);
  [[nodiscard]] const Level& head(bool close_up);
  [[nodiscard]] const Level& headwear(content::Headwear headwear, bool close_up);

  [[nodiscard]] static bool has_bare_arms(Gesture gesture);

 private:
  enum class Piece : std::uint8_t { legs, top, hands, head, headwear };
  const Level& cached(Piece piece, int variant, bool close_up, const auto& build);

  std::map<std::tuple<Piece, int, bool>, Level> built_;
};

}  // namespace hairpin::scene
