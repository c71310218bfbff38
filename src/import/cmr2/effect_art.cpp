#include "import/cmr2/effect_art.h"

#include <array>
#include <vector>

#include "gfx/painting.h"

namespace hairpin::importer::cmr2 {
namespace {

struct ParticleArt {
  const char* kind;  ///< A key of assets/particles.toml.
  const char* first_frame;
  int frames;
};
constexpr auto particle_art = std::to_array<ParticleArt>({{"dust", "d_000", 8},
                                                          {"roost", "d_000", 8},
                                                          {"powder", "snow_004", 1},
                                                          {"splash", "spray2", 1},
                                                          {"droplet", "drop", 1},
                                                          {"smoke", "exhst03", 1},
                                                          {"stone", "grav_000", 5},
                                                          {"shard", "paint", 1},
                                                          {"leaf", "leaf_000", 5},
                                                          {"spark", "spark4", 1}});

}  // namespace

std::shared_ptr<const gfx::Material> EffectArt::glow(const std::string& name) {
  const std::shared_ptr<const gfx::Image> image = textures_(name);
  if (!image) return nullptr;
  return std::make_shared<const gfx::Material>(gfx::Material{.texture = image,
                                                             .shading = gfx::Shading::unlit,
                                                             .blend = gfx::Blend::add,
                                                             .two_sided = true});
}

content::Flipbook EffectArt::flipbook(std::string first, int max_frames) {
  constexpr int widest_frame = 512;
  std::vector<std::shared_ptr<const gfx::Image>> frames;
  for (; std::ssize(frames) < max_frames; ++first.back()) {
    const std::shared_ptr<const gfx::Image> frame = textures_(first);
    if (!frame || frame->width > widest_frame) break;
    frames.push_back(frame);
  }
  if (frames.empty()) return {};
  const int count = static_cast<int>(frames.size());
  // Every frame is resampled to the size of the first.
  const auto texel = [&](glm::vec2 uv) {
    const gfx::Image& frame = *frames[static_cast<std::size_t>(uv.x * count)];
    const glm::ivec2 at =
        glm::vec2(glm::fract(uv.x * count), uv.y) * glm::vec2(frame.width, frame.height);
    return frame.at(at.x, at.y);
  };
  return {gfx::as_texture(gfx::paint(frames.front()->width * count, frames.front()->height, texel)),
          count};
}

content::EffectTextures EffectArt::effect_textures() {
  content::EffectTextures found{.raindrop = textures_("rain"),
                                .rain_splash = textures_("splat"),
                                .snowflake = textures_("snow1"),
                                .hard_skid = textures_("skids_mark"),
                                .soft_skid = textures_("skids_1")};
  std::map<std::string, content::Flipbook> by_first_frame;
  for (const ParticleArt& art : particle_art) {
    const auto [entry, is_new] = by_first_frame.try_emplace(art.first_frame);
    if (is_new) entry->second = flipbook(art.first_frame, art.frames);
    if (entry->second.image) found.particles[art.kind] = entry->second;
  }
  return found;
}

}  // namespace hairpin::importer::cmr2
