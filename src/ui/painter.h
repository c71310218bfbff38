#pragma once

#include <glm/glm.hpp>

#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>

#include "content/presentation.h"
#include "gfx/draw_list.h"
#include "ui/font.h"
#include "ui/text_run.h"

namespace hairpin::ui {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float cap_height = 16;
  Align align = Align::left;
  Rgba colour{};
  gfx::Face face = gfx::Face::display;
  float max_width = 1e6F;      ///< Wider text is scaled down, and then truncated.
  bool is_instrument = false;  ///< A presentation may have a typeface for instruments.
};

/// Draws 2D shapes and text over a view. Its units are square and independent of the window's size:
/// the canvas is at least 960 wide and 720 tall, with y down.
class Painter {
 public:
  /// Borrows the font and the list.
  Painter(const Font& font, gfx::DrawList& list, float enlarged = 1);

  [[nodiscard]] glm::vec2 size() const { return size_; }

  [[nodiscard]] static float pixels_per_unit(const gfx::Viewport& viewport) {
    return std::min(viewport.height / 720.0F, viewport.width / 960.0F);
  }

  [[nodiscard]] static glm::vec2 size_of(const gfx::Viewport& viewport) {
    return glm::vec2(viewport.width, viewport.height) / pixels_per_unit(viewport);
  }

  /// Returns a painter for the same view, whose units are `factor` times as large.
  [[nodiscard]] Painter enlarged(float factor) const {
    Painter larger = *this;
    larger.pixels_per_unit_ *= factor;
    larger.size_ /= factor;
    return larger;
  }

  /// Returns a painter for the middle of the view, which is at most `aspect` times as wide as tall.
  [[nodiscard]] Painter centred(float aspect) const {
    Painter middle = *this;
    middle.size_.x = std::min(size_.x, size_.y * aspect);
    middle.margin_pixels_ += (size_.x - middle.size_.x) / 2 * pixels_per_unit_;
    return middle;
  }

  /// These two apply to everything that is drawn afterwards.
  float opacity = 1;
  glm::vec2 shift{};
  /// If this is set, its typefaces and art replace ours. It is borrowed until the frame is drawn.
  const content::Presentation* presentation = nullptr;

  void rectangle(glm::vec2 low, glm::vec2 size, Rgba colour) {
    gradient(low, size, colour, colour);
  }
  void gradient(glm::vec2 low, glm::vec2 size, Rgba left, Rgba right);
  /// Borrows the material. Only the part that is `shown` of the way from the left is drawn. A
  /// negative width mirrors the picture.
  void picture(const gfx::Material& material, glm::vec2 low, glm::vec2 size, Rgba tint = {},
               float shown = 1);
  /// Draws a progress bar that is filled from the left by `fraction`.
  void meter(glm::vec2 low, glm::vec2 size, float fraction, Rgba colour);
  void triangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, Rgba colour);
  /// Draws an anti-aliased polyline.
  void line(std::span<const glm::vec2> points, float width, Rgba colour);
  void disc(glm::vec2 middle, float radius, Rgba colour);
  /// Angles run clockwise from straight up.
  void arc(glm::vec2 middle, float radius, float from_deg, float to_deg, float width, Rgba colour);
  /// `place` is on the baseline. Digits all have the same width, so that a running clock does not
  /// jitter.
  void text(std::string_view text, glm::vec2 place, TextStyle style);
  [[nodiscard]] float width(std::string_view text, const TextStyle& style) const;
  /// Word-wraps `text` to the style's `max_width`.
  [[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text,
                                                       const TextStyle& style) const;

 private:
  [[nodiscard]] gfx::Vertex vertex(glm::vec2 place, Rgba colour, glm::vec2 uv = {}) const;
  [[nodiscard]] TextRun run_of(std::string_view text, const TextStyle& style) const;

  const Font& font_;
  gfx::DrawList& list_;
  float pixels_per_unit_;
  glm::vec2 size_;
  float margin_pixels_ = 0;
};

/// Returns the largest size with a picture's proportions that fits in `room`.
[[nodiscard]] inline glm::vec2 fitted_size(const gfx::Material& picture, glm::vec2 room) {
  const glm::vec2 texels(picture.texture->width, picture.texture->height);
  return texels * std::min(room.x / texels.x, room.y / texels.y);
}

[[nodiscard]] inline glm::vec2 clock_hand(float degrees) {
  return {std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees))};
}

}  // namespace hairpin::ui
