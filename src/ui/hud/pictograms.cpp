#include "ui/hud/pictograms.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/io/toml_value.h"
#include "ui/palette.h"

namespace hairpin::ui {
namespace {

struct PictogramShape {
  enum class Kind : std::uint8_t { line, arrow, fill, disc };

  Kind kind = Kind::line;
  std::vector<glm::vec2> points;
  float size = 4;  ///< A line's width or a disc's radius.
  Rgba colour = palette::white;
};

/// Replaces each corner with a quadratic Bézier curve that begins up to `radius` before it.
std::vector<glm::vec2> with_round_corners(const std::vector<glm::vec2>& corners, float radius) {
  constexpr int pieces = 6;
  std::vector<glm::vec2> points{corners.front()};
  for (std::size_t index = 1; index + 1 < corners.size(); ++index) {
    const glm::vec2 corner = corners[index];
    const auto towards = [&](std::size_t other) {
      // Two corners share the side between them.
      const float max_fraction = other == 0 || other + 1 == corners.size() ? 0.95F : 0.49F;
      return glm::mix(corner, corners[other],
                      std::min(radius / glm::distance(corner, corners[other]), max_fraction));
    };
    for (int piece = 0; piece <= pieces; ++piece) {
      const float along = static_cast<float>(piece) / pieces;
      points.push_back(glm::mix(glm::mix(towards(index - 1), corner, along),
                                glm::mix(corner, towards(index + 1), along), along));
    }
  }
  points.push_back(corners.back());
  return points;
}

Rgba read_pictogram_colour(const TomlValue& value) {
  constexpr std::array names{"pale",   "dim", "night", "blue",  "yellow",
                             "orange", "red", "green", "brown", "sand"};
  constexpr std::array colours{
      palette::pale,   palette::dim, palette::night, palette::blue,      palette::yellow,
      palette::orange, palette::red, palette::green, Rgba{176, 116, 66}, Rgba{232, 200, 144}};
  return colours[value.one_of(names)];
}

PictogramShape read_pictogram_shape(const TomlValue& table) {
  using enum PictogramShape::Kind;
  PictogramShape shape;
  if (const auto colour = table.find("colour")) shape.colour = read_pictogram_colour(*colour);
  if (const auto circle = table.find("disc")) {
    const std::vector<TomlValue> numbers = circle->items(3);
    return {disc, {{numbers[0].number(), numbers[1].number()}}, numbers[2].number(), shape.colour};
  }
  const std::vector<TomlValue> numbers = table[table.has("fill") ? "fill" : "line"].items();
  for (std::size_t index = 0; index + 1 < numbers.size(); index += 2)
    shape.points.emplace_back(numbers[index].number(), numbers[index + 1].number());
  if (table.has("fill")) {
    shape.kind = fill;
    return shape;
  }
  if (table.has("arrow")) shape.kind = arrow;
  if (const auto width = table.find("width")) shape.size = width->number();
  shape.points = with_round_corners(shape.points, table.has("round") ? table["round"].number() : 2);
  return shape;
}

const std::vector<PictogramShape>& pictogram_named(std::string_view name) {
  static const auto pictograms = [] {
    std::map<std::string, std::vector<PictogramShape>> read;
    const TomlValue file = TomlValue::from_asset("note_signs.toml");
    for (const std::string& key : file.keys()) {
      for (const TomlValue& shape : file[key].items())
        read[key].push_back(read_pictogram_shape(shape));
    }
    return read;
  }();
  return pictograms.at(std::string(name));
}

}  // namespace

void draw_arrow(Painter& painter, std::span<const glm::vec2> path, float width, Rgba colour) {
  const glm::vec2 end = path.back();
  const glm::vec2 ahead = glm::normalize(end - path[path.size() - 2]) * width;
  const glm::vec2 barb = glm::vec2(-ahead.y, ahead.x) * 1.5F;
  painter.line(path, width, colour);
  painter.triangle(end - barb, end + barb, end + ahead * arrowhead_length, colour);
}

void draw_pictogram(Painter& painter, std::string_view name, glm::vec2 middle, float side,
                    bool flipped) {
  constexpr float drawn_side = 40;
  const float scale = side / drawn_side;
  for (const PictogramShape& shape : pictogram_named(name)) {
    std::vector<glm::vec2> points = shape.points;
    for (glm::vec2& point : points) point = middle + point * glm::vec2(flipped ? -1 : 1, 1) * scale;
    switch (shape.kind) {
      case PictogramShape::Kind::line:
        painter.line(points, shape.size * scale, shape.colour);
        break;
      case PictogramShape::Kind::arrow:
        draw_arrow(painter, points, shape.size * scale, shape.colour);
        break;
      case PictogramShape::Kind::disc:
        painter.disc(points[0], shape.size * scale, shape.colour);
        break;
      case PictogramShape::Kind::fill:
        for (std::size_t index = 2; index < points.size(); ++index)
          painter.triangle(points[0], points[index - 1], points[index], shape.colour);
    }
  }
}

}  // namespace hairpin::ui
