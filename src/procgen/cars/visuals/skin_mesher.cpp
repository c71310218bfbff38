#include "procgen/cars/visuals/skin_mesher.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "procgen/cars/visuals/livery_layout.h"

namespace hairpin::procgen {
namespace {

/// A grille's mesh has one scale everywhere. Any other tile covers its inlay once.
glm::vec2 inlay_uv(const Skin::Face& face, CarTile tile, glm::vec3 position) {
  constexpr float mesh_tile_m = 0.7F;
  if (face.inlay == nullptr) return tile_uv(tile, {0.5F, 0.5F});
  const ProjectedOutline& area = face.inlay->area;
  const glm::vec2 low(std::max(area.outline.low().x, 0.0F), area.outline.low().y);
  glm::vec2 size = area.outline.high() - low;
  if (tile == CarTile::mesh) size = glm::max(size, mesh_tile_m);
  return tile_uv(tile, (seen_from(area.view, position) - low) / size);
}

glm::vec3 domed_normal(const Skin::Face& face, const Skin::Vertex& vertex) {
  if (face.inlay == nullptr || face.inlay->dome == 0) return vertex.normal;
  const ProjectedOutline& area = face.inlay->area;
  const glm::vec2 offset = (seen_from(area.view, vertex.position) - area.outline.middle()) /
                           (area.outline.high() - area.outline.middle());
  return glm::normalize(vertex.normal + in_plane_of(area.view, offset) * face.inlay->dome);
}

void add_skin_half(ModelBuilder& model, const Skin& skin, const Skin::Region& region,
                   float length_m, bool is_left) {
  // Faces share a vertex only if they have the same material and chart.
  struct Copy {
    const CarMaterial* material = nullptr;
    const Inlay* inlay = nullptr;
    BodyView chart = BodyView::side;
    std::uint32_t index = 0;
  };
  std::vector<Copy> copies(skin.vertices.size());
  const glm::vec3 mirror(is_left ? -1 : 1, 1, 1);
  const CarMaterial& paint = car_material("paint");
  const float openness = model.openness;
  std::vector<std::uint32_t> corners;
  for (const std::size_t index : region) {
    const Skin::Face& face = skin.faces[index];
    model.material = face.material == nullptr ? &paint : face.material;
    const CarTile tile = model.material->tile;
    const Skin::Vertex centre = skin.centre_of(face);
    const BodyView chart = tile == CarTile::body
                               ? best_chart(centre.position, centre.normal, face.zone, length_m)
                               : BodyView::side;
    corners.clear();
    for (const std::uint32_t corner : face.corners) {
      Copy& copy = copies[corner];
      if (copy.material != model.material || copy.chart != chart || copy.inlay != face.inlay) {
        const Skin::Vertex& vertex = skin.vertices[corner];
        const glm::vec3 position = vertex.position * mirror;
        model.openness = openness * vertex.openness;
        copy = {model.material, face.inlay, chart,
                model.add_vertex(position, domed_normal(face, vertex) * mirror,
                                 tile == CarTile::body ? chart_uv(chart, position, is_left)
                                                       : inlay_uv(face, tile, vertex.position))};
      }
      corners.push_back(copy.index);
    }
    if (is_left) std::reverse(corners.begin() + 1, corners.end());
    for (std::size_t at = 2; at < corners.size(); ++at)
      model.add_triangle(corners[0], corners[at - 1], corners[at]);
  }
  model.openness = openness;
}

/// The weight is highest along the sills, on the tail and behind each wheel.
float dirt_weight_at(const BodyDesign& body, const gfx::Vertex& vertex) {
  const glm::vec3 place = vertex.position;
  float fanned = 0;
  for (const float axle_m : {body.axles_m.x, body.axles_m.y}) {
    const float behind_m = place.z - axle_m;
    const float fan_top_m = 0.8F + 0.12F * behind_m;
    fanned = std::max(fanned, glm::smoothstep(-0.3F, 0.2F, behind_m) *
                                  (1 - glm::smoothstep(0.5F, 1.7F, behind_m)) *
                                  (1 - glm::smoothstep(fan_top_m - 0.35F, fan_top_m, place.y)));
  }
  const float even =
      std::max(0.95F - 0.88F * place.y, 0.3F) + 0.55F * std::max(vertex.normal.z, 0.0F);
  const float patchy =
      tiling_noise(121, glm::vec2(place.z + place.x, place.y + place.x) / 8.0F, {24, 40});
  return (even + 0.6F * fanned * std::abs(vertex.normal.x)) * (1 + 0.5F * patchy) + 0.1F * patchy;
}

}  // namespace

void add_skin_faces(ModelBuilder& model, const Skin& skin, const Skin::Region& region,
                    float length_m, BodySide side) {
  if (side != BodySide::left) add_skin_half(model, skin, region, length_m, false);
  if (side != BodySide::right) add_skin_half(model, skin, region, length_m, true);
}

Skin::Region faces_where(const Skin& skin, const std::function<bool(const Skin::Face&)>& wanted) {
  Skin::Region region;
  for (std::size_t index = 0; index < skin.faces.size(); ++index) {
    if (!skin.faces[index].corners.empty() && wanted(skin.faces[index])) region.push_back(index);
  }
  return region;
}

void weather(ModelBuilder& model, const BodyDesign& body) {
  model.edit([&](gfx::Vertex& vertex) {
    vertex.weight = gfx::to_byte(dirt_weight_at(body, vertex));
    const float low = 1 - glm::smoothstep(0.1F, 0.7F, vertex.position.y);
    vertex.sky = gfx::to_byte(vertex.sky / 255.0F * (1 - low * (0.3F - 0.25F * vertex.normal.y)));
  });
}

}  // namespace hairpin::procgen
