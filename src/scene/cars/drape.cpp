#include "scene/cars/drape.h"

#include "core/floats.h"

namespace hairpin {

void drape(const Patch& patch, int squares, const Material& material, Rgba colour,
           const Ground& ground, DrawList& list) {
  constexpr float proud_m = 0.05F;
  const auto corner = [&](int column, int row) {
    const glm::vec2 uv = glm::vec2(column, row) / static_cast<float>(squares);
    glm::vec3 position =
        patch.middle + patch.across * (2 * uv.x - 1) + patch.along * (2 * uv.y - 1);
    if (const auto below = ground.under(to_fixed(position))) position.y = to_float(below->height_m);
    return Vertex{.position = position + glm::vec3(0, proud_m, 0), .uv = uv, .colour = colour};
  };
  for (int row = 0; row < squares; ++row) {
    for (int column = 0; column < squares; ++column) {
      list.add_quad(Pass::decals, material,
                    {corner(column, row), corner(column + 1, row), corner(column + 1, row + 1),
                     corner(column, row + 1)});
    }
  }
}

}  // namespace hairpin
