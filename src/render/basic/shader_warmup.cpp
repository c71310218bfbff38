#include "render/basic/shader_warmup.h"

#include <array>
#include <memory>

namespace hairpin {
namespace {

/// Mesa compiles a separate shader for each combination of these.
struct WarmupDraw {
  RenderQueue queue;
  Material material;
  /// The texture's size, or 0 for none. Plants' sizes are not powers of two, and glass has 1 texel.
  int texels = 2;
  bool distant_billboard = false;
};

std::vector<WarmupDraw> loading_draws() {
  using enum RenderQueue;
  const Material leaves{.shading = Shading::foliage, .blend = Blend::cut_out};
  const Material ground{.shading = Shading::ground, .repeats = true};
  const Material glass{.shading = Shading::glossy, .blend = Blend::alpha};
  return {{opaque, {.shading = Shading::glossy}},
          {opaque, {.shading = Shading::glossy}, 0},
          {opaque, {.shading = Shading::matte}},
          {terrain, ground},
          {distant, ground},
          {sky, {.shading = Shading::sky, .repeats = true, .smooth_texture = true}},
          {.queue = shadow_caster, .material = leaves, .texels = 3, .distant_billboard = true},
          {.queue = opaque, .material = leaves, .texels = 3},
          {.queue = opaque, .material = leaves, .texels = 3, .distant_billboard = true},
          {.queue = transparent, .material = glass, .texels = 1},
          {transparent, {.shading = Shading::unlit, .blend = Blend::add}},
          {transparent, {.shading = Shading::unlit, .blend = Blend::alpha}, 0}};
}

std::vector<WarmupDraw> first_frame_draws() {
  using enum RenderQueue;
  return {{opaque, {.shading = Shading::matte, .repeats = true}},
          {terrain, {.shading = Shading::water, .repeats = true}},
          {decal, {.shading = Shading::water, .blend = Blend::alpha, .repeats = true}},
          {decal, {.shading = Shading::ground, .blend = Blend::alpha, .repeats = true}},
          {transparent, {.shading = Shading::unlit, .blend = Blend::alpha}}};
}

}  // namespace

ShaderWarmup::ShaderWarmup(WarmupPhase phase) {
  const auto add_list = [this]() -> DrawList& {
    return lists_.emplace_back(DrawList{.viewport{0, 0, 1, 1}});
  };
  const bool loading = phase == WarmupPhase::loading;
  if (loading) add_list().overlay.add(overlay_material_, std::array<Vertex, 3>{});

  const auto point = std::make_shared<const Mesh>(Mesh{{Vertex()}, {0, 0, 0}});
  const std::vector<WarmupDraw> draws = loading ? loading_draws() : first_frame_draws();
  models_.reserve(draws.size());  // The lists point into this vector.
  for (const WarmupDraw& draw : draws) {
    Model& model = models_.emplace_back(Model{{point, draw.material}});
    // Each draw has its own texture, because a texture keeps the settings of its first material.
    if (draw.texels > 0)
      model[0].material.texture =
          std::make_shared<const Image>(Image::filled(draw.texels, draw.texels, {}));
    DrawList& list = add_list();
    list.shadow_view.dirty = draw.queue == RenderQueue::shadow_caster;
    if (draw.distant_billboard) {
      list.add(draw.queue, model, {.faces_camera = true, .pixels_per_m = 1},
               std::array{Instance()});
    } else {
      list.add(draw.queue, model[0], glm::mat4(1));
    }
  }
}

}  // namespace hairpin
