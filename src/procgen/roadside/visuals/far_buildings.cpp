#include "procgen/roadside/visuals/far_buildings.h"

#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <map>
#include <utility>

#include "core/math/floats.h"
#include "gfx/colour.h"
#include "gfx/mesh_builder.h"
#include "procgen/roadside/visuals/fixtures.h"
#include "procgen/roadside/visuals/house_plan.h"

namespace hairpin::procgen {
namespace {

void add_gabled_box(gfx::MeshBuilder& mesh, const HousePlan& plan, Rgba roof) {
  // The walls reach far down, because the far terrain is less exact.
  constexpr float inset = 0.88F, buried_m = 9, texture_shade = 0.72F;
  const HouseBlock& lowest = plan.blocks.back();
  const glm::vec3 half = glm::vec3(plan.half_m.x, lowest.half.y, plan.half_m.y) * inset;
  const float ridge_m = half.y + lowest.rise_m() * inset * inset;
  mesh.pen.colour = gfx::to_rgba(gfx::to_rgb(plan.blocks.front().paint) * texture_shade);
  mesh.box({-half.x, -buried_m, -half.z}, half);
  for (const float way : {-1.0F, 1.0F}) {
    mesh.triangle({way * half.x, half.y, way * half.z}, {way * half.x, half.y, -way * half.z},
                  {way * half.x, ridge_m, 0});
  }
  mesh.pen.colour = gfx::to_rgba(gfx::to_rgb(roof) * texture_shade);
  for (const float way : {-1.0F, 1.0F}) {
    const float x = way * half.x, z = way * half.z;
    mesh.quad({{{-x, half.y, z}, {x, half.y, z}, {x, ridge_m, 0}, {-x, ridge_m, 0}}});
  }
}

}  // namespace

void add_far_buildings(const Terrain& terrain, const RoadsideProps& roadside, gfx::Model& model) {
  constexpr int chunk_bits = 10;
  const TomlValue& style = terrain.style().roadside;
  const Rgba roof = style["roof"].colour();
  std::map<std::pair<bool, int>, HousePlan> plans;
  std::map<std::pair<int, int>, gfx::MeshBuilder> chunks;
  for (const RoadsideProp& prop : roadside.props) {
    const bool barn = prop.kind == RoadsideProp::Kind::barn;
    if (!barn && prop.kind != RoadsideProp::Kind::house) continue;
    const int variant = prop.variant % variants_of(prop.kind);
    const HousePlan& plan = plans.try_emplace({barn, variant}, style, barn, variant).first->second;
    if (plan.round_huts) return;
    gfx::MeshBuilder& mesh =
        chunks[{prop.foot.x.floor() >> chunk_bits, prop.foot.z.floor() >> chunk_bits}];
    mesh.frame = glm::scale(glm::rotate(glm::translate(glm::mat4(1), to_float(prop.foot)),
                                        to_radians(prop.heading), {0, 1, 0}),
                            to_float(prop.stretch));
    add_gabled_box(mesh, plan, roof);
  }
  for (auto& [chunk, mesh] : chunks) model.push_back(mesh.take({}));
}

}  // namespace hairpin::procgen
