#include "procgen/cars/visuals/livery.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "gfx/colour.h"
#include "gfx/lettering.h"

namespace hairpin::procgen {
namespace {

constexpr glm::vec3 trim_black{0.05F, 0.05F, 0.055F};
constexpr glm::vec3 panel_white{0.96F, 0.96F, 0.94F};

/// These are signed distance functions, which are negative inside the shape.
float outside_box(glm::vec2 point, glm::vec2 middle, glm::vec2 half, float corner_m) {
  const glm::vec2 beyond = glm::abs(point - middle) - half + corner_m;
  return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F) -
         corner_m;
}

float outside_both(float a, float b, float corner_m = 0.05F) {
  return glm::length(glm::max(glm::vec2(a, b) + corner_m, 0.0F)) +
         std::min(std::max(a, b) + corner_m, 0.0F) - corner_m;
}

glm::vec3 legible_on(glm::vec3 ground) {
  return glm::dot(ground, {0.3F, 0.55F, 0.15F}) > 0.55F ? glm::vec3(0.06F, 0.09F, 0.2F)
                                                        : panel_white;
}

float outside_lamp(const BodyShape& body, glm::vec2 face) {
  const glm::vec2 offset = face - lamp_middle(body, true);
  switch (body.lamps) {
    case LampShape::round:
      return std::min(glm::length(offset - glm::vec2(0.07F, 0)) - 0.082F,
                      glm::length(offset + glm::vec2(0.1F, 0)) - 0.064F);
    case LampShape::square: return outside_box(offset, {}, {0.16F, 0.055F}, 0.015F);
    case LampShape::swept: break;
  }
  return outside_box({offset.x, offset.y - 0.2F * offset.x}, {0.02F, 0},
                     {0.2F, 0.052F + 0.08F * offset.x}, 0.035F);
}

}  // namespace

/// The colour and gloss of one texel, as layers of paint are applied.
struct Livery::Coat {
  glm::vec3 colour;
  float gloss = 1;

  void fill(float outside_m, glm::vec3 paint, float paint_gloss = 1) {
    constexpr float blur_m = 0.006F;
    if (outside_m >= blur_m / 2) return;
    const float cover = std::min(0.5F - outside_m / blur_m, 1.0F);
    colour = glm::mix(colour, paint, cover);
    gloss = glm::mix(gloss, paint_gloss, cover);
  }

  void seam(float from_line_m) { fill(std::abs(from_line_m) - 0.003F, colour * 0.35F, 0.2F); }

  /// `offset` is measured from the centre of the lettering, to the reader's right and up.
  void letter(const gfx::Image& lettering, glm::vec2 offset, glm::vec2 max_size_m, glm::vec3 ink) {
    if (std::abs(offset.x) > max_size_m.x || std::abs(offset.y) > max_size_m.y) return;
    const glm::vec2 texels(lettering.width, lettering.height);
    const glm::vec2 texels_per_m = texels / max_size_m;
    const glm::vec2 place =
        offset * glm::vec2(1, -1) * std::max(texels_per_m.x, texels_per_m.y) + texels / 2.0F - 0.5F;
    const auto cover_at = [&](int right, int down) {
      const glm::ivec2 texel = glm::ivec2(glm::floor(place)) + glm::ivec2(right, down);
      const bool within =
          texel.x >= 0 && texel.y >= 0 && texel.x < lettering.width && texel.y < lettering.height;
      return within ? lettering.at(texel.x, texel.y).a / 255.0F : 0;
    };
    const glm::vec2 fraction = glm::fract(place);
    colour = glm::mix(colour, ink,
                      std::lerp(std::lerp(cover_at(0, 0), cover_at(1, 0), fraction.x),
                                std::lerp(cover_at(0, 1), cover_at(1, 1), fraction.x), fraction.y));
  }

  void mesh(float outside_m, glm::vec2 place) {
    constexpr float rim_m = 0.012F;
    if (outside_m > 2 * rim_m) return;
    const bool wire =
        glm::fract((place.x + place.y) * 30) < 0.3F || glm::fract((place.x - place.y) * 30) < 0.3F;
    fill(outside_m - rim_m, colour * 0.55F);
    fill(outside_m, wire ? trim_black * 2.6F : trim_black * 0.5F, 0);
  }
};

glm::vec2 lamp_middle(const BodyShape& body, bool front) {
  const float half_m = body.half_width_m(front ? 0 : body.size.z);
  return front ? glm::vec2(half_m * 0.7F, body.belts_m[0] - 0.07F)
               : glm::vec2(half_m * 0.78F, body.belts_m[2] - 0.14F);
}

WindowGap nearest_window(const BodyShape& body, const SkinPoint& point) {
  const glm::vec3 place = point.position;
  const glm::vec2 eave = body.eave(place.z);
  const float over_belt_m = place.y - body.belt_m(place.z);
  if (point.column < BodyShape::eave_column) {
    const float past_end_m =
        place.z - std::min(body.cabin_m[2] + 0.2F, body.cabin_m[3] - 0.45F) + 0.55F * over_belt_m;
    return {outside_both(std::max(0.03F - over_belt_m, place.y - eave.y + 0.03F), past_end_m),
            place.x < 0 ? content::CarPart::left_windows : content::CarPart::right_windows};
  }
  const bool front = place.z < (body.cabin_m[1] + body.cabin_m[2]) / 2;
  const float under_roof_m = body.top_m(front ? body.cabin_m[1] : body.cabin_m[2]) - place.y;
  return {outside_both(std::max(0.085F - over_belt_m, 0.075F - under_roof_m),
                       std::abs(place.x) - eave.x + 0.06F, 0.04F),
          front ? content::CarPart::windscreen : content::CarPart::rear_window};
}

Livery::Livery(const TomlValue& car, const BodyShape& body)
    : body_(body),
      pattern_(car["pattern"].text()),
      numbered_(car["number"].integer() > 0),
      number_(gfx::draw_lettering(std::to_string(car["number"].integer()), gfx::Face::display, 72)),
      sponsor_(gfx::draw_lettering(car["sponsor"].text(), gfx::Face::display, 40)),
      series_(gfx::draw_lettering("HAIRPIN", gfx::Face::display, 18)),
      plate_(gfx::draw_lettering(fmt::format("HP {} RLY", car["number"].integer()), gfx::Face::text,
                                 18)) {
  std::ranges::transform(car["colours"].items(3), colours_.begin(),
                         [](const TomlValue& item) { return gfx::to_rgb(item.colour()); });
}

Rgba Livery::at(const SkinPoint& point) const {
  const glm::vec3 place = point.position;
  Coat coat{colours_[0]};
  paint_pattern(coat, point);
  if (point.column >= BodyShape::eave_column) paint_top(coat, point);
  if (point.column < BodyShape::eave_column && std::abs(point.normal.x) > 0.55F)
    paint_side(coat, point);
  if (place.z < body_.axles_m[0] - 0.2F) paint_nose(coat, point);
  if (place.z > body_.size.z - 0.36F) paint_tail(coat, point);

  const float from_arch_m =
      std::abs(place.x) > body_.size.x / 4 ? body_.from_hub_m(place) - BodyShape::arch_radius_m : 1;
  // Most of the skin is too low or too far forward to be near a window, so it skips that test.
  const bool by_cabin = place.y > std::min(body_.belts_m[1], body_.belts_m[2]) - 0.1F &&
                        place.z > body_.cabin_m[0] - 0.2F;
  const float from_window_m = by_cabin ? nearest_window(body_, point).metres : 1;
  const float pillar_z = std::lerp(body_.cabin_m[1], body_.cabin_m[2], 0.56F);
  const bool pillar = point.column < BodyShape::eave_column && std::abs(place.z - pillar_z) < 0.04F;
  coat.fill(from_window_m - 0.02F, trim_black, 0.5F);
  coat.fill(from_arch_m - 0.012F, trim_black, 0);
  coat.fill(place.y - BodyShape::floor_m - 0.045F, trim_black, 0);
  if (point.normal.y < -0.8F) paint_floor(coat, point);
  const float solid =
      std::clamp(0.5F + std::min(from_arch_m, pillar ? 1 : from_window_m) / 0.012F, 0.0F, 1.0F);
  return gfx::to_rgba(coat.colour, solid * (0.75F + coat.gloss / 4));
}

void Livery::paint_pattern(Coat& coat, const SkinPoint& point) const {
  const glm::vec3 place = point.position;
  const float along = place.z / body_.size.z;
  const float across_m = std::abs(place.x);
  if (pattern_ == "swoosh") {
    const float over_m =
        place.y - (0.36F + 0.05F * along + 0.52F * glm::smoothstep(0.6F, 0.98F, along));
    coat.fill(over_m - 0.035F - 0.06F * along, colours_[2]);
    coat.fill(over_m - 0.018F, colours_[0]);
    coat.fill(over_m, colours_[1]);
    if (point.column < BodyShape::eave_column || place.z < 0.25F || place.z > body_.size.z - 0.2F)
      return;
    const float from_band_m = across_m - 0.24F - 0.12F * std::min(along * 3, 1.0F);
    coat.fill(from_band_m - 0.06F, colours_[2]);
    coat.fill(from_band_m - 0.02F, colours_[0]);
    coat.fill(from_band_m, colours_[1]);
  } else if (pattern_ == "slash") {
    const float behind_m =
        (place.z - body_.size.z * 0.5F - 1.1F * place.y + 0.3F * across_m) * 0.7F;
    coat.fill(std::abs(behind_m + 0.13F) - 0.05F, colours_[2]);
    coat.fill(std::abs(behind_m - 0.28F) - 0.32F, colours_[1]);
    coat.fill(std::abs(place.z - 0.1F - 0.9F * across_m - 0.2F * place.y) - 0.05F +
                  std::max(0.55F - place.y, 0.0F),
              colours_[1]);
  } else if (point.column >= BodyShape::eave_column || std::abs(point.normal.z) > 0.8F) {
    coat.fill(std::abs(across_m - 0.13F) - 0.09F, colours_[1]);
    coat.fill(std::abs(across_m - 0.26F) - 0.018F, colours_[2]);
  } else {
    coat.fill(std::abs(place.y - 0.33F) - 0.055F, colours_[1]);
    coat.fill(std::abs(place.y - body_.belt_m(place.z) + 0.06F) - 0.016F, colours_[2]);
  }
}

void Livery::paint_side(Coat& coat, const SkinPoint& point) const {
  const glm::vec3 place = point.position;
  const float door_from_m = body_.axles_m[0] + 0.52F;
  const float door_to_m = std::lerp(body_.cabin_m[1], body_.cabin_m[2], 0.56F);
  const float belt_m = body_.belt_m(place.z);
  const glm::vec2 side(place.z, place.y);
  const auto read_from = [&](float z, float y) {
    return (side - glm::vec2(z, y)) * glm::vec2(place.x < 0 ? 1 : -1, 1);
  };

  if (place.y < belt_m + 0.02F)
    coat.seam(outside_box(side, {(door_from_m + door_to_m) / 2, 0.8F},
                          {(door_to_m - door_from_m) / 2, 0.52F}, 0.08F));
  coat.fill(outside_box(side, {door_to_m - 0.15F, belt_m - 0.11F}, {0.07F, 0.014F}, 0.012F),
            trim_black, 0.3F);
  const float number_z = door_from_m + 0.26F;
  const float band_y = body_.belts_m[1] - 0.27F;
  if (!numbered_) return;
  coat.fill(outside_box(side, {number_z, band_y}, {0.2F, 0.17F}, 0.03F), trim_black);
  coat.fill(outside_box(side, {number_z, band_y - 0.03F}, {0.19F, 0.13F}, 0.02F), panel_white);
  coat.letter(series_, read_from(number_z, band_y + 0.133F), {0.3F, 0.04F}, panel_white);
  coat.letter(number_, read_from(number_z, band_y - 0.03F), {0.32F, 0.2F}, trim_black);
  const float room_m = body_.axles_m[1] - 0.42F - number_z - 0.27F;
  if (pattern_ == "slash")
    coat.fill(outside_box(side, {number_z + 0.27F + room_m / 2, band_y + 0.06F},
                          {room_m / 2 + 0.03F, 0.1F}, 0.03F),
              colours_[0]);
  coat.letter(sponsor_, read_from(number_z + 0.27F + room_m / 2, band_y + 0.06F), {room_m, 0.14F},
              legible_on(coat.colour));
}

void Livery::paint_top(Coat& coat, const SkinPoint& point) const {
  const glm::vec3 place = point.position;
  const glm::vec2 plan(std::abs(place.x), place.z);
  const float screen_m = body_.cabin_m[0];
  if (point.normal.y < 0.7F) return;
  if (place.z < screen_m + 0.1F) {
    coat.seam(outside_box(plan, {0, screen_m / 2 + 0.3F},
                          {body_.size.x * 0.34F, screen_m / 2 + 0.05F}, 0.12F));
    for (const float back_m : {0.0F, 0.05F, 0.1F})
      coat.fill(outside_box(plan, {0.47F, screen_m - 0.26F + back_m}, {0.08F, 0.014F}, 0.01F),
                trim_black, 0);
    if (numbered_) {
      // The sponsor's name has a background panel, or the stripes would run through it.
      const glm::vec2 reading(-place.x, place.z - screen_m * 0.5F);
      coat.fill(outside_box(reading, {}, {0.34F, 0.095F}, 0.03F), colours_[1]);
      coat.letter(sponsor_, reading, {0.6F, 0.14F}, legible_on(colours_[1]));
    }
  }
  const float roof_z = (body_.cabin_m[1] + body_.cabin_m[2]) / 2 + 0.1F;
  if (numbered_)
    coat.letter(number_, {place.x, roof_z - place.z}, {0.55F, 0.42F}, legible_on(coat.colour));
}

void Livery::paint_floor(Coat& coat, const SkinPoint& point) const {
  const glm::vec2 plan(point.position.x, point.position.z);
  coat = {glm::vec3(0.26F, 0.24F, 0.22F), 0};
  coat.fill(std::abs(plan.x) - 0.14F, trim_black, 0);
  coat.fill(std::abs(std::abs(plan.x) - 0.5F) - 0.04F, trim_black * 2.5F, 0);
  coat.fill(std::abs(plan.x - 0.42F * glm::smoothstep(body_.axles_m[1] - 0.4F, body_.size.z - 0.3F,
                                                      plan.y)) -
                0.04F,
            {0.5F, 0.4F, 0.32F}, 0);
  coat.fill(std::abs(plan.y - body_.axles_m[1]) - 0.07F, trim_black * 2.0F, 0);
  coat.fill(outside_box(plan, {0, body_.axles_m[0]}, {0.38F, 0.5F}, 0.1F), glm::vec3(0.6F), 0.3F);
}

void Livery::paint_nose(Coat& coat, const SkinPoint& point) const {
  const glm::vec2 face(std::abs(point.position.x), point.position.y);
  const glm::vec2 lamp = lamp_middle(body_, true);
  if (point.position.z > 0.56F) return;
  coat.seam(face.y - lamp.y + 0.1F);
  const auto brake_ducts = [&] {
    coat.mesh(outside_box(face, {lamp.x + 0.03F, 0.35F}, {0.085F, 0.055F}, 0.03F), face);
  };
  switch (body_.grille) {
    case Grille::smile:
      coat.mesh(outside_box(face, {0, lamp.y - 0.012F}, {lamp.x - 0.23F, 0.042F}, 0.035F), face);
      coat.mesh(outside_box({face.x - 0.35F * (face.y - 0.36F), face.y}, {0, 0.36F}, {0.4F, 0.085F},
                            0.04F),
                face);
      brake_ducts();
      break;
    case Grille::mouth:
      coat.mesh(outside_box({face.x + 0.3F * (face.y - 0.45F), face.y}, {0, (lamp.y + 0.3F) / 2},
                            {0.32F, (lamp.y - 0.22F) / 2}, 0.05F),
                face);
      coat.fill(outside_box(face, {0, lamp.y - 0.13F}, {0.34F, 0.022F}, 0.01F), glm::vec3(0.78F));
      coat.fill(glm::distance(face, {lamp.x, 0.37F}) - 0.085F, trim_black);
      coat.fill(glm::distance(face, {lamp.x, 0.37F}) - 0.07F, {0.95F, 0.85F, 0.4F});
      break;
    case Grille::slats: {
      const float outside_m =
          outside_box(face, {0, lamp.y - 0.015F}, {lamp.x + 0.19F, 0.1F}, 0.04F);
      coat.fill(outside_m - 0.012F, glm::vec3(0.8F));
      coat.fill(outside_m, glm::fract(face.y * 28) < 0.35F ? glm::vec3(0.45F) : trim_black, 0.3F);
      coat.fill(std::abs(face.y - lamp.y + 0.2F) - 0.035F, trim_black * 2.0F, 0.4F);
      break;
    }
    case Grille::shark:
      coat.mesh(outside_box({face.x + face.y - 0.33F, face.y}, {0, 0.33F}, {lamp.x + 0.08F, 0.06F},
                            0.04F),
                face);
      break;
  }

  const float outside_m = outside_lamp(body_, face);
  const float from_bulb_m = std::min(glm::distance(face, lamp + glm::vec2(0.07F, 0.008F)),
                                     glm::distance(face, lamp - glm::vec2(0.08F, 0.008F)));
  coat.fill(outside_m - 0.01F, trim_black);
  coat.fill(outside_m, glm::mix(glm::vec3(1, 1, 0.95F), glm::vec3(0.36F, 0.42F, 0.5F),
                                glm::smoothstep(0.03F, 0.06F, from_bulb_m)));
}

void Livery::paint_tail(Coat& coat, const SkinPoint& point) const {
  const glm::vec2 face(std::abs(point.position.x), point.position.y);
  const glm::vec2 lamp = lamp_middle(body_, false);
  const float bumper_m = lamp.y - 0.25F;
  coat.seam(face.y - bumper_m);
  coat.mesh(outside_box(face, {0, 0.3F}, {0.52F, 0.075F}, 0.04F), face);
  const float outside_m = outside_box(face, lamp + glm::vec2(0.04F, 0), {0.17F, 0.068F},
                                      body_.lamps == LampShape::square ? 0.015F : 0.05F);
  coat.fill(outside_m - 0.01F, trim_black);
  coat.fill(outside_m, glm::vec3(0.82F, 0.05F, 0.05F) *
                           (1 + 4 * std::max(0.07F - glm::distance(face, lamp), 0.0F)));
  coat.fill(std::max(outside_m, face.y - lamp.y + 0.03F),
            face.x > lamp.x ? glm::vec3(0.95F, 0.55F, 0.1F) : panel_white);
  if (point.normal.z < 0.5F) return;

  if (face.y > bumper_m) coat.seam(face.x - lamp.x + 0.16F);
  const glm::vec2 reading(point.position.x, face.y - bumper_m - 0.085F);
  coat.fill(outside_box(reading, {}, {0.235F, 0.06F}, 0.012F), trim_black, 0.3F);
  coat.fill(outside_box(reading, {}, {0.225F, 0.05F}, 0.008F), {0.96F, 0.8F, 0.14F}, 0.3F);
  coat.letter(plate_, reading, {0.41F, 0.07F}, trim_black);
  coat.letter(sponsor_, {point.position.x, face.y - lamp.y - 0.02F}, {0.5F, 0.09F},
              legible_on(coat.colour));
}

}  // namespace hairpin::procgen
