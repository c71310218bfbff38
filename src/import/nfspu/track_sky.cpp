#include "import/nfspu/track_sky.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/math/floats.h"
#include "formats/nfspu/image_archive.h"
#include "formats/nfspu/refpack.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "import/mirror.h"

namespace hairpin::importer::nfspu {
namespace {

using SkyKey = formats::nfspu::SkyFile::Key;

std::string sky_file_of(const SideFiles& files, const std::string& track, const char* extension) {
  const std::string own = fmt::format("sky/{}{}", track, extension);
  return files.folder.has(own) ? own : fmt::format("sky/default{}", extension);
}

content::WeatherKey key_at_slice(std::span<const SkyKey> keys, std::size_t slice, Fixed at_m) {
  // Thicker fog than this would hide the next bend.
  constexpr float max_world_fog_per_m = 0.02F;
  const auto next = std::ranges::upper_bound(keys, slice, {}, &SkyKey::slice);
  const SkyKey& from = next == keys.begin() ? keys.front() : *(next - 1);
  const SkyKey& to = next == keys.end() ? keys.back() : *next;
  const float fraction = &from == &to ? 0
                                      : static_cast<float>(slice - from.slice) /
                                            static_cast<float>(to.slice - from.slice);
  const auto number = [&](float SkyKey::* field) {
    return std::lerp(from.*field, to.*field, fraction);
  };
  const auto colour = [&](Rgba SkyKey::* field) {
    return gfx::to_rgba(glm::mix(gfx::to_rgb(from.*field), gfx::to_rgb(to.*field), fraction));
  };
  return {at_m,
          {to_fixed(1000 * std::min(number(&SkyKey::world_fog_per_m), max_world_fog_per_m)),
           colour(&SkyKey::world_fog)},
          {to_fixed(1000 * number(&SkyKey::sky_fog_per_m)), colour(&SkyKey::sky_fog)},
          to_fixed(number(&SkyKey::rain)),
          to_fixed(number(&SkyKey::thunder)),
          to_fixed(number(&SkyKey::snow))};
}

/// Some archives have a picture for each detail setting, of which the largest is used.
const gfx::Image* horizon_picture(std::span<const formats::nfspu::NamedImage> images) {
  const gfx::Image* best = nullptr;
  for (const formats::nfspu::NamedImage& entry : images) {
    if (entry.name.starts_with("hor") && (best == nullptr || entry.image.width > best->width))
      best = &entry.image;
  }
  return best;
}

gfx::Mesh horizon_ring(const formats::nfspu::SkyFile& sky, const gfx::Image* tints) {
  // The ring fades out at its top, where the game's own clouds would have met it.
  constexpr std::array heights{0.0F, 0.8F, 1.0F};
  // The cells' edges are left out, so that their neighbours do not bleed in.
  constexpr float top_v = 0.01F, foot_v = 0.98F, edge_u = 0.004F;
  const glm::vec2 cells(sky.columns, sky.rows);
  gfx::Mesh mesh;
  for (std::size_t side = 0; side < sky.sides.size(); ++side) {
    const auto [cell, is_mirrored] = sky.sides[side];
    const glm::vec2 origin(cell % sky.columns, cell / sky.columns % sky.rows);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const float height : heights) {
      for (const std::size_t corner : {side, side + 1}) {
        const float angle_rad = 2 * std::numbers::pi_v<float> *
                                (sky.start_turns + static_cast<float>(corner) / sky.sides.size());
        glm::vec3 tint(1);
        if (tints != nullptr) {
          const auto column = static_cast<int>((sky.first_tint_column + corner) % tints->width);
          tint = glm::mix(gfx::to_rgb(tints->at(column, tints->height - 1)),
                          gfx::to_rgb(tints->at(column, 0)), height);
        }
        const glm::vec2 within((corner == side) != is_mirrored ? edge_u : 1 - edge_u,
                               std::lerp(foot_v, top_v, height));
        mesh.vertices.push_back(
            {.position = mirrored(glm::vec3(std::sin(angle_rad), 0, std::cos(angle_rad)) *
                                      formats::nfspu::SkyFile::ring_radius_m +
                                  glm::vec3(0, sky.foot_m + sky.height_m * height, 0)),
             .uv = (origin + within) / cells,
             .colour = gfx::to_rgba(tint, height < 1 ? 1 : 0)});
      }
    }
    for (const std::uint32_t index : {0, 1, 3, 0, 3, 2, 2, 3, 5, 2, 5, 4})
      mesh.indices.push_back(first + index);
  }
  return mesh;
}

}  // namespace

TrackSky::TrackSky(SideFiles files, const std::string& track)
    : files_(std::move(files)), archive_(sky_file_of(files_, track, ".fsh")) {
  files_.read_if_there(sky_file_of(files_, track, ".bin"), "the sky is our own",
                       [&](const ByteReader& file) { file_.emplace(file); });
}

content::Weather TrackSky::weather() const {
  if (!file_ || file_->keys.empty()) return content::Weather::clear;
  const std::vector<SkyKey>& keys = file_->keys;
  double rain = keys.front().rain;
  for (std::size_t key = 1; key < keys.size(); ++key)
    rain += (double{keys[key - 1].rain} + keys[key].rain) / 2 *
            static_cast<double>(keys[key].slice - keys[key - 1].slice);
  rain /= static_cast<double>(keys.back().slice - keys.front().slice + 1);
  if (rain > 0.6) return content::Weather::rain;
  return rain > 0.3 ? content::Weather::drizzle : content::Weather::clear;
}

std::vector<content::WeatherKey> TrackSky::keys_along(const TrackRoute& road) const {
  std::vector<content::WeatherKey> keys;
  for (std::size_t point = 0; file_ && !file_->keys.empty() && point < road.slices.size(); ++point)
    keys.push_back(key_at_slice(file_->keys, road.slices[point], road.route.points[point].at_m));
  return keys;
}

void TrackSky::add_horizon(Fixed hour, content::Surroundings& surroundings) const {
  if (!file_) return;
  files_.read(archive_, "the horizon is our own", [&](const ByteReader& file) {
    const std::vector<formats::nfspu::NamedImage> images =
        formats::nfspu::read_image_archive({formats::nfspu::unpack(file), file.source()});
    const gfx::Image* found = horizon_picture(images);
    if (found == nullptr) throw Error("{}: it has no picture of a horizon", file.source());
    gfx::Image picture = *found;
    gfx::bleed_colour(picture);
    const auto tints = std::ranges::find(images, "hzcl", &formats::nfspu::NamedImage::name);
    surroundings.imported_sky.backdrop = {
        {std::make_shared<const gfx::Mesh>(
             horizon_ring(*file_, tints == images.end() ? nullptr : &tints->image)),
         {.texture = gfx::as_texture(std::move(picture)),
          .shading = gfx::Shading::unlit,
          .blend = gfx::Blend::alpha,
          .two_sided = true,
          .fogged = false}}};
  });
  const glm::vec3 own_light =
      surroundings.sky.at(content::SkySet::clear, to_float(hour)).high_light;
  for (auto& day : surroundings.sky.colours) {
    for (content::SkyColours& colours : day)
      colours.backdrop = glm::min(colours.high_light / own_light, 1.0F);
  }
}

}  // namespace hairpin::importer::nfspu
