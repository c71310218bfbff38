#include "draw/rehearsal.h"

#include <array>
#include <memory>

namespace hairpin {
namespace {

/// All that Mesa builds a shader for each value of.
struct Use {
  Pass pass;
  Material material;
  int texels = 2;  ///< Each way. Plants have no power of two, glass has one, and 0 is no texture.
  bool distant = false;
};

std::vector<Use> common_uses() {
  const Material leaves{.shading = Shading::foliage, .blend = Blend::cut_out};
  const Material ground{.shading = Shading::ground, .repeats = true};
  const Material glass{.shading = Shading::glossy, .blend = Blend::alpha};
  return {{Pass::overlay, {.shading = Shading::unlit, .blend = Blend::alpha}},
          {Pass::overlay, {.shading = Shading::unlit, .blend = Blend::alpha}, 0},
          {Pass::solid, {.shading = Shading::glossy}},
          {Pass::solid, {.shading = Shading::glossy}, 0},
          {Pass::solid, {.shading = Shading::matte}},
          {Pass::land, ground},
          {Pass::far_land, ground},
          {Pass::sky, {.shading = Shading::sky, .repeats = true, .soft = true}},
          {.pass = Pass::shadow, .material = leaves, .texels = 3, .distant = true},
          {.pass = Pass::solid, .material = leaves, .texels = 3},
          {.pass = Pass::solid, .material = leaves, .texels = 3, .distant = true},
          {.pass = Pass::blended, .material = glass, .texels = 1},
          {Pass::blended, {.shading = Shading::unlit, .blend = Blend::add}}};
}

std::vector<Use> later_uses() {
  return {{Pass::solid, {.shading = Shading::matte, .repeats = true}},
          {Pass::land, {.shading = Shading::water, .repeats = true}},
          {Pass::decals, {.shading = Shading::water, .blend = Blend::alpha, .repeats = true}},
          {Pass::decals, {.shading = Shading::ground, .blend = Blend::alpha, .repeats = true}}};
}

}  // namespace

Rehearsal::Rehearsal(Materials materials) {
  const auto point = std::make_shared<const Mesh>(Mesh{{Vertex()}, {0, 0, 0}});
  const std::vector<Use> uses = materials == Materials::common ? common_uses() : later_uses();
  models_.reserve(uses.size());  // The lists point into it.
  for (const Use& use : uses) {
    Model& model = models_.emplace_back(Model{{point, use.material}});
    // A texture keeps the settings of the first material that it is drawn with.
    if (use.texels > 0)
      model[0].material.texture =
          std::make_shared<const Image>(Image::filled(use.texels, use.texels, {}));
    DrawList& list = lists_.emplace_back();
    list.viewport = {0, 0, 1, 1};
    list.sun_view.fresh = use.pass == Pass::shadow;
    if (use.distant) {
      list.add(use.pass, model, {.faces_camera = true, .pixels_per_m = 1}, std::array{Placement()});
    } else {
      list.add(use.pass, model[0], glm::mat4(1));
    }
  }
}

}  // namespace hairpin
