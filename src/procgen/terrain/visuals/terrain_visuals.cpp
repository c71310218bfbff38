#include "procgen/terrain/visuals/terrain_visuals.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>

#include "core/math/floats.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "procgen/terrain/visuals/crags.h"
#include "procgen/terrain/visuals/ground_textures.h"
#include "procgen/terrain/visuals/rock_faces.h"
#include "procgen/terrain/visuals/snow_banks.h"

namespace hairpin::procgen {
namespace {

/// Copies the vertices that some triangles use into a mesh of their own.
gfx::Mesh gather(const std::vector<gfx::Vertex>& vertices,
                 const std::vector<TerrainMesh::Triangle>& triangles) {
  constexpr std::uint32_t unused = ~0U;
  gfx::Mesh mesh;
  std::vector<std::uint32_t> copies(vertices.size(), unused);
  for (const auto& triangle : triangles) {
    for (const std::uint32_t corner : triangle) {
      if (copies[corner] == unused) {
        copies[corner] = mesh.vertices.size();
        mesh.vertices.push_back(vertices[corner]);
      }
      mesh.indices.push_back(copies[corner]);
    }
  }
  return mesh;
}

gfx::Part solid_ground_part(gfx::Mesh mesh, const gfx::Material& material) {
  mesh.is_solid_ground = true;
  return {std::make_shared<const gfx::Mesh>(std::move(mesh)), material};
}

/// Adds a skirt below the cell's edge, to hide the cracks against a coarser neighbour.
void add_skirt(std::vector<gfx::Vertex>& vertices, std::vector<TerrainMesh::Triangle>& triangles,
               int spacing_m) {
  const int last = terrain_cell_m / spacing_m;
  const int row = last + 1;
  const float depth_m = 1.0F + 0.5F * spacing_m;
  for (const auto& [corner, stride, inwards] :
       {std::array{0, 1, row}, {last, row, -1}, {row * row - 1, -1, -row}, {row * last, -row, 1}}) {
    for (int along = 0; along <= last; ++along) {
      const std::uint32_t top = corner + along * stride;
      const auto hem = static_cast<std::uint32_t>(vertices.size());
      vertices.push_back(vertices[top]);
      vertices.back().position.y -= depth_m;
      // The texture continues as if the ground were folded down. The edge's own texels would make
      // stripes.
      vertices.back().uv += (vertices[top].uv - vertices[top + inwards].uv) * (depth_m / spacing_m);
      if (along == 0) continue;
      triangles.push_back({top - stride, top, hem});
      triangles.push_back({top - stride, hem, hem - 1});
    }
  }
}

}  // namespace

TerrainVisuals::TerrainVisuals(const Terrain& terrain)
    : terrain_(terrain),
      palette_(terrain),
      roads_(terrain),
      terrain_material_{.texture = gfx::as_texture(paint_terrain(terrain.style().verge)),
                        .shading = gfx::Shading::ground,
                        .repeats = true,
                        .grain = terrain.style().frozen ? gfx::Grain::snow : gfx::Grain::gravel},
      rock_face_(terrain_material_),
      water_(terrain_material_) {
  if (!terrain.style().frozen) {
    rock_face_.texture = gfx::as_texture(paint_rock_face());
    rock_face_.grain = gfx::Grain::rock;
    water_ = {.texture = gfx::as_texture(paint_ripples()),
              .shading = gfx::Shading::water,
              .repeats = true};
  }
}

void TerrainVisuals::add_to(content::CellVisuals& cell, Vec2 low, content::Detail detail) const {
  const bool has_road =
      terrain_.road().query(low + Vec2{1_fx, 1_fx} * (terrain_cell_m / 2)).from_edge_m < 40_fx;
  const int spacing_m = std::array{ground_spacing_m, 4, has_road ? 6 : 12}[index_of(detail)];
  TerrainMesh mesh = mesh_terrain(terrain_, low, spacing_m);
  std::vector<gfx::Vertex> vertices;
  vertices.reserve(mesh.vertices.size());
  for (const TerrainVertex& node : mesh.vertices) {
    vertices.push_back(palette_.vertex(node, cell.origin, spacing_m));
    if (detail != content::Detail::far)
      shape_snow_bank(terrain_, node, has_crags_, vertices.back());
  }
  roads_.overgrow_ends(mesh);
  roads_.add_roads(cell, mesh, vertices);
  roads_.add_decks(cell, {low, low + Vec2{1_fx, 1_fx} * terrain_cell_m});
  add_water(cell, mesh, spacing_m);
  add_terrain(cell, mesh, vertices, spacing_m);
}

void TerrainVisuals::add_terrain(content::CellVisuals& cell, TerrainMesh& mesh,
                                 std::vector<gfx::Vertex>& vertices, int spacing_m) const {
  if (!terrain_.style().frozen) {
    gfx::Mesh crags = has_crags_ ? build_crags(mesh, vertices, spacing_m) : gfx::Mesh();
    if (!crags.indices.empty())
      cell.land.push_back({std::make_shared<const gfx::Mesh>(std::move(crags)), rock_face_});
    RockFaces rock = take_rock_faces(mesh, vertices, spacing_m == ground_spacing_m);
    if (!rock.faces.indices.empty())
      cell.land.push_back(solid_ground_part(std::move(rock.faces), rock_face_));
    if (!rock.fringe.indices.empty()) {
      // The fringe goes first, so that a ford is drawn over it.
      cell.land.insert(cell.land.begin(),
                       {std::make_shared<const gfx::Mesh>(std::move(rock.fringe)),
                        blended_over_ground(rock_face_)});
    }
  }

  // The texture is rotated, so that its rows do not line up with the grid's.
  const glm::mat2 turned = glm::mat2(0.8F, 0.6F, -0.6F, 0.8F) / terrain_texture_m;
  const glm::vec2 first_uv =
      glm::mod(turned * glm::vec2(cell.origin.x, cell.origin.z), gfx::ground_macro_scale);
  for (gfx::Vertex& vertex : vertices)
    vertex.uv = first_uv + turned * glm::vec2(vertex.position.x, vertex.position.z);
  add_skirt(vertices, mesh.off_road, spacing_m);
  cell.land.push_back(solid_ground_part(gather(vertices, mesh.off_road), terrain_material_));
}

void TerrainVisuals::add_water(content::CellVisuals& cell, const TerrainMesh& mesh,
                               int spacing_m) const {
  const Rgba colour = terrain_.style().colours["water"].colour();
  constexpr Fixed by_road_m = 10_fx, min_bank_m = 0.9_fx;
  const Fixed wet_within_m = Fixed(spacing_m) + 1_fx;
  std::vector<gfx::Vertex> vertices;
  vertices.reserve(mesh.vertices.size());
  for (const TerrainVertex& node : mesh.vertices) {
    const glm::vec3 position = to_float(at_height(flat(node.position), node.sample.shore.level_m));
    const float shallow = 1 - glm::smoothstep(0.0F, 1.2F, to_float(node.sample.water_depth_m()));
    const glm::vec3 bed = terrain_.style().frozen
                              ? glm::vec3(0.93F)
                              : gfx::to_rgb(terrain_.style().colours["earth"].colour()) * 0.6F;
    const float clear = terrain_.style().frozen
                            ? 0
                            : 0.3F * (1 - to_float(ramp(0_fx, 4_fx, node.sample.road.from_edge_m)));
    // No bank ends the water where a road runs into it, so it fades out there.
    const bool spills = !terrain_.style().frozen && node.sample.road.from_edge_m < by_road_m &&
                        node.sample.shore.level_m > node.sample.road.surface_m - min_bank_m;
    const float spill_fade =
        spills ? to_float(ramp(0_fx, wet_within_m, node.sample.shore.from_m)) : 0;
    vertices.push_back(
        {.position = position - cell.origin,
         .uv = glm::vec2(position.x, position.z) / ripple_texture_m,
         .colour = gfx::to_rgba(glm::mix(gfx::to_rgb(colour), bed, shallow * (1 - clear)),
                                (1 - clear) * (1 - spill_fade)),
         .cover = {.water = gfx::to_byte(1 - shallow)}});
  }
  const auto is_wet = [&](std::uint32_t node) {
    return mesh.vertices[node].sample.shore.from_m < wet_within_m;
  };
  // A ford is transparent, so that the road shows. Deep water is opaque, to hide what sinks in it.
  const auto is_clear = [&](std::uint32_t node) { return vertices[node].colour.a < 255; };
  std::map<gfx::Blend, std::vector<TerrainMesh::Triangle>> wet;
  for (const auto* triangles : {&mesh.off_road, &mesh.road}) {
    for (const TerrainMesh::Triangle& corners : *triangles) {
      if (std::ranges::any_of(corners, is_wet))
        wet[std::ranges::any_of(corners, is_clear) ? gfx::Blend::alpha : gfx::Blend::opaque]
            .push_back(corners);
    }
  }
  for (const auto& [blend, triangles] : wet) {
    cell.land.push_back({std::make_shared<const gfx::Mesh>(gather(vertices, triangles)),
                         blend == gfx::Blend::alpha ? blended_over_ground(water_) : water_});
  }
}

}  // namespace hairpin::procgen
