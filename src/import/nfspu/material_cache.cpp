#include "import/nfspu/material_cache.h"

#include <algorithm>
#include <numbers>

#include "gfx/painting.h"
#include "import/mirror.h"

namespace hairpin::importer::nfspu {
namespace {

using WrapMode = formats::nfspu::MaterialRecord::WrapMode;
using BlendMode = formats::nfspu::MaterialRecord::BlendMode;

/// The unit of a texture animation's speed is not known, so each one loops in two seconds.
constexpr int uv_animation_frames = 20;
constexpr int no_alpha_test = 0, faint_alpha_test = 10, half_alpha_test = 128,
              strict_alpha_test = 160;

glm::ivec2 mirror_copies(const formats::nfspu::MaterialRecord& record) {
  return {record.edges[0] == WrapMode::mirror ? 2 : 1, record.edges[1] == WrapMode::mirror ? 2 : 1};
}

/// The renderer alpha-tests only against one half, has no mirrored repeat, and blends only by
/// alpha. The other modes are baked into the texture.
gfx::Image prepared(const gfx::Image& image, const formats::nfspu::MaterialRecord& record,
                    int alpha_test) {
  const glm::ivec2 copies = mirror_copies(record);
  gfx::Image made = gfx::Image::filled(image.width * copies.x, image.height * copies.y, {});
  for (int y = 0; y < made.height; ++y) {
    for (int x = 0; x < made.width; ++x) {
      Rgba texel =
          image.at(std::min(x, 2 * image.width - 1 - x), std::min(y, 2 * image.height - 1 - y));
      if (alpha_test != no_alpha_test) texel.a = texel.a < alpha_test ? 0 : 255;
      if (record.blend_mode == BlendMode::multiply)
        texel.a = 255 - (texel.r + texel.g + texel.b) / 3;
      if (record.blend_mode >= BlendMode::darken) texel = {0, 0, 0, texel.a};
      made.at(x, y) = texel;
    }
  }
  return made;
}

glm::vec2 uv_offset_at(const formats::nfspu::MaterialRecord::UvAnimation& uv_animation, int frame) {
  using enum formats::nfspu::MaterialRecord::UvAnimation::Kind;
  const float fraction = static_cast<float>(frame) / uv_animation_frames;
  if (uv_animation.kind == scroll) return {0, fraction};
  if (uv_animation.kind == sway)
    return {0.03F * std::sin(2 * std::numbers::pi_v<float> * fraction), 0};
  return glm::vec2(uv_animation.u_step, uv_animation.v_step) *
         static_cast<float>(frame % std::max(uv_animation.frames, 1));
}

}  // namespace

MaterialCache::MaterialCache(const ModelFile& track,
                             std::vector<formats::nfspu::NamedImage>&& images)
    : track_(track), night_(formats::nfspu::is_night_track(track.tree.root)) {
  for (formats::nfspu::NamedImage& entry : images)
    images_.try_emplace(entry.name, std::move(entry.image));
}

const formats::nfspu::MaterialRecord& MaterialCache::record_of(
    const formats::nfspu::Batch& batch) const {
  const auto found = track_.materials.find(batch.material);
  return found == track_.materials.end() ? plain_ : found->second;
}

int MaterialCache::frames_of(const formats::nfspu::Batch& batch) const {
  const auto& uv_animation = record_of(batch).uv_animation;
  if (!uv_animation) return 1;
  return uv_animation->kind == formats::nfspu::MaterialRecord::UvAnimation::Kind::flip
             ? std::clamp(uv_animation->frames, 1, uv_animation_frames)
             : uv_animation_frames;
}

gfx::Material MaterialCache::make_material(const formats::nfspu::MaterialRecord& record,
                                           formats::nfspu::Batch::Pass pass) {
  gfx::Material material{.shading = night_ ? gfx::Shading::baked : gfx::Shading::ramp,
                         .repeats = record.edges != std::array{WrapMode::clamp, WrapMode::clamp},
                         // Some of the road's triangles have reversed winding.
                         .two_sided = record.two_sided || record.surface != 0,
                         .decal = record.depth_bias < 0};
  if (record.method.starts_with("FullAmb")) material.shading = gfx::Shading::unlit;

  int alpha_test =
      pass == formats::nfspu::Batch::Pass::cut_out ? strict_alpha_test : faint_alpha_test;
  if (record.method == "FakeSort") {
    alpha_test = half_alpha_test;
  } else if (pass == formats::nfspu::Batch::Pass::blended ||
             record.blend_mode != BlendMode::alpha) {
    alpha_test = no_alpha_test;
    material.blend = record.blend_mode == BlendMode::add ? gfx::Blend::add : gfx::Blend::alpha;
  }

  const auto image = images_.find(record.texture);
  if (image == images_.end()) return material;
  std::shared_ptr<const gfx::Image>& texture =
      textures_[{record.texture, alpha_test, record.blend_mode, record.edges}];
  if (!texture) texture = gfx::as_texture(prepared(image->second, record, alpha_test));
  material.texture = texture;
  if (alpha_test != no_alpha_test && std::ranges::count(texture->pixels, 0, &Rgba::a) > 0)
    material.blend = gfx::Blend::cut_out;
  return material;
}

gfx::Part MaterialCache::part_of(const formats::nfspu::Batch& batch, const glm::mat4& transform,
                                 int frame) {
  const formats::nfspu::MaterialRecord& record = record_of(batch);
  const auto [material, is_new] = materials_.try_emplace({batch.material, batch.pass});
  if (is_new) material->second = make_material(record, batch.pass);

  // The baked lighting already includes the sun.
  constexpr std::uint8_t daylight = 215;
  const glm::vec2 uv_animation =
      record.uv_animation ? uv_offset_at(*record.uv_animation, frame) : glm::vec2(0);
  gfx::Mesh mesh;
  mesh.vertices.reserve(batch.corners.size());
  for (const formats::nfspu::Batch::Corner& corner : batch.corners) {
    mesh.indices.push_back(mesh.vertices.size());
    mesh.vertices.push_back(
        {.position = mirrored(glm::vec3(transform * glm::vec4(corner.position, 1))),
         .uv = (corner.uv + uv_animation) / glm::vec2(mirror_copies(record)),
         .colour = material->second.shading == gfx::Shading::unlit ? Rgba() : corner.light,
         .sun = daylight});
  }
  return {std::make_shared<const gfx::Mesh>(std::move(mesh)), material->second};
}

}  // namespace hairpin::importer::nfspu
