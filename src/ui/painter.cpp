#include "ui/painter.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

#include "core/names.h"
#include "core/text.h"
#include "ui/palette.h"

namespace hairpin::ui {
namespace {

const gfx::Material flat_material{
    .shading = gfx::Shading::unlit, .blend = gfx::Blend::alpha, .two_sided = true};

bool has_wide_script(std::string_view text) {
  constexpr char32_t first_wide_character = 0x2e80;
  while (!text.empty()) {
    if (take_code_point(text) >= first_wide_character) return true;
  }
  return false;
}

}  // namespace

Painter::Painter(const Font& font, gfx::DrawList& list, float enlarged)
    : font_(font),
      list_(list),
      pixels_per_unit_(pixels_per_unit(list.viewport) * enlarged),
      size_(size_of(list.viewport) / enlarged) {}

gfx::Vertex Painter::vertex(glm::vec2 place, Rgba colour, glm::vec2 uv) const {
  colour.a = static_cast<std::uint8_t>(colour.a * opacity);
  return {.position = {(place + shift) * pixels_per_unit_ + glm::vec2(margin_pixels_, 0), 0},
          .uv = uv,
          .colour = colour};
}

void Painter::meter(glm::vec2 low, glm::vec2 size, float fraction, Rgba colour) {
  rectangle(low, size, palette::faint);
  rectangle(low, {size.x * std::clamp(fraction, 0.0F, 1.0F), size.y}, colour);
}

void Painter::gradient(glm::vec2 low, glm::vec2 size, Rgba left, Rgba right) {
  const auto corner = [&](float x, float y) {
    return vertex(low + size * glm::vec2(x, y), x == 0 ? left : right);
  };
  list_.overlay.add_quad(flat_material, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
}

void Painter::picture(const gfx::Material& material, glm::vec2 low, glm::vec2 size, Rgba tint,
                      float shown) {
  const auto corner = [&](glm::vec2 uv) {
    uv.x *= shown;
    return vertex(low + size * uv, tint, uv);
  };
  list_.overlay.add_quad(material,
                         {corner({0, 0}), corner({1, 0}), corner({1, 1}), corner({0, 1})});
}

void Painter::triangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, Rgba colour) {
  list_.overlay.add(flat_material,
                    std::array{vertex(a, colour), vertex(b, colour), vertex(c, colour)});
  for (const auto& edge : {std::array{a, b}, {b, c}, {c, a}})
    line(edge, 1 / pixels_per_unit_, colour);
}

void Painter::line(std::span<const glm::vec2> points, float width, Rgba colour) {
  const float pixel = 1 / pixels_per_unit_;
  const std::array offsets{-(width + pixel) / 2, (pixel - width) / 2, (width - pixel) / 2,
                           (width + pixel) / 2};
  // A closed line's ends are treated as neighbours, or there would be a notch between them.
  const std::size_t last = points.size() - 1;
  const bool ring = points.size() > 2 && glm::distance(points.front(), points.back()) < pixel / 16;
  const auto rib = [&](std::size_t index, std::size_t which) {
    const bool at_join = ring && index % last == 0;
    const std::size_t after = at_join ? 1 : std::min(index + 1, last);
    const std::size_t before = at_join ? last - 1 : std::max<std::size_t>(index, 1) - 1;
    const glm::vec2 along = glm::normalize(points[after] - points[before]);
    const Rgba clear{colour.r, colour.g, colour.b, 0};
    return vertex(points[index] + glm::vec2(-along.y, along.x) * offsets[which],
                  which % 3 == 0 ? clear : colour);
  };
  for (std::size_t index = 1; index < points.size(); ++index) {
    for (std::size_t band = 0; band < 3; ++band) {
      list_.overlay.add_quad(flat_material, {rib(index - 1, band), rib(index, band),
                                             rib(index, band + 1), rib(index - 1, band + 1)});
    }
  }
}

void Painter::arc(glm::vec2 middle, float radius, float from_deg, float to_deg, float width,
                  Rgba colour) {
  if (to_deg - from_deg < 0.5F) return;
  constexpr float longest_piece_deg = 9;
  std::vector<glm::vec2> points(
      1 + static_cast<int>(std::ceil((to_deg - from_deg) / longest_piece_deg)));
  for (std::size_t index = 0; index < points.size(); ++index) {
    points[index] =
        middle + radius * clock_hand(std::lerp(from_deg, to_deg, index / (points.size() - 1.0F)));
  }
  line(points, width, colour);
}

void Painter::disc(glm::vec2 middle, float radius, Rgba colour) {
  constexpr int sides = 40;
  const auto rim = [&](int side, bool outer) {
    const float beyond = (outer ? 0.5F : -0.5F) / pixels_per_unit_;
    return vertex(middle + (radius + beyond) * clock_hand(360.0F * side / sides),
                  outer ? Rgba{colour.r, colour.g, colour.b, 0} : colour);
  };
  // A software rasteriser fills horizontal strips faster than thin wedges.
  for (int side = 0; side < sides / 2; ++side) {
    list_.overlay.add_quad(flat_material, {rim(side, false), rim(side + 1, false),
                                           rim(-side - 1, false), rim(-side, false)});
  }
  for (int side = 0; side < sides; ++side) {
    list_.overlay.add_quad(flat_material, {rim(side, false), rim(side, true), rim(side + 1, true),
                                           rim(side + 1, false)});
  }
}

TextRun Painter::run_of(std::string_view text, const TextStyle& style) const {
  TextRun run{font_, style.face};
  if (presentation == nullptr) return run;
  const float cap_pixels = style.cap_height * pixels_per_unit_;
  if (style.is_instrument) {
    run.bitmap = best_size(presentation->instruments, cap_pixels, text);
  } else if (style.face == gfx::Face::display &&
             text.find_first_not_of("0123456789:.+-") == std::string_view::npos) {
    run.bitmap = best_size(presentation->numerals, cap_pixels, text);
  }
  if (run.bitmap == nullptr) run.bitmap = best_size(presentation->text, cap_pixels);
  return run;
}

float Painter::width(std::string_view text, const TextStyle& style) const {
  return run_of(text, style).width(text) * style.cap_height;
}

std::vector<std::string_view> Painter::lines_of(std::string_view text,
                                                const TextStyle& style) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    std::size_t end = paragraph.find(' ');
    while (end != std::string_view::npos &&
           width(paragraph.substr(0, paragraph.find(' ', end + 1)), style) <= style.max_width)
      end = paragraph.find(' ', end + 1);
    std::string_view line = paragraph.substr(0, end);
    std::size_t taken = line.size() + 1;
    // Chinese and Japanese have no spaces, and may be broken between any two characters.
    if (width(line, style) > style.max_width && has_wide_script(line)) {
      std::size_t letters = 1;
      while (width(first_code_points(line, letters + 1), style) <= style.max_width) ++letters;
      line = first_code_points(line, letters);
      taken = line.size();
    }
    lines.push_back(line);
    text.remove_prefix(std::min(taken, text.size()));
  }
  return lines;
}

void Painter::text(std::string_view text, glm::vec2 place, TextStyle style) {
  constexpr float min_scale = 0.72F;
  constexpr std::size_t max_letters = 200;
  text = first_code_points(text, max_letters);
  if (text.empty()) return;
  const TextRun run = run_of(text, style);
  const auto shown_width = [&] { return run.width(text) * style.cap_height; };
  style.cap_height *= std::clamp(style.max_width / shown_width(), min_scale, 1.0F);
  std::string cut;
  if (shown_width() > style.max_width + 1) {
    while (!text.empty() && shown_width() + style.cap_height > style.max_width)
      text = first_code_points(text, count_code_points(text) - 1);
    text = cut = std::string(text) + "…";
  }
  place.x -= shown_width() * index_of(style.align) / 2;

  // A shadow keeps white text legible against snow and sky.
  const Rgba shadow{0, 0, 0, static_cast<std::uint8_t>(style.colour.a * style.colour.g / 600)};
  for (const auto& [colour, drop] :
       {std::pair{shadow, 0.7F + style.cap_height / 32}, std::pair{style.colour, 0.0F}}) {
    glm::vec2 pen = place + drop;
    for (std::string_view rest = text; !rest.empty();) {
      const Font::Letter letter = run.take_letter(rest);
      std::array<gfx::Vertex, 4> corners;
      std::ranges::transform(std::array<glm::vec2, 4>{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}},
                             corners.begin(), [&, ink = colour](glm::vec2 fraction) {
                               return vertex(
                                   pen + (letter.low + letter.size * fraction) * style.cap_height,
                                   ink, letter.first_uv + letter.uv_size * fraction);
                             });
      list_.overlay.add_quad(*letter.atlas, corners);
      pen.x += letter.advance * style.cap_height;
    }
  }
}

}  // namespace hairpin::ui
