#include "scene/sky/imported_sky.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "gfx/colour.h"

namespace hairpin::scene {
namespace {

/// Draws a model at `offset` from the camera, with the vertex colours that `colour_at` returns.
void draw_near_camera(const gfx::Model& model, glm::quat turn, glm::vec3 offset,
                      const auto& colour_at, gfx::DrawList& list) {
  for (const gfx::Part& part : model) {
    for (std::size_t first = 0; first < part.mesh->indices.size(); first += 3) {
      std::array<gfx::Vertex, 3> corners;
      std::ranges::transform(std::span(part.mesh->indices).subspan(first, 3), corners.begin(),
                             [&](std::uint32_t index) {
                               gfx::Vertex corner = part.mesh->vertices[index];
                               corner.colour = colour_at(corner);
                               corner.position =
                                   list.camera.position + offset + turn * corner.position;
                               return corner;
                             });
      list.add(gfx::RenderQueue::sky, part.material, corners);
    }
  }
}

auto flat_colour(Rgba colour) {
  return [colour](const gfx::Vertex& /*corner*/) { return colour; };
}

/// The glare is drawn with the sky, so that whatever hides the sun hides it too.
void draw_sun_glare(const content::SkyEffects& effects, glm::vec3 sun, const PaintedSky& painted,
                    const GlowSprites& glows, gfx::DrawList& list) {
  const float depth_m = glm::dot(sun, list.camera.forward());
  if (painted.glare <= 0 || depth_m <= 0) return;
  const glm::mat3 axes = glm::mat3_cast(list.camera.orientation) * painted.sun.glare_size *
                         depth_m * std::tan(list.camera.vertical_fov_rad / 2);
  list.add_sprite(gfx::RenderQueue::sky, effects.glare.texture ? effects.glare : glows.material(),
                  list.camera.position + sun, axes[0], axes[1],
                  gfx::to_rgba(painted.sun.glare, painted.glare));
}

}  // namespace

void draw_imported_sky(const content::Surroundings& surroundings, const Atmosphere& atmosphere,
                       const GlowSprites& glows, gfx::DrawList& list) {
  constexpr glm::quat upright(1, 0, 0, 0);
  const content::ImportedSky& sky = surroundings.imported_sky;
  const gfx::Environment& environment = atmosphere.environment;
  const PaintedSky painted = atmosphere.painted.value_or(
      PaintedSky{.sun{.cloud_alpha = std::lerp(0.4F, 0.8F, environment.cloud_cover)},
                 .dome_bottom = environment.horizon});
  // Thick fog hides the whole sky.
  const float seen = std::exp(-100 * environment.fog_per_m);
  const auto hazed = [&](glm::vec3 colour, float alpha = 1) {
    return gfx::to_rgba(glm::mix(environment.horizon, colour, seen), alpha);
  };
  draw_near_camera(
      sky.dome, upright, {},
      [&](const gfx::Vertex& corner) {
        const glm::vec3 plain =
            glm::mix(painted.dome_bottom, environment.zenith, corner.sky / 255.0F);
        return hazed(
            glm::mix(plain, glm::vec3(painted.sun.dome), painted.sun.dome.a * corner.weight / 255));
      },
      list);
  const content::SkyEffects* effects =
      surroundings.sky_effects ? &*surroundings.sky_effects : nullptr;
  const bool has_sun = has_imported_sun(surroundings);
  const glm::vec3 sun = has_sun ? effects->sun_position.value_or(glm::vec3()) : glm::vec3();
  if (has_sun) {
    for (const auto& [model, colour] :
         {std::pair{&effects->halo, painted.sun.halo}, {&effects->disc, painted.sun.disc}})
      draw_near_camera(*model, list.camera.orientation, sun,
                       flat_colour(gfx::to_rgba(colour, colour.a * seen)), list);
  }
  if (effects != nullptr && painted.flashes)
    draw_near_camera(effects->lightning, upright, {}, flat_colour({}), list);
  draw_near_camera(sky.clouds[std::min(static_cast<int>(environment.cloud_cover * 3), 2)],
                   glm::angleAxis(environment.time_s * 0.002F, glm::vec3(0, 1, 0)), {},
                   flat_colour(hazed(environment.cloud, painted.sun.cloud_alpha)), list);
  draw_near_camera(
      sky.backdrop, upright, {},
      [&](const gfx::Vertex& corner) {
        return hazed(atmosphere.backdrop * gfx::to_rgb(corner.colour), corner.colour.a / 255.0F);
      },
      list);
  if (has_sun) draw_sun_glare(*effects, sun, painted, glows, list);
}

}  // namespace hairpin::scene
