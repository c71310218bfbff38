#include "procgen/terrain/visuals/road_visuals.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <tuple>
#include <utility>

#include "core/jobs.h"
#include "core/math/floats.h"
#include "gfx/colour.h"
#include "gfx/mesh_builder.h"
#include "gfx/painting.h"
#include "procgen/roads/road_style.h"

namespace hairpin::procgen {
namespace {

constexpr float min_track_fraction = 0.3F;  ///< The road peters out at this fraction of its width.
/// One texture is blended into the next over this length of the route.
constexpr Fixed finish_blend_m = 6_fx;

/// Returns the road texture's u, for `across` from -1 at the left shoulder's edge to 1 at the
/// right's.
constexpr float road_u(float across) { return 0.5F + 0.495F * std::clamp(across, -1.0F, 1.0F); }

/// Painted lines stop short of a junction, and of a chicane's bales.
bool interrupts_markings(const content::RoadPlan& plan, Fixed at_m) {
  constexpr Fixed margin_m = 22_fx;
  const auto is_near = [&](Fixed from_m, Fixed to_m) {
    return at_m > from_m - margin_m && at_m < to_m + margin_m;
  };
  return std::ranges::any_of(plan.junctions,
                             [&](const auto& each) { return is_near(each.at_m, each.at_m); }) ||
         std::ranges::any_of(plan.stretches, [&](const content::Stretch& stretch) {
           return stretch.kind == content::Stretch::Kind::chicane &&
                  is_near(stretch.from_m, stretch.to_m);
         });
}

RoadFinish finish_at(const content::RoadPlan& plan, const content::RoutePoint& point) {
  content::RoadClass road = plan.section_at(point.at_m).road;
  // A plan that gives no classes of road has lines on all of its tarmac.
  if (plan.sections.empty()) road = content::RoadClass::main_road;
  if (road == content::RoadClass::main_road && interrupts_markings(plan, point.at_m))
    road = content::RoadClass::lane;
  return RoadFinish::of(point.surface, road, plan.country);
}

}  // namespace

/// Collects one cell's triangles by texture, and shares the vertices that are mapped alike.
class RoadVisuals::Layers {
 public:
  struct Corner {
    std::uint32_t node;
    glm::vec2 uv;
    float weight = 1;
  };

  explicit Layers(std::span<const gfx::Vertex> vertices) : vertices_(vertices) {}

  void add(RoadFinish finish, const std::array<Corner, 3>& corners) {
    const bool blended = std::ranges::any_of(corners, [](Corner each) { return each.weight < 1; });
    Layer& layer = layers_[{blended, finish}];
    for (const auto& [node, uv, weight] : corners) {
      const auto [copy, added] =
          layer.copies.try_emplace({node, uv.x, uv.y}, layer.mesh.vertices.size());
      layer.mesh.indices.push_back(copy->second);
      if (!added) continue;
      gfx::Vertex& vertex = layer.mesh.vertices.emplace_back(vertices_[node]);
      vertex.uv = uv;
      vertex.weight = blended ? gfx::to_byte(weight) : 0;
      vertex.gloss = 255;
    }
  }

  void move_to(content::CellVisuals& cell, const std::map<RoadFinish, gfx::Material>& materials) {
    for (auto& [key, layer] : layers_) {
      const auto& [blended, finish] = key;
      const gfx::Material& material = materials.at(finish);
      layer.mesh.is_solid_ground = !blended;
      cell.land.push_back({std::make_shared<const gfx::Mesh>(std::move(layer.mesh)),
                           blended ? blended_over_ground(material) : material});
    }
  }

 private:
  struct Layer {
    gfx::Mesh mesh;
    std::map<std::tuple<std::uint32_t, float, float>, std::uint32_t> copies;
  };

  std::span<const gfx::Vertex> vertices_;
  std::map<std::pair<bool, RoadFinish>, Layer> layers_;
};

RoadVisuals::RoadVisuals(const Terrain& terrain)
    : terrain_(terrain), ends_(terrain.plan().route), decks_(deck_pieces(terrain)) {
  const content::RoadPlan& plan = terrain.plan();
  for (const content::RoutePoint& point : plan.route.points) {
    // The road under a ford is the one that leads into it.
    if (!runs_.empty() && point.surface == content::Surface::shallow_water) continue;
    const RoadFinish finish = finish_at(plan, point);
    if (runs_.empty() || runs_.back().finish != finish) runs_.push_back({point.at_m, finish});
  }
  for (const SideRoadShape& road : terrain.road().side_roads())
    side_road_finishes_.push_back(
        RoadFinish::of(road.surface, content::RoadClass::lane, plan.country));

  for (const Run& run : runs_) materials_[run.finish];
  for (const RoadFinish finish : side_road_finishes_) materials_[finish];
  parallel_for(static_cast<int>(materials_.size()), 1, [&](int index) {
    auto& [finish, material] = *std::next(materials_.begin(), index);
    material = {.texture = gfx::as_texture(paint_road(finish, terrain.style().colours)),
                .shading = gfx::Shading::ground,
                .repeats = true,
                .grain = finish.grain(),
                .wheel_tracks = finish.wheel_tracks()};
  });
}

std::size_t RoadVisuals::run_at(Fixed at_m) const {
  const auto next = std::ranges::upper_bound(runs_, at_m, {}, &Run::from_m);
  return next == runs_.begin() ? 0 : next - runs_.begin() - 1;
}

float RoadVisuals::across_route(const RoadQuery& road) const {
  return to_float(road.right_m / (road.half_width_m + Terrain::shoulder_m)) /
         std::max(ends_.open_fraction(road.at_m), min_track_fraction);
}

/// It is measured from the joint outline of the roads, so that the verge follows a rounded corner.
float RoadVisuals::across_side_road(const RoadQuery& road) const {
  const RoadQuery::BySideRoad& side = road.side_road.value();
  const Fixed half_width_m = std::max(abs(side.right_m) - side.from_edge_m, 0.5_fx);
  const Fixed from_middle_m = std::max(half_width_m + road.from_edge_m, 0_fx);
  return to_float(from_middle_m / (half_width_m + Terrain::shoulder_m)) * sign(side.right_m);
}

void RoadVisuals::overgrow_ends(TerrainMesh& mesh) const {
  std::erase_if(mesh.road, [&](const TerrainMesh::Triangle& corners) {
    const auto is_verge = [&](std::uint32_t node) {
      const RoadQuery& road = mesh.vertices[node].sample.road;
      if (road.is_side_road()) return false;
      const float open = ends_.open_fraction(road.at_m);
      return open < min_track_fraction || (open < 1 && std::abs(across_route(road)) > 1);
    };
    if (!std::ranges::all_of(corners, is_verge)) return false;
    mesh.off_road.push_back(corners);
    return true;
  });
}

void RoadVisuals::add_roads(content::CellVisuals& cell, const TerrainMesh& mesh,
                            std::span<const gfx::Vertex> vertices) const {
  Layers layers(vertices);
  for (const TerrainMesh::Triangle& corners : mesh.road) {
    if (!add_side_road_triangle(layers, mesh, corners)) add_route_triangle(layers, mesh, corners);
  }
  layers.move_to(cell, materials_);
}

void RoadVisuals::add_route_triangle(Layers& layers, const TerrainMesh& mesh,
                                     const TerrainMesh::Triangle& corners) const {
  constexpr Fixed same_leg_m = 24_fx;
  const TerrainVertex& first = mesh.vertices[corners[0]];
  std::array<Fixed, 3> along_m;
  std::array<Layers::Corner, 3> mapped{};
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    const TerrainVertex& vertex = mesh.vertices[corners[corner]];
    along_m[corner] = vertex.sample.road.at_m;
    // Where a lap closes or roads meet, v must not jump within a triangle.
    if (abs(along_m[corner] - first.sample.road.at_m) >= same_leg_m)
      along_m[corner] = first.sample.road.at_m + distance(vertex.position, first.position);
    mapped[corner] = {corners[corner],
                      {road_u(across_route(vertex.sample.road)),
                       to_float(along_m[corner]) / road_texture_length_m}};
  }
  const auto [from_m, to_m] = std::ranges::minmax(along_m);
  const std::size_t under = run_at(from_m - finish_blend_m / 2);
  const std::size_t over = run_at(to_m + finish_blend_m / 2);
  layers.add(runs_[under].finish, mapped);
  if (over == under) return;
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    mapped[corner].weight = to_float(
        ramp(-finish_blend_m / 2, finish_blend_m / 2, along_m[corner] - runs_[over].from_m));
  }
  layers.add(runs_[over].finish, mapped);
}

bool RoadVisuals::add_side_road_triangle(Layers& layers, const TerrainMesh& mesh,
                                         const TerrainMesh::Triangle& corners) const {
  const auto& first = mesh.vertices[corners[0]].sample.road.side_road;
  std::array<Layers::Corner, 3> mapped{};
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    const RoadQuery& road = mesh.vertices[corners[corner]].sample.road;
    if (!first || !road.side_road) return false;
    const RoadQuery::BySideRoad& side = *road.side_road;
    // It covers the route's ragged edge, as far along the route as the corner is rounded.
    const Fixed weight = ramp(-2.5_fx, -0.6_fx, road.from_route_edge_m) *
                         (1_fx - ramp(4_fx, 6_fx, side.from_edge_m));
    // Round the corner the verge runs across the side road, so v must change that way too.
    const Fixed along_m = side.along_m - std::max(side.from_edge_m, 0_fx);
    mapped[corner] = {corners[corner],
                      {road_u(across_side_road(road)), to_float(along_m) / road_texture_length_m},
                      to_float(weight)};
  }
  const auto [least, most] = std::ranges::minmax(mapped, {}, &Layers::Corner::weight);
  if (most.weight > 0) layers.add(side_road_finishes_[first.value().index], mapped);
  return least.weight >= 1;
}

void RoadVisuals::add_decks(content::CellVisuals& cell, Rect area) const {
  constexpr float beam_depth_m = 0.9F;
  // Each pair is a fraction of the way to one side, and a texture u. The road's lines and tracks
  // continue over the deck, but its verges do not.
  constexpr auto deck_ribs = std::to_array<std::pair<float, float>>(
      {{-1, 0.11F}, {-0.74F, road_u(-0.74F)}, {0, road_u(0)}, {0.74F, road_u(0.74F)}, {1, 0.89F}});
  gfx::MeshBuilder top{};
  gfx::MeshBuilder beams{};
  top.pen = {.colour = {128, 128, 128, 128}, .gloss = 255};
  beams.pen.colour = terrain_.style().colours["rock"].colour();
  RoadFinish finish;
  for (const DeckPiece& piece : decks_) {
    if (!area.contains(flat(piece.from[1]))) continue;
    finish = runs_[run_at(piece.from_m)].finish;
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
  cell.land.push_back(top.take(materials_.at(finish)));
  cell.land.push_back(beams.take({}));
}

}  // namespace hairpin::procgen
