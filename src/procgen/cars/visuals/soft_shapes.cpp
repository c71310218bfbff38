#include "procgen/cars/visuals/soft_shapes.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "core/io/toml_value.h"
#include "gfx/colour.h"
#include "procgen/cars/visuals/surface_nets.h"

namespace hairpin::procgen {
namespace {

/// A chain of tapered capsules. Each joint is a point and a radius.
struct CapsuleChain {
  explicit CapsuleChain(const TomlValue& table) : blend_m(read_mm(table, "blend", 0.001F)) {
    for (const TomlValue& joint : table["joints"].items()) joints.push_back(read_mm(joint));
  }

  [[nodiscard]] float distance_m(glm::vec3 point) const {
    float nearest_m = 1;
    for (std::size_t at = 1; at < joints.size(); ++at) {
      const glm::vec4 from = joints[at - 1], step = joints[at] - from;
      const glm::vec3 offset = point - glm::vec3(from), along(step);
      const float t = std::clamp(glm::dot(offset, along) / glm::dot(along, along), 0.0F, 1.0F);
      nearest_m = std::min(nearest_m, glm::length(offset - along * t) - from.w - step.w * t);
    }
    return nearest_m;
  }

  std::vector<glm::vec4> joints;
  float blend_m;
};

/// Returns the height of cloth's folds, from -1 to 1. They lie mostly across the z axis, with round
/// crests and sharp valleys.
float cloth_folds(glm::vec3 place) {
  const float across = place.z + 0.3F * place.x +
                       0.25F * std::sin(1.7F * place.y + 0.5F * place.z) +
                       0.22F * std::sin(2.1F * place.x - 0.8F * place.z);
  return (2 * std::abs(std::sin(3.14F * across)) - 1) *
         (0.6F + 0.4F * std::sin(1.3F * place.z + 2 * place.y - place.x));
}

gfx::Mesh mesh_soft_shape(const TomlValue& table, float cell_m) {
  std::vector<CapsuleChain> chains;
  for (const TomlValue& chain : table["chains"].items()) chains.emplace_back(chain);
  const glm::vec2 folds_m = read_mm(table["folds"]);
  // Folds that are finer than the grid would only be noise.
  const float fold_height_m = folds_m.y > 3 * cell_m ? folds_m.x : 0;
  const DistanceField field = [&](glm::vec3 point) {
    float distance_m = 1;
    for (const CapsuleChain& chain : chains) {
      // This is the polynomial smooth minimum.
      const float own_m = chain.distance_m(point);
      const float overlap = std::max(1 - std::abs(own_m - distance_m) / chain.blend_m, 0.0F);
      distance_m = std::min(distance_m, own_m) - overlap * overlap * chain.blend_m / 4;
    }
    return distance_m - fold_height_m * cloth_folds(point / folds_m.y);
  };
  glm::vec3 low(1), high(-1);
  for (const CapsuleChain& chain : chains) {
    for (const glm::vec4 joint : chain.joints) {
      const float reach_m = joint.w + chain.blend_m / 2 + folds_m.x;
      low = glm::min(low, glm::vec3(joint) - reach_m);
      high = glm::max(high, glm::vec3(joint) + reach_m);
    }
  }
  gfx::Mesh mesh = surface_net(field, low, high, cell_m);
  for (gfx::Vertex& vertex : mesh.vertices) {
    // In a crease, a step along the normal gains less distance than its length.
    float openness = 0;
    for (const float step_m : {0.005F, 0.014F})
      openness +=
          std::clamp(field(vertex.position + vertex.normal * step_m) / step_m, 0.0F, 1.0F) / 2;
    vertex.sky = gfx::to_byte(openness * openness);
  }
  return mesh;
}

/// Returns the distance along the surface to a panel's edge, so that the edge is equally sharp at
/// whatever angle the panel's chain meets the cloth.
float outside_panel_m(const CapsuleChain& panel, const gfx::Vertex& vertex) {
  constexpr float step_m = 0.001F;
  const float distance_m = panel.distance_m(vertex.position);
  const float cosine =
      (panel.distance_m(vertex.position + vertex.normal * step_m) - distance_m) / step_m;
  return distance_m / std::sqrt(std::max(1 - cosine * cosine, 0.04F));
}

/// A list of materials lets a garment take the darker of a team's colours.
glm::vec3 darkest_colour(const CarStyle& style, const TomlValue& materials) {
  glm::vec3 darkest(2);
  for (const TomlValue& name : materials.is_list() ? materials.items() : std::vector{materials}) {
    const CarMaterial& material = car_material(name.text());
    const glm::vec3 colour = gfx::to_rgb(
        material.team_colour ? style.colours[index_of(*material.team_colour)] : material.colour);
    if (glm::length(colour) < glm::length(darkest)) darkest = colour;
  }
  return darkest;
}

/// All cars share the meshes, which are slow to make.
const gfx::Mesh& shared_soft_mesh(const std::string& name, float cell_m) {
  static std::mutex mutex;
  static std::map<std::pair<std::string, float>, gfx::Mesh> meshes;
  const std::scoped_lock lock(mutex);
  gfx::Mesh& mesh = meshes[{name, cell_m}];
  if (mesh.vertices.empty())
    mesh = mesh_soft_shape(TomlValue::from_asset("cars/kit/soft.toml")[name], cell_m);
  return mesh;
}

}  // namespace

void add_soft_shape(ModelBuilder& model, std::string_view name) {
  const TomlValue table = TomlValue::from_asset("cars/kit/soft.toml")[name];
  const std::string form = table["form"].text();
  // A form's own cell size is for this tolerance.
  constexpr float finest_m = 0.0006F;
  const float cell_m = read_mm(TomlValue::from_asset("cars/kit/soft.toml")[form], "cell", 0) *
                       std::pow(model.tolerance_m() / finest_m, 0.7F);
  const gfx::Mesh& mesh = shared_soft_mesh(form, cell_m);

  std::vector<std::pair<CapsuleChain, glm::vec3>> panels;
  for (const TomlValue& panel : table.items_of("panels"))
    panels.emplace_back(CapsuleChain(panel), darkest_colour(model.style(), panel["of"]));
  const glm::vec3 ground = darkest_colour(model.style(), table["of"]);
  CarMaterial dyed{.finish = car_material(table["of"].items().front().text()).finish,
                   .tile = CarTile::plain};
  const CarMaterial* const material = std::exchange(model.material, &dyed);
  const float openness = model.openness;
  std::uint32_t last = 0;
  for (const gfx::Vertex& vertex : mesh.vertices) {
    glm::vec3 colour = ground;
    for (const auto& [chain, dye] : panels) {
      const float outside = outside_panel_m(chain, vertex) / cell_m;
      // The seam round a panel is sunk, so it is darker.
      colour = glm::mix(dye, colour, glm::smoothstep(-0.6F, 0.6F, outside)) *
               (0.55F + 0.45F * glm::smoothstep(0.0F, 1.2F, std::abs(outside)));
    }
    // Creases are darkened in the colour too, because the shadow maps are too coarse for them.
    const float open = vertex.sky / 255.0F;
    // Dyed cloth is duller than the paint whose colour it takes.
    colour = glm::mix(colour, glm::vec3(glm::dot(colour, glm::vec3(1.0F / 3))), 0.3F);
    dyed.colour = gfx::to_rgba(colour * (0.24F + 0.46F * open));
    model.openness = openness * (0.5F + 0.5F * open);
    last = model.add_vertex(model.frame * glm::vec4(vertex.position, 1),
                            glm::mat3(model.frame) * vertex.normal, tile_uv(CarTile::plain, {}));
  }
  const std::uint32_t first = last + 1 - mesh.vertices.size();
  const std::size_t turn = glm::determinant(glm::mat3(model.frame)) < 0 ? 1 : 0;
  for (std::size_t at = 0; at < mesh.indices.size(); at += 3)
    model.add_triangle(first + mesh.indices[at], first + mesh.indices[at + 1 + turn],
                       first + mesh.indices[at + 2 - turn]);
  model.material = material;
  model.openness = openness;
}

}  // namespace hairpin::procgen
