#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <tuple>
#include <utility>

#include "content/visuals/people/figure.h"
#include "content/visuals/prop.h"

namespace hairpin::scene {

/// What somebody does as a car goes by.
enum class Gesture : std::uint8_t { watch, wave, cheer, clap, film, flag, photograph, signal };

/// The pieces of a crowd's people, which are built when they are first needed. They are white, so
/// that each instance can tint them, and a gesture is a flipbook of meshes.
class PeopleModels {
 public:
  using Level = content::Prop::Level;
  using Detail = content::FigureDetail;
  /// A gesture's frames lead from rest to `raised_frame`, and then swing to `last_frame`.
  static constexpr int raised_frame = 3, last_frame = 7;
  static constexpr int strides = 2;  ///< Legs have this many frames to each side of standing.
  static constexpr int stances = 4, kneeling = stances - 1;

  /// At a `stride` of 0, the legs stand in the way that `stance` selects.
  [[nodiscard]] const Level& legs(int stride, int stance, Detail detail);
  [[nodiscard]] const Level& top(Gesture gesture, int frame, Detail detail);
  /// A distant figure has no hands.
  [[nodiscard]] const Level& hands(Gesture gesture, int frame, Detail detail);
  [[nodiscard]] const Level& head(content::Visage visage, Detail detail);
  [[nodiscard]] const Level& headwear(content::Headwear headwear, Detail detail);

  /// Returns how far the top's lean has moved the neck.
  [[nodiscard]] static glm::vec3 neck_shift(Gesture gesture, int frame, Detail detail);
  [[nodiscard]] static bool has_bare_arms(Gesture gesture);

 private:
  enum class Piece : std::uint8_t { legs, top, hands, head, headwear };
  /// `design` selects the piece's texture.
  const Level& cached(Piece piece, int variant, int design, Detail detail, const auto& build);
  std::shared_ptr<const gfx::Image> texture(Piece piece, int design);

  std::map<std::tuple<Piece, int, Detail>, Level> built_;
  std::map<std::pair<Piece, int>, std::shared_ptr<const gfx::Image>> textures_;
};

}  // namespace hairpin::scene
