#include "ui/painter.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "core/names.h"

namespace hairpin {

Painter::Painter(const Font& font, DrawList& list)
    : font_(font),
      list_(list),
      pixels_per_unit_(std::min(list.viewport.height / 720.0F, list.viewport.width / 960.0F)),
      size_(glm::vec2(list.viewport.width, list.viewport.height) / pixels_per_unit_) {}

Vertex Painter::vertex(glm::vec2 place, Rgba colour, glm::vec2 uv) const {
  return {.position = {place * pixels_per_unit_, 0}, .uv = uv, .colour = colour};
}

void Painter::rectangle(glm::vec2 low, glm::vec2 size, Rgba colour) {
  const auto corner = [&](float x, float y) {
    return vertex(low + size * glm::vec2(x, y), colour);
  };
  list_.add_quad(Pass::overlay, font_.material(),
                 {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
}

void Painter::triangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, Rgba colour) {
  list_.add(Pass::overlay, font_.material(),
            std::array{vertex(a, colour), vertex(b, colour), vertex(c, colour)});
  for (const auto& edge : {std::array{a, b}, {b, c}, {c, a}})
    line(edge, 1 / pixels_per_unit_, colour);
}

void Painter::line(std::span<const glm::vec2> points, float width, Rgba colour) {
  const float pixel = 1 / pixels_per_unit_;
  const std::array offsets{-(width + pixel) / 2, (pixel - width) / 2, (width - pixel) / 2,
                           (width + pixel) / 2};
  const auto rib = [&](std::size_t index, std::size_t which) {
    const glm::vec2 along = glm::normalize(points[std::min(index + 1, points.size() - 1)] -
                                           points[index == 0 ? 0 : index - 1]);
    const Rgba clear{colour.r, colour.g, colour.b, 0};
    return vertex(points[index] + glm::vec2(-along.y, along.x) * offsets[which],
                  which % 3 == 0 ? clear : colour);
  };
  for (std::size_t index = 1; index < points.size(); ++index) {
    for (std::size_t band = 0; band < 3; ++band) {
      list_.add_quad(
          Pass::overlay, font_.material(),
          {rib(index - 1, band), rib(index, band), rib(index, band + 1), rib(index - 1, band + 1)});
    }
  }
}

void Painter::arc(glm::vec2 middle, float radius, float from_deg, float to_deg, float width,
                  Rgba colour) {
  if (to_deg - from_deg < 0.5F) return;
  std::array<glm::vec2, 41> points{};
  for (std::size_t index = 0; index < points.size(); ++index) {
    points[index] =
        middle + radius * clock_hand(std::lerp(from_deg, to_deg, index / (points.size() - 1.0F)));
  }
  line(points, width, colour);
}

float Painter::advance(char character, Face face) const {
  return font_.letter(character >= '0' && character <= '9' ? '0' : character, face).advance;
}

void Painter::text(std::string_view text, glm::vec2 place, const TextStyle& style) {
  float width = 0;
  for (const char character : text) width += advance(character, style.face);
  place.x -= width * style.capitals * index_of(style.align) / 2;

  // A shadow keeps white text legible against snow and sky.
  const Rgba shadow{0, 0, 0, static_cast<std::uint8_t>(style.colour.a * style.colour.g / 600)};
  for (const auto& [colour, drop] :
       {std::pair{shadow, 0.7F + style.capitals / 32}, std::pair{style.colour, 0.0F}}) {
    glm::vec2 pen = place + drop;
    for (const char character : text) {
      const Font::Letter& letter = font_.letter(character, style.face);
      const float slack = (advance(character, style.face) - letter.advance) / 2;
      std::array<Vertex, 4> corners;
      std::ranges::transform(
          std::array<glm::vec2, 4>{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}, corners.begin(),
          [&, ink = colour](glm::vec2 share) {
            return vertex(
                pen + (letter.low + glm::vec2(slack, 0) + letter.size * share) * style.capitals,
                ink, letter.first_uv + letter.uv_size * share);
          });
      list_.add_quad(Pass::overlay, font_.material(), corners);
      pen.x += advance(character, style.face) * style.capitals;
    }
  }
}

}  // namespace hairpin
