#include "render/basic/shader_warmup.h"

#include <array>
#include <memory>

namespace hairpin::render {
namespace {

/// Mesa compiles a separate shader for each combination of these.
struct WarmupDraw {
  gfx::RenderQueue queue;
  gfx::Material material;
  /// The texture's size, or 0 for none. Plants' sizes are not powers of two, and glass has 1 texel.
  int texels = 2;
  bool distant_billboard = false;
};

std::vector<WarmupDraw> loading_draws() {
  using enum gfx::RenderQueue;
  const gfx::Material leaves{.shading = gfx::Shading::foliage, .blend = gfx::Blend::cut_out};
  const gfx::Material ground{.shading = gfx::Shading::ground, .repeats = true};
  const gfx::Material glass{.shading = gfx::Shading::glossy, .blend = gfx::Blend::alpha};
  return {{opaque, {.shading = gfx::Shading::glossy}},
          {opaque, {.shading = gfx::Shading::glossy}, 0},
          {opaque, {.shading = gfx::Shading::matte}},
          {terrain, ground},
          {distant, ground},
          {sky, {.shading = gfx::Shading::sky, .repeats = true, .smooth_texture = true}},
          {.queue = shadow_caster, .material = leaves, .texels = 3, .distant_billboard = true},
          {.queue = opaque, .material = leaves, .texels = 3},
          {.queue = opaque, .material = leaves, .texels = 3, .distant_billboard = true},
          {.queue = transparent, .material = glass, .texels = 1},
          {transparent, {.shading = gfx::Shading::unlit, .blend = gfx::Blend::add}},
          {transparent, {.shading = gfx::Shading::unlit, .blend = gfx::Blend::alpha}, 0}};
}

std::vector<WarmupDraw> first_frame_draws() {
  using enum gfx::RenderQueue;
  return {{opaque, {.shading = gfx::Shading::matte, .repeats = true}},
          {opaque, {.shading = gfx::Shading::baked, .repeats = true}},
          {terrain, {.shading = gfx::Shading::water, .repeats = true}},
          {decal, {.shading = gfx::Shading::water, .blend = gfx::Blend::alpha, .repeats = true}},
          {decal, {.shading = gfx::Shading::ground, .blend = gfx::Blend::alpha, .repeats = true}},
          {transparent, {.shading = gfx::Shading::unlit, .blend = gfx::Blend::alpha}}};
}

}  // namespace

ShaderWarmup::ShaderWarmup(WarmupPhase phase) {
  const auto add_list = [this]() -> gfx::DrawList& {
    return lists_.emplace_back(gfx::DrawList{.viewport{0, 0, 1, 1}});
  };
  const bool loading = phase == WarmupPhase::loading;
  if (loading) add_list().overlay.add(overlay_material_, std::array<gfx::Vertex, 3>{});

  const auto point = std::make_shared<const gfx::Mesh>(gfx::Mesh{{gfx::Vertex()}, {0, 0, 0}});
  const std::vector<WarmupDraw> draws = loading ? loading_draws() : first_frame_draws();
  models_.reserve(draws.size());  // The lists point into this vector.
  for (const WarmupDraw& draw : draws) {
    gfx::Model& model = models_.emplace_back(gfx::Model{{point, draw.material}});
    // Each draw has its own texture, because a texture keeps the settings of its first material.
    if (draw.texels > 0)
      model[0].material.texture =
          std::make_shared<const gfx::Image>(gfx::Image::filled(draw.texels, draw.texels, {}));
    gfx::DrawList& list = add_list();
    list.cascades.emplace_back().dirty = draw.queue == gfx::RenderQueue::shadow_caster;
    if (draw.distant_billboard) {
      list.add(draw.queue, model, {.faces_camera = true, .pixels_per_m = 1},
               std::array{gfx::Instance()});
    } else {
      list.add(draw.queue, model[0], glm::mat4(1));
    }
  }
}

}  // namespace hairpin::render
