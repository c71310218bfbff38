#include "procgen/cars/visuals/trim_atlas.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <string_view>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/lettering.h"
#include "gfx/painting.h"
#include "procgen/cars/visuals/finishes.h"

namespace hairpin::procgen {
namespace {

constexpr int tile_texels = 256;
constexpr float dial_sweep_deg = 270;

/// Returns 1 in the middle `width` of each unit of `place`, and 0 outside it.
float stripe(float place, float width, float softness = 0.12F) {
  return glm::clamp((width / 2 - std::abs(glm::fract(place) - 0.5F)) / softness + 0.5F, 0.0F, 1.0F);
}

float radius_in_tile(glm::vec2 uv) { return glm::length(uv * 2.0F - 1.0F); }
/// Returns the angle clockwise from straight up.
float degrees_in_tile(glm::vec2 uv) { return glm::degrees(std::atan2(uv.x - 0.5F, 0.5F - uv.y)); }

float grain(glm::vec2 uv) {
  const glm::ivec2 texel(uv * static_cast<float>(tile_texels));
  return hash_noise(140, texel.x, texel.y);
}

float mesh_shade(glm::vec2 uv) {
  const glm::vec2 place = uv * glm::vec2(22, 36);
  return 0.1F + 0.9F * std::max(stripe(place.x + place.y, 0.24F), stripe(place.x - place.y, 0.24F));
}

float fluted_shade(glm::vec2 uv) {
  const glm::vec2 edge = glm::abs(uv * 2.0F - 1.0F);
  const float prisms = 0.22F * stripe(uv.x * 14, 0.5F, 0.5F) + 0.14F * stripe(uv.y * 6, 0.8F, 0.2F);
  return (0.64F + prisms) * (1 - 0.3F * glm::dot(edge, edge) / 2);
}

float reflector_shade(glm::vec2 uv) {
  const float radius = radius_in_tile(uv);
  const float facets = 0.62F + 0.38F * stripe(degrees_in_tile(uv) / 24, 0.5F, 0.7F);
  const float bowl = facets * (0.55F + 0.45F * glm::smoothstep(0.25F, 0.6F, radius));
  if (radius > 0.86F) return radius > 0.93F ? 1 : 0.25F;
  return radius < 0.2F ? 1 : std::lerp(0.15F, bowl, glm::smoothstep(0.24F, 0.34F, radius));
}

float beam_lens_shade(glm::vec2 uv) {
  const float radius = radius_in_tile(uv);
  const float prisms = 0.2F * stripe(uv.x * 15, 0.5F, 0.5F) + 0.08F * stripe(uv.y * 5, 0.9F);
  return (0.72F + prisms) * (0.62F + 0.38F * glm::smoothstep(0.12F, 0.4F, radius)) *
         (1 - 0.3F * glm::smoothstep(0.6F, 1.0F, radius));
}

/// A glove's cuff is wrapped in a dark strap, with a row of stitches along each edge.
float cuff_shade(glm::vec2 uv) {
  const float from_middle = std::abs(uv.y - 0.55F);
  const float stitch =
      stripe(uv.x * 40, 0.6F) * (std::abs(from_middle - 0.3F) < 0.014F ? 1.0F : 0.0F);
  return std::max(from_middle < 0.36F ? 0.16F : 0.85F, 0.7F * stitch);
}

/// The upper notice is a warning, and the lower one a ruled time card.
float notices_shade(glm::vec2 uv) {
  if (uv.y < 0.5F) return uv.y < 0.19F ? 0.12F : 0.92F;
  return 0.92F - 0.6F * std::max(stripe(uv.y * 10 + 0.5F, 0.07F, 0.04F),
                                 stripe(uv.x * 3 + 0.5F, 0.02F, 0.01F));
}

float brake_disc_shade(glm::vec2 uv) {
  const float radius = radius_in_tile(uv);
  if (radius < 0.55F) return 0.25F;
  const float groove = stripe(degrees_in_tile(uv) / 45 + radius, 0.06F, 0.04F);
  return (0.85F + 0.15F * hash_noise(141, static_cast<int>(radius * 70), 0)) * (1 - 0.6F * groove);
}

/// The tile runs round a quarter of a tyre, and across it from bead to bead.
float tread_shade(CarTile tile, glm::vec2 uv) {
  constexpr float rubber = 0.42F;
  const float across = std::abs(uv.y - 0.5F) * 4;
  if (across > 1.22F) return rubber * (1 - 0.2F * stripe(across * 3.1F, 0.1F));
  const float row = std::floor(uv.y * 10);
  float groove = 0;
  if (tile == CarTile::tarmac_tread) {
    groove = std::max(stripe(across * 1.1F + 0.15F, 0.1F, 0.04F),
                      across > 0.5F && across < 1 ? stripe(uv.x * 4 + across, 0.08F, 0.04F) : 0);
  } else {
    groove = std::max(stripe(uv.y * 10 + 0.5F, 0.22F) * (across < 0.9F ? 1.0F : 0.0F),
                      stripe(uv.x * 9 + row * 0.5F + uv.y * 2, 0.26F));
  }
  const bool is_stud =
      tile == CarTile::snow_tread && across < 1 &&
      stripe(uv.x * 9 + row * 0.5F + uv.y * 2 + 0.5F, 0.2F) * stripe(uv.y * 10, 0.22F) > 0.5F;
  return is_stud ? 1 : rubber * (across < 1 ? 1.15F : 1) * (1 - 0.7F * groove);
}

float dial_shade(glm::vec2 uv, float marks) {
  const float radius = radius_in_tile(uv);
  if (radius < 0.78F || radius > 0.95F) return 0.05F;
  const float along = degrees_in_tile(uv) / dial_sweep_deg + 0.5F;
  if (along < -0.01F || along > 1.01F) return 0.05F;
  const float minor = radius > 0.87F ? stripe(along * marks * 5 + 0.5F, 0.2F) : 0;
  return 0.05F + 0.85F * std::max(stripe(along * marks + 0.5F, 0.012F * marks, 0.02F), minor);
}

float tile_shade(CarTile tile, glm::vec2 uv) {
  switch (tile) {
    case CarTile::mesh: return mesh_shade(uv);
    case CarTile::fluted: return fluted_shade(uv);
    case CarTile::reflector: return reflector_shade(uv);
    case CarTile::beam_lens: return beam_lens_shade(uv);
    case CarTile::notices: return notices_shade(uv);
    case CarTile::thermometer: return 0.95F - dial_shade(uv, 2);
    case CarTile::legends: return 0.1F;
    case CarTile::cuff: return cuff_shade(uv);
    case CarTile::wood:
      return 0.62F + 0.38F * stripe(radius_in_tile(uv) * 22 + 1.5F * tiling_noise(143, uv, {5, 5}),
                                    0.6F, 0.6F);
    case CarTile::labels: return 0.08F + 0.85F * stripe(uv.y * 4, 0.86F, 0.02F);
    case CarTile::brake_disc: return brake_disc_shade(uv);
    case CarTile::gravel_tread:
    case CarTile::tarmac_tread:
    case CarTile::snow_tread: return tread_shade(tile, uv);
    case CarTile::speedometer: return dial_shade(uv, 5);
    case CarTile::gauge: return dial_shade(uv, 4);
    case CarTile::switch_panel: return 0.13F + 0.03F * grain(uv);
    case CarTile::pace_notes: return 0.95F - 0.25F * stripe(uv.y * 6 + 0.5F, 0.04F, 0.03F);
    case CarTile::trip_meter:
      return 0.12F - 0.1F * stripe(uv.y * 2, 0.7F) * stripe(uv.x, 0.88F, 0.01F);
    default: return 1;
  }
}

/// Writes a line of text, centred on a point of a tile.
void write_on_tile(gfx::Image& tile, std::string_view text, glm::vec2 uv, float capital_height,
                   Rgba ink, gfx::Face face = gfx::Face::text) {
  const gfx::Image line = gfx::draw_lettering(text, face, capital_height, ink);
  const glm::ivec2 middle(uv * static_cast<float>(tile_texels));
  gfx::overlay(tile, line, middle.x - line.width / 2, middle.y - line.height / 2);
}

void write_dial_scale(gfx::Image& tile, int marks, int step, float height, std::string_view unit) {
  constexpr Rgba ink{230, 230, 225};
  for (int mark = 0; mark <= marks; ++mark) {
    const float angle_rad =
        glm::radians(dial_sweep_deg * (static_cast<float>(mark) / marks - 0.5F));
    write_on_tile(tile, std::to_string(mark * step),
                  0.5F + 0.27F * glm::vec2(std::sin(angle_rad), -std::cos(angle_rad)), height, ink);
  }
  write_on_tile(tile, unit, {0.5F, 0.84F}, 0.7F * height, ink);
}

void write_notices(gfx::Image& image) {
  constexpr Rgba ink{24, 24, 28}, pen{30, 40, 120};
  write_on_tile(image, "WARNING", {0.5F, 0.1F}, 26, {240, 240, 235});
  write_on_tile(image, "ARM EXTINGUISHER", {0.5F, 0.28F}, 16, ink);
  write_on_tile(image, "BEFORE EACH STAGE", {0.5F, 0.4F}, 16, ink);
  constexpr std::array card{"STAGE", "START",  "TIME", "SS 1",  "08:12",  "3:41.2", "SS 2",
                            "09:03", "5:07.9", "SS 3", "10:26", "4:18.5", "SS 4",   "11:40"};
  for (std::size_t at = 0; at < card.size(); ++at) {
    const glm::ivec2 cell(at % 3, at / 3);
    write_on_tile(image, card[at], {(cell.x + 0.5F) / 3, 0.55F + 0.1F * cell.y}, 13,
                  cell.x * cell.y == 0 ? ink : pen);
  }
}

/// Writes the names of the buttons, in two columns of four.
void write_legends(gfx::Image& image) {
  constexpr std::array legends{"WIPE", "ALS", "WASH", "START", "BEAM", "MAP", "HORN", "DIFF"};
  for (std::size_t at = 0; at < legends.size(); ++at) {
    const glm::ivec2 cell(at % 2, at / 2);
    write_on_tile(image, legends[at], (glm::vec2(cell) + 0.5F) / glm::vec2(2, 4), 21,
                  {200, 200, 195});
  }
}

void write_tile_lettering(CarTile tile, gfx::Image& image) {
  if (tile == CarTile::notices) return write_notices(image);
  if (tile == CarTile::legends) return write_legends(image);
  constexpr std::array switches{"IGN", "FUEL", "FAN", "ALS", "PODS", "WIPE", "WASH", "MAP", "DIFF"};
  constexpr std::array notes{"4L 60 5R+ /Cr", "100 ! 3L> DC", "6R 80 Jmp 50",
                             "2R tight 40",   "5L long 120",  "!! HpR 30 4L"};
  if (tile == CarTile::speedometer) write_dial_scale(image, 5, 50, 16, "km/h");
  if (tile == CarTile::thermometer) {
    write_on_tile(image, "C", {0.3F, 0.68F}, 40, {30, 60, 150});
    write_on_tile(image, "H", {0.7F, 0.68F}, 40, {170, 30, 24});
    write_on_tile(image, "WATER", {0.5F, 0.32F}, 24, {24, 24, 28});
  }
  if (tile == CarTile::gauge) write_dial_scale(image, 4, 2, 32, "bar");
  if (tile == CarTile::gravel_tread || tile == CarTile::tarmac_tread || tile == CarTile::snow_tread)
    write_on_tile(image, "GRIPWELL", {0.5F, 0.88F}, 19, {190, 190, 186}, gfx::Face::display);
  for (std::size_t at = 0; tile == CarTile::switch_panel && at < switches.size(); ++at) {
    const glm::ivec2 cell(at % 3, at / 3);
    write_on_tile(image, switches[at], (glm::vec2(cell) + glm::vec2(0.5F, 0.82F)) / 3.0F, 10,
                  {200, 200, 192});
  }
  for (std::size_t at = 0; tile == CarTile::pace_notes && at < notes.size(); ++at)
    write_on_tile(image, notes[at], {0.5F, (at + 0.55F) / notes.size()}, 17, {30, 36, 80},
                  gfx::Face::display);
  constexpr std::array labels{"STAGE / ROAD", "OIL 4.5 BAR", "BIAS F - R", "EXTINGUISHER"};
  for (std::size_t at = 0; tile == CarTile::labels && at < labels.size(); ++at)
    write_on_tile(image, labels[at], {0.5F, (at + 0.5F) / labels.size()}, 22, {20, 20, 22});
  if (tile == CarTile::trip_meter) {
    write_on_tile(image, "12.48", {0.56F, 0.27F}, 42, {235, 70, 40});
    write_on_tile(image, "0.35", {0.63F, 0.77F}, 42, {235, 70, 40});
    write_on_tile(image, "TOTAL km", {0.3F, 0.05F}, 14, {150, 150, 145});
    write_on_tile(image, "INTERVAL", {0.3F, 0.52F}, 14, {150, 150, 145});
  }
}

gfx::Image paint_trim_atlas() {
  constexpr int columns = trim_atlas_squares.x, rows = trim_atlas_squares.y;
  gfx::Image atlas = gfx::Image::filled(columns * tile_texels, rows * tile_texels, {});
  parallel_for(columns * rows, 4, [&](int index) {
    const auto tile = static_cast<CarTile>(index);
    gfx::Image image = gfx::Image::filled(tile_texels, tile_texels, {});
    for (int at = 0; at < tile_texels * tile_texels; ++at) {
      const glm::ivec2 texel(at % tile_texels, at / tile_texels);
      const std::uint8_t shade = gfx::to_byte(
          tile_shade(tile, (glm::vec2(texel) + 0.5F) / static_cast<float>(tile_texels)));
      image.pixels[at] = {shade, shade, shade};
    }
    write_tile_lettering(tile, image);
    for (int row = 0; row < tile_texels; ++row) {
      std::copy_n(&image.at(0, row), tile_texels,
                  &atlas.at(index % columns * tile_texels, index / columns * tile_texels + row));
    }
  });
  return atlas;
}

}  // namespace

const std::shared_ptr<const gfx::Image>& trim_atlas() {
  static const auto atlas = gfx::as_texture(paint_trim_atlas());
  return atlas;
}

}  // namespace hairpin::procgen
