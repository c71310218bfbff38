#include "procgen/cars/visuals/logos.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>

#include "core/io/toml_value.h"
#include "gfx/colour.h"
#include "gfx/lettering.h"

namespace hairpin::procgen {
namespace {

constexpr Rgba logo_black{18, 18, 20}, logo_white{244, 244, 240}, event_red{200, 30, 34};

enum class LogoMark : std::uint8_t { none, ring, bars, chevrons, diamond, star, drop };
constexpr auto enum_names(LogoMark /*tag*/) {
  return std::array{"none", "ring", "bars", "chevrons", "diamond", "star", "drop"};
}

/// Returns about the signed distance to a mark that spans -1 to 1.
float outside_mark(LogoMark mark, glm::vec2 at) {
  const glm::vec2 size = glm::abs(at);
  const float radius = glm::length(at);
  switch (mark) {
    case LogoMark::ring: return std::min(std::abs(radius - 0.78F) - 0.2F, radius - 0.3F);
    case LogoMark::bars: {
      const float slanted = at.x + 0.3F * at.y;
      return std::max({std::abs(glm::fract(slanted * 1.9F + 0.5F) - 0.5F) / 1.9F - 0.17F,
                       std::abs(slanted) - 0.75F, size.y - 0.85F});
    }
    case LogoMark::chevrons:
      return std::max(0.7F * (std::abs(std::abs(at.x + 0.7F * size.y - 0.25F) - 0.42F) - 0.26F),
                      size.y - 0.85F);
    case LogoMark::diamond: return 0.7F * (std::abs(size.x + size.y - 0.72F) - 0.28F);
    case LogoMark::star: return 0.5F * (std::sqrt(size.x) + std::sqrt(size.y) - 1.1F);
    case LogoMark::drop:
      return at.y > 0 ? glm::distance(at, {0, 0.3F}) - 0.66F
                      : 0.85F * (size.x - 0.59F * (1 + at.y));
    default: return 1;
  }
}

/// Fills the texels of an image for which `outside` is negative. It is a distance in texels.
void fill_shape(gfx::Image& image, Rgba colour, const auto& outside) {
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      image.at(x, y) = colour;
      image.at(x, y).a = gfx::to_byte((0.5F - outside(glm::vec2(x, y) + 0.5F)) * colour.a / 255);
    }
  }
}

gfx::Image rounded_panel(glm::ivec2 size, float rounding, Rgba colour) {
  gfx::Image panel = gfx::Image::filled(size.x, size.y, {});
  const glm::vec2 half = glm::vec2(size) / 2.0F;
  fill_shape(panel, colour, [&](glm::vec2 at) {
    return glm::length(glm::max(glm::abs(at - half) - half + rounding + 0.5F, 0.0F)) - rounding;
  });
  return panel;
}

/// `extra_width` is room for something beside the text, in capitals' heights.
gfx::Image lettering_within(std::string_view text, gfx::Face face, glm::vec2 size, Rgba ink,
                            float extra_width = 0) {
  constexpr float trial_height = 16;
  const gfx::Image trial = gfx::draw_lettering(text, face, trial_height, ink);
  if (trial.pixels.empty()) return {};
  const float scale = std::min(size.x / (trial.width + extra_width * trial_height),
                               size.y / std::max<float>(trial.height, trial_height));
  return gfx::draw_lettering(text, face, trial_height * scale, ink);
}

void overlay_centred(gfx::Image& image, const gfx::Image& top, glm::vec2 fraction) {
  const glm::ivec2 corner(glm::round(glm::vec2(image.width, image.height) * fraction -
                                     glm::vec2(top.width, top.height) / 2.0F));
  gfx::overlay(image, top, corner.x, corner.y);
}

std::optional<TomlValue> sponsor_entry(std::string_view name) {
  const TomlValue sponsors = TomlValue::from_asset("cars/liveries.toml")["sponsors"];
  return sponsors.has(name) ? std::optional(sponsors[name]) : std::nullopt;
}

}  // namespace

Rgba legible_on(Rgba background) {
  return glm::dot(gfx::to_rgb(background), {0.3F, 0.59F, 0.11F}) > 0.55F ? logo_black : logo_white;
}

gfx::Image draw_fitted(std::string_view text, glm::ivec2 size, Rgba ink, Rgba background) {
  gfx::Image image = gfx::Image::filled(size.x, size.y, background);
  const glm::vec2 room =
      glm::vec2(size) * (background.a > 0 ? glm::vec2(0.88F, 0.7F) : glm::vec2(0.96F));
  overlay_centred(image, lettering_within(text, gfx::Face::text, room, ink), {0.5F, 0.5F});
  return image;
}

gfx::Image draw_logo(std::string_view sponsor, glm::ivec2 size, Rgba ink, Rgba background) {
  constexpr float mark_width = 1.5F;
  const std::optional<TomlValue> entry = sponsor_entry(sponsor);
  const LogoMark mark = entry ? (*entry)["mark"].choice<LogoMark>() : LogoMark::none;
  const gfx::Face face = entry && entry->has("upright") ? gfx::Face::text : gfx::Face::display;
  const glm::vec2 room =
      glm::vec2(size) * (background.a > 0 ? glm::vec2(0.88F, 0.6F) : glm::vec2(0.96F, 0.8F));
  const gfx::Image name =
      lettering_within(sponsor, face, room, ink, mark == LogoMark::none ? 0 : mark_width);
  const int beside =
      mark == LogoMark::none ? 0 : std::min<int>(name.height * mark_width, size.x - name.width);
  gfx::Image image = rounded_panel(size, size.y * 0.12F, background);
  const int left = (size.x - name.width - beside) / 2;
  gfx::overlay(image, name, left + beside, (size.y - name.height) / 2);
  const int side = beside * 4 / 5;
  if (side <= 0) return image;
  gfx::Image emblem = gfx::Image::filled(side, side, {});
  fill_shape(emblem, ink, [&](glm::vec2 at) {
    return outside_mark(mark, at * 2.0F / static_cast<float>(side) - 1.0F) * side / 2;
  });
  gfx::overlay(image, emblem, left, (size.y - side) / 2);
  return image;
}

gfx::Image with_keyline(const gfx::Image& graphic, Rgba colour) {
  const int width = std::clamp(graphic.height / 10, 2, 5);
  gfx::Image border = graphic;
  // The dilation is separable.
  for (const glm::ivec2 axis : {glm::ivec2(1, 0), glm::ivec2(0, 1)}) {
    const gfx::Image source = border;
    for (int at = 0; at < source.width * source.height; ++at) {
      colour.a = 0;
      for (int step = -width; step <= width; ++step) {
        colour.a = std::max(
            colour.a, source
                          .at(std::clamp(at % source.width + axis.x * step, 0, source.width - 1),
                              std::clamp(at / source.width + axis.y * step, 0, source.height - 1))
                          .a);
      }
      border.pixels[at] = colour;
    }
  }
  gfx::overlay(border, graphic, 0, 0);
  return border;
}

gfx::Image draw_sticker(std::string_view sponsor, glm::ivec2 size) {
  const std::vector<TomlValue> colours = sponsor_entry(sponsor).value()["colours"].items(2);
  return draw_logo(sponsor, size, colours[0].colour(), colours[1].colour());
}

gfx::Image draw_number_panel(int number, glm::ivec2 size, bool is_round) {
  const glm::vec2 room(size);
  const std::string digits = std::to_string(number);
  if (is_round) {
    gfx::Image roundel = rounded_panel(size, std::min(room.x, room.y) / 2 - 1, logo_white);
    overlay_centred(
        roundel,
        lettering_within(digits, gfx::Face::text, room * glm::vec2(0.72F, 0.56F), logo_black),
        {0.5F, 0.5F});
    return roundel;
  }
  gfx::Image panel = rounded_panel(size, 2, logo_black);
  gfx::overlay(panel, rounded_panel(size - 2, 2, logo_white), 1, 1);
  gfx::overlay(panel, draw_logo("HAIRPIN RALLY", {size.x - 2, size.y / 5}, logo_white, event_red),
               1, 1);
  overlay_centred(
      panel, lettering_within(digits, gfx::Face::text, room * glm::vec2(0.84F, 0.5F), logo_black),
      {0.5F, 0.53F});
  overlay_centred(panel, draw_logo("TEMPORA", {size.x * 3 / 4, size.y / 8}, logo_black),
                  {0.5F, 0.9F});
  return panel;
}

gfx::Image draw_rally_plate(int number, glm::ivec2 size) {
  const glm::vec2 room(size);
  gfx::Image plate = rounded_panel(size, room.y * 0.2F, event_red);
  gfx::overlay(plate, rounded_panel({size.x * 2 / 5, size.y - 4}, room.y * 0.16F, logo_white),
               size.x * 3 / 5 - 2, 2);
  const glm::vec2 line = room * glm::vec2(0.48F, 0.26F);
  overlay_centred(plate, lettering_within("HAIRPIN", gfx::Face::display, line, logo_white),
                  {0.3F, 0.32F});
  overlay_centred(plate, lettering_within("RALLY", gfx::Face::display, line, logo_white),
                  {0.3F, 0.7F});
  overlay_centred(plate,
                  lettering_within(std::to_string(number), gfx::Face::text,
                                   room * glm::vec2(0.32F, 0.6F), logo_black),
                  {0.78F, 0.5F});
  return plate;
}

}  // namespace hairpin::procgen
