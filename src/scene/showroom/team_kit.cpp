#include "scene/showroom/team_kit.h"

#include <cmath>
#include <string_view>

#include "gfx/colour.h"
#include "gfx/lettering.h"
#include "gfx/painting.h"

namespace hairpin::scene {
namespace {

constexpr int kit_texels = 384;
constexpr Rgba patch_red{186, 38, 34};

gfx::Image shaded_by(gfx::Image design, const gfx::Image& cloth) {
  for (int y = 0; y < design.height; ++y) {
    for (int x = 0; x < design.width; ++x)
      design.at(x, y) = gfx::to_rgba(gfx::to_rgb(design.at(x, y)) * gfx::to_rgb(cloth.at(x, y)));
  }
  return design;
}

gfx::Image paint_team_top(Rgba chest) {
  gfx::Image design = gfx::paint(kit_texels, kit_texels, [chest](glm::vec2 uv) {
    const float out = std::abs(2 * uv.x - 1), from_flank = std::abs(out - 0.5F);
    if (uv.y > content::trunk_band.last_v) {
      const float place = content::sleeve_band.place_at(uv.y);
      if (std::abs(place - 1.3F) < 0.04F) return team_yellow;
      return place < 0.2F || place > 1.3F ? team_blue : chest;
    }
    const float height_m = content::trunk_band.place_at(uv.y);
    const float panel = std::min({from_flank - 0.1F - 0.3F * std::max(1.25F - height_m, 0.0F),
                                  2 * (1.455F - height_m), 2 * (height_m - 1.02F)});
    if (std::abs(height_m - 0.99F) < 0.022F) return team_navy;
    if (std::abs(panel) < 0.012F) return team_yellow;
    return panel > 0 ? chest : team_blue;
  });
  const auto sew = [&](std::string_view name, Rgba ink, Rgba ground, glm::vec2 middle,
                       glm::ivec2 size) {
    const glm::ivec2 corner = glm::ivec2(middle * float{kit_texels}) - size / 2;
    gfx::overlay(design, gfx::paint_sign(name, ink, ground, size.x, size.y), corner.x, corner.y);
  };
  const auto v_at = [](float height_m) { return content::trunk_band.v_at(height_m); };
  sew("VELTRA", team_white, patch_red, {0.5F, v_at(1.25F)}, {92, 26});
  sew("OKTANE", team_navy, team_yellow, {0.435F, v_at(1.39F)}, {36, 12});
  sew("AZURA", team_white, team_navy, {0.565F, v_at(1.39F)}, {36, 12});
  sew("GRIPWELL", team_white, team_navy, {0.435F, v_at(1.335F)}, {36, 10});
  sew("SOLANO", patch_red, team_white, {0.565F, v_at(1.335F)}, {36, 10});
  sew("NORDLYS", team_navy, team_white, {0.5F, v_at(1.16F)}, {56, 14});
  for (const float u : {0.25F, 0.75F})
    sew("V", team_white, patch_red, {u, content::sleeve_band.v_at(0.45F)}, {70, 11});
  return shaded_by(std::move(design), content::paint_top(content::Top::overalls, kit_texels));
}

gfx::Image paint_team_trousers() {
  constexpr int texels = 192;
  const auto design = [](glm::vec2 uv) {
    if (uv.y > content::leg_band.last_v) return Rgba{120, 122, 128};
    const float from_seam = std::abs(std::abs(2 * uv.x - 1) - 0.5F);
    if (from_seam < 0.09F) return from_seam < 0.06F ? team_white : team_yellow;
    return content::leg_band.place_at(uv.y) > 1.86F ? team_navy : Rgba{34, 62, 136};
  };
  return shaded_by(gfx::paint(texels, texels, design), content::paint_trousers(texels));
}

/// The texture's middle column is the front, and its top row is the crown.
gfx::Image paint_helmet() {
  return gfx::paint(512, 256, [](glm::vec2 uv) {
    constexpr Rgba visor{10, 12, 18}, seal{34, 34, 36};
    const float out = std::abs(2 * uv.x - 1);
    const float from_visor =
        std::pow(out / 0.44F, 6.0F) + std::pow(std::abs(uv.y - 0.5F + 0.04F * out) / 0.105F, 4.0F);
    if (from_visor < 1.5F) return from_visor < 1 ? visor : seal;
    const bool is_vent =
        out < 0.09F && std::abs(uv.y - 0.71F) < 0.03F && glm::fract(out * 33 + 0.3F) < 0.6F;
    if (is_vent || uv.y > 0.94F) return seal;
    const float sweep = uv.y + 0.3F * out * out;
    if (std::abs(sweep - 0.3F) < 0.012F || std::abs(sweep - 0.8F) < 0.012F) return team_yellow;
    return sweep < 0.3F || sweep > 0.8F ? team_blue : team_white;
  });
}

void add_helmet(gfx::MeshBuilder& mesh) {
  constexpr int rows = 21, columns = 33;
  constexpr float rim_m = 1.535F, widest_m = 1.675F, crown_m = 1.815F;
  mesh.skin(rows, columns, [](int row, int column) {
    const float up = 2.0F * row / (rows - 1) - 1,
                round_rad = glm::radians(360.0F) * column / (columns - 1);
    const float rise_rad = glm::radians(89.5F) * std::max(up, 0.0F), low = std::max(-up, 0.0F);
    const float radius = std::cos(rise_rad) - 0.2F * low * low, front = -std::cos(round_rad);
    // The chin bar juts out, and reaches lower than the back.
    const float chin = low * std::max(front, 0.0F);
    return glm::vec3(0.118F * radius * std::sin(round_rad),
                     widest_m + (crown_m - widest_m) * std::sin(rise_rad) -
                         (widest_m - rim_m) * low - 0.025F * chin,
                     -0.005F - (0.136F * radius + 0.04F * chin) * front);
  });
}

}  // namespace

TeamKit::TeamKit(Rgba chest)
    : dressed_{.hat = team_blue,
               .top = content::Top::overalls,
               .headwear = content::Headwear::cap,
               .top_texture = gfx::as_texture(paint_team_top(chest)),
               .trousers_texture = gfx::as_texture(paint_team_trousers()),
               .hat_texture = gfx::as_texture(content::paint_headwear(content::Headwear::cap))},
      helmet_texture_(gfx::as_texture(paint_helmet())) {}

content::Figure TeamKit::worn_by(Rgba skin, content::Visage visage) const {
  content::Figure figure = dressed_;
  figure.skin = skin;
  figure.face_texture = gfx::as_texture(content::paint_visage(visage));
  return figure;
}

gfx::Model TeamKit::helmeted(const content::Pose& pose, const glm::mat4& frame) const {
  content::Figure figure = dressed_;
  figure.skin = {36, 38, 46};
  gfx::Model model = content::build_figure(figure, pose, content::FigureDetail::portrait, frame);
  gfx::MeshBuilder helmet{};
  helmet.frame = frame * pose.head();
  helmet.pen.gloss = 255;
  add_helmet(helmet);
  // It takes the place of the cap, which is the last part.
  model.back() =
      helmet.take({.texture = helmet_texture_, .shading = gfx::Shading::glossy, .roughness = 0.3F});
  return model;
}

}  // namespace hairpin::scene
