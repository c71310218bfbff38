#pragma once

#include <glm/glm.hpp>

#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>

#include "gfx/draw_list.h"
#include "ui/font.h"

namespace hairpin::ui {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float capitals = 16;
  Align align = Align::left;
  Rgba colour{};
  gfx::Face face = gfx::Face::display;
  float room = 1e6F;  ///< Wider text is made smaller, and then cut short.
};

/// Draws flat shapes and text over a view. Its units are square at any size and shape of window:
/// the picture is at least 960 wide and 720 tall, with y down.
class Painter {
 public:
  /// Borrows both.
  Painter(const Font& font, gfx::DrawList& list, float enlarged = 1);

  [[nodiscard]] glm::vec2 size() const { return size_; }

  [[nodiscard]] static float pixels_per_unit(const gfx::Viewport& viewport) {
    return std::min(viewport.height / 720.0F, viewport.width / 960.0F);
  }

  [[nodiscard]] static glm::vec2 size_of(const gfx::Viewport& viewport) {
    return glm::vec2(viewport.width, viewport.height) / pixels_per_unit(viewport);
  }

  /// Both apply to all that is drawn afterwards.
  /// One that draws on the same view, in units that are `factor` times as large.
  [[nodiscard]] Painter enlarged(float factor) const {
    Painter larger = *this;
    larger.pixels_per_unit_ *= factor;
    larger.size_ /= factor;
    return larger;
  }

  float opacity = 1;
  glm::vec2 shift{};

  void rectangle(glm::vec2 low, glm::vec2 size, Rgba colour) {
    gradient(low, size, colour, colour);
  }
  void gradient(glm::vec2 low, glm::vec2 size, Rgba left, Rgba right);
  /// Borrows the material.
  void picture(const gfx::Material& material, glm::vec2 low, glm::vec2 size);
  /// A rectangle that is filled from the left by `fraction`.
  void meter(glm::vec2 low, glm::vec2 size, float fraction, Rgba colour);
  void triangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, Rgba colour);
  /// With soft edges.
  void line(std::span<const glm::vec2> points, float width, Rgba colour);
  void disc(glm::vec2 middle, float radius, Rgba colour);
  /// Angles run clockwise from straight up.
  void arc(glm::vec2 middle, float radius, float from_deg, float to_deg, float width, Rgba colour);
  /// `place` is on the base line. Figures all take the same width, so that a clock stands still.
  void text(std::string_view text, glm::vec2 place, TextStyle style);
  [[nodiscard]] float width(std::string_view text, const TextStyle& style) const;
  /// `text`, broken at spaces into lines that fit the style's room.
  [[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text,
                                                       const TextStyle& style) const;

 private:
  [[nodiscard]] gfx::Vertex vertex(glm::vec2 place, Rgba colour, glm::vec2 uv = {}) const;
  [[nodiscard]] float advance(char32_t character, gfx::Face face) const;

  const Font& font_;
  gfx::DrawList& list_;
  float pixels_per_unit_;
  glm::vec2 size_;
};

[[nodiscard]] inline glm::vec2 clock_hand(float degrees) {
  return {std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees))};
}

}  // namespace hairpin::ui
