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
#include "gfx/mesh_builder.h"
#include "gfx/painting.h"
#include "procgen/terrain/visuals/ground_textures.h"
#include "procgen/terrain/visuals/rock_faces.h"

namespace hairpin::procgen {
namespace {

constexpr float min_track_fraction = 0.3F;  ///< The road peters out at this fraction of its width.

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

/// Returns the road texture's u, for `across` from -1 at the left shoulder's edge to 1 at the
/// right's.
constexpr float road_u(float across) { return 0.5F + 0.495F * across; }

gfx::Material blended_over_ground(gfx::Material material) {
  material.blend = gfx::Blend::alpha;
  material.decal = true;
  return material;
}

}  // namespace

TerrainVisuals::TerrainVisuals(const Terrain& terrain)
    : terrain_(terrain),
      palette_(terrain),
      ends_(terrain.plan().route),
      terrain_material_{.texture = gfx::as_texture(paint_terrain(terrain.style().verge)),
                        .shading = gfx::Shading::ground,
                        .repeats = true},
      rock_face_(terrain_material_),
      water_(terrain_material_),
      decks_(deck_pieces(terrain)) {
  if (!terrain.style().frozen) {
    rock_face_.texture = gfx::as_texture(paint_rock_face());
    water_ = {.texture = gfx::as_texture(paint_ripples()),
              .shading = gfx::Shading::water,
              .repeats = true};
  }
  for (const content::RoutePoint& point : terrain.plan().route.points) {
    const content::Surface surface = painted_at(point.at_m);
    if (roads_.contains(surface)) continue;
    roads_[surface] = {.texture = gfx::as_texture(paint_road(surface, terrain.style().colours)),
                       .shading = gfx::Shading::ground,
                       .repeats = true};
  }
}

content::Surface TerrainVisuals::painted_at(Fixed at_m) const {
  const content::Route& route = terrain_.plan().route;
  return painted_as(route.points[route.index_at(at_m)].surface, route.sample(0_fx).surface);
}

void TerrainVisuals::add_to(content::CellVisuals& cell, Vec2 low, content::Detail detail) const {
  const bool has_road =
      terrain_.road().query(low + Vec2{1_fx, 1_fx} * (terrain_cell_m / 2)).from_edge_m < 40_fx;
  const int spacing_m = std::array{ground_spacing_m, 4, has_road ? 6 : 12}[index_of(detail)];
  TerrainMesh mesh = mesh_terrain(terrain_, low, spacing_m);
  std::vector<gfx::Vertex> vertices;
  vertices.reserve(mesh.vertices.size());
  for (const TerrainVertex& node : mesh.vertices)
    vertices.push_back(palette_.vertex(node, cell.origin, spacing_m));
  overgrow_ends(mesh);
  add_road(cell, mesh, vertices);
  add_decks(cell, {low, low + Vec2{1_fx, 1_fx} * terrain_cell_m});
  add_water(cell, mesh, spacing_m);
  add_terrain(cell, mesh, vertices, spacing_m);
}

float TerrainVisuals::across_open_road(const RoadQuery& road) const {
  return to_float(road.right_m / (road.half_width_m + Terrain::shoulder_m)) /
         std::max(ends_.open_fraction(road.at_m), min_track_fraction);
}

void TerrainVisuals::overgrow_ends(TerrainMesh& mesh) const {
  std::erase_if(mesh.road, [&](const TerrainMesh::Triangle& corners) {
    const auto is_verge = [&](std::uint32_t node) {
      const RoadQuery& road = mesh.vertices[node].sample.road;
      const float open = ends_.open_fraction(road.at_m);
      return open < min_track_fraction || (open < 1 && std::abs(across_open_road(road)) > 1);
    };
    if (!std::ranges::all_of(corners, is_verge)) return false;
    mesh.off_road.push_back(corners);
    return true;
  });
}

void TerrainVisuals::add_terrain(content::CellVisuals& cell, TerrainMesh& mesh,
                                 std::vector<gfx::Vertex>& vertices, int spacing_m) const {
  if (!terrain_.style().frozen) {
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

void TerrainVisuals::add_road(content::CellVisuals& cell, const TerrainMesh& mesh,
                              const std::vector<gfx::Vertex>& vertices) const {
  constexpr Fixed same_leg_m = 24_fx;
  std::vector<gfx::Vertex> mapped = vertices;
  for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
    const RoadQuery& road = mesh.vertices[index].sample.road;
    if (road.from_edge_m >= RoadQuery::far_m) continue;
    mapped[index].uv = {road_u(glm::clamp(across_open_road(road), -1.0F, 1.0F)),
                        to_float(road.at_m) / road_texture_length_m};
    mapped[index].gloss = 255;
  }

  std::map<content::Surface, std::vector<TerrainMesh::Triangle>> by_surface;
  for (TerrainMesh::Triangle triangle : mesh.road) {
    const std::uint32_t first = triangle[0];
    const Fixed at_m = mesh.vertices[first].sample.road.at_m;
    // Where a lap closes or roads meet, vertices are split so that v does not jump within a
    // triangle.
    for (std::uint32_t& corner : triangle) {
      if (abs(mesh.vertices[corner].sample.road.at_m - at_m) < same_leg_m) continue;
      gfx::Vertex copy = mapped[corner];
      copy.uv.y = mapped[first].uv.y +
                  glm::distance(copy.position, mapped[first].position) / road_texture_length_m;
      corner = mapped.size();
      mapped.push_back(copy);
    }
    by_surface[painted_at(at_m)].push_back(triangle);
  }
  for (const auto& [surface, triangles] : by_surface)
    cell.land.push_back(solid_ground_part(gather(mapped, triangles), roads_.at(surface)));
}

void TerrainVisuals::add_decks(content::CellVisuals& cell, Rect area) const {
  constexpr float beam_depth_m = 0.9F;
  // Each pair is a fraction of the way to one side, and a texture u. The road's lines and tracks
  // continue over the deck, but its verges do not.
  constexpr auto deck_ribs = std::to_array<std::pair<float, float>>(
      {{-1, 0.11F}, {-0.74F, road_u(-0.74F)}, {0, road_u(0)}, {0.74F, road_u(0.74F)}, {1, 0.89F}});
  gfx::MeshBuilder top{};
  gfx::MeshBuilder beams{};
  top.pen = {.colour = {128, 128, 128, 128}, .gloss = 255};
  beams.pen.colour = terrain_.style().colours["rock"].colour();
  content::Surface surface{};
  for (const DeckPiece& piece : decks_) {
    if (!area.contains(flat(piece.from[1]))) continue;
    surface = painted_at(piece.from_m);
    const auto from = [&](int which) { return to_float(piece.from[which]) - cell.origin; };
    const auto to = [&](int which) { return to_float(piece.to[which]) - cell.origin; };
    const float length = to_float(piece.to_m - piece.from_m) / road_texture_length_m;
    for (std::size_t strip = 0; strip + 1 < deck_ribs.size(); ++strip) {
      const auto [left, left_u] = deck_ribs[strip];
      const auto [right, right_u] = deck_ribs[strip + 1];
      const auto at = [](const auto& section, float across) {
        return glm::mix(section(1), section(across < 0 ? 0 : 2), std::abs(across));
      };
      top.quad({at(from, left), at(from, right), at(to, right), at(to, left)},
               {right_u - left_u, -length}, {left_u, to_float(piece.to_m) / road_texture_length_m});
    }
    const glm::vec3 down(0, -beam_depth_m, 0);
    beams.quad({to(0) + down, from(0) + down, from(0), to(0)});
    beams.quad({from(2) + down, to(2) + down, to(2), from(2)});
    beams.quad({from(0) + down, to(0) + down, to(2) + down, from(2) + down});
  }
  if (top.empty()) return;
  cell.land.push_back(top.take(roads_.at(surface)));
  cell.land.push_back(beams.take({}));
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
                                (1 - clear) * (1 - spill_fade))});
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
