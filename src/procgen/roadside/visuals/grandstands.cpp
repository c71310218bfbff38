#include "procgen/roadside/visuals/grandstands.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "gfx/painting.h"
#include "procgen/roadside/site_survey.h"
#include "procgen/roadside/visuals/cell_area.h"
#include "procgen/roadside/visuals/model_style.h"
#include "procgen/roadside/visuals/roadside_textures.h"

namespace hairpin::procgen {
namespace {

constexpr int stand_rows = 7;
constexpr float stand_half_width_m = 10, stand_half_depth_m = 3.5F;
constexpr float first_row_m = 1.3F, row_rise_m = 0.55F;
constexpr float row_depth_m = 2 * stand_half_depth_m / stand_rows;
constexpr float stand_roof_m = 8.2F, stand_footing_m = 3;
constexpr glm::vec3 floodlight_place{stand_half_width_m + 0.4F, 14, -stand_half_depth_m};
constexpr glm::vec3 mast_lamps_place{0, 11, -0.5F};

/// Returns the middle of a row's floor.
glm::vec3 row_middle(int row) {
  return {0, first_row_m + row_rise_m * row, row_depth_m * (row + 0.5F) - stand_half_depth_m};
}

void add_terraces(gfx::MeshBuilder& mesh) {
  for (int row = 0; row < stand_rows; ++row) {
    const glm::vec3 middle = row_middle(row);
    mesh.pen.colour = row % 2 == 0 ? Rgba{150, 152, 154} : Rgba{134, 138, 144};
    mesh.box({-stand_half_width_m, -stand_footing_m, middle.z - row_depth_m / 2},
             {stand_half_width_m, middle.y, middle.z + row_depth_m / 2});
  }
  mesh.pen.colour = paints::steel;
  for (const float x : {-stand_half_width_m, stand_half_width_m}) {
    const glm::vec3 rail(x, 1, 0);
    mesh.tube(row_middle(0) + rail, row_middle(stand_rows - 1) + rail, 0.04F, 0.04F, 4);
    for (int row = 0; row < stand_rows; row += 2)
      mesh.tube(row_middle(row) + glm::vec3(x, 0, 0), row_middle(row) + rail, 0.03F, 0.03F, 4);
  }
}

void add_canopy(gfx::MeshBuilder& mesh) {
  constexpr int bays = 4;
  constexpr float back = stand_half_depth_m, front = -1.2F, low_m = stand_roof_m - 0.9F;
  const auto x_of = [](float bay) { return stand_half_width_m * (2 * bay / bays - 1); };
  for (int bay = 0; bay <= bays; ++bay) {
    const float x = x_of(bay);
    mesh.pen.colour = paints::steel;
    mesh.tube({x, 0, back}, {x, low_m, back}, 0.1F, 0.1F, 4);
    mesh.tube({x, low_m - 1.6F, back}, {x, stand_roof_m - 0.1F, front}, 0.06F, 0.06F, 4);
    if (bay == bays) break;
    mesh.pen.colour = bay % 2 == 0 ? Rgba{232, 232, 228} : Rgba{36, 70, 150};
    mesh.quad({{{x_of(bay + 1), stand_roof_m, front},
                {x, stand_roof_m, front},
                {x, low_m, back},
                {x_of(bay + 1), low_m, back}}});
  }
}

void add_floodlight(gfx::MeshBuilder& mesh, glm::vec3 lamps) {
  const glm::vec3 top = lamps + glm::vec3(0, 0, 0.5F);
  mesh.pen.colour = paints::steel;
  mesh.tube({top.x, -stand_footing_m, top.z}, top, 0.22F, 0.1F, 6);
  mesh.pen.colour = {52, 54, 58};
  mesh.box(top - glm::vec3(1.3F, 0.75F, 0.2F), top + glm::vec3(1.3F, 0.75F, 0));
  mesh.pen.colour = {250, 250, 240};
  for (const float y : {-0.36F, 0.36F}) {
    for (const float x : {-0.85F, 0.0F, 0.85F})
      mesh.tube(top + glm::vec3(x, y, -0.2F), top + glm::vec3(x, y - 0.05F, -0.4F), 0.24F, 0.3F, 6);
  }
}

/// The flags flutter as a cheering figure rocks.
gfx::Part roof_flags() {
  constexpr std::array<Rgba, 4> colours{
      {{214, 40, 34}, {250, 206, 32}, {244, 244, 238}, {22, 74, 168}}};
  gfx::MeshBuilder mesh{};
  for (int flag = 0; flag < 8; ++flag) {
    const glm::vec3 foot(stand_half_width_m * (flag - 3.5F) / 3.8F, stand_roof_m, -1.1F);
    mesh.pen.colour = paints::steel;
    mesh.tube(foot, foot + glm::vec3(0, 2.6F, 0), 0.03F, 0.03F, 3);
    mesh.pen.colour = colours[flag % colours.size()];
    constexpr int rows = 3, columns = 8;
    mesh.skin(rows, columns, [&](int row, int column) {
      const float along = column / (columns - 1.0F);
      const float ripple_m = 0.16F * along * std::sin(8 * along + 1.1F * row + 2.3F * flag);
      return foot + glm::vec3(0.9F * along + ripple_m,
                              1.7F + 0.42F * row - (0.2F + 0.12F * (flag % 3)) * along * along,
                              0.9F * along - ripple_m);
    });
    for (gfx::Vertex& vertex : mesh.vertices().last(std::size_t{rows} * columns))
      vertex.weight = static_cast<std::uint8_t>(255 * vertex.uv.x);
  }
  return mesh.take({.two_sided = true, .animation = gfx::VertexAnimation::cheer});
}

std::shared_ptr<const content::Prop> build_grandstand() {
  gfx::MeshBuilder frame{};
  add_terraces(frame);
  add_canopy(frame);
  add_floodlight(frame, floodlight_place);
  gfx::Model model{frame.take({.two_sided = true, .grain = gfx::Grain::weathered}), roof_flags()};
  for (int advert = 0; advert < advert_count; ++advert) {
    constexpr float width_m = 2 * stand_half_width_m / advert_count;
    const float x = width_m * advert - stand_half_width_m, z = -stand_half_depth_m - 0.03F;
    gfx::MeshBuilder board{};
    board.quad({{{x + width_m, 0.5F, z}, {x, 0.5F, z}, {x, 2.1F, z}, {x + width_m, 2.1F, z}}});
    model.push_back(board.take({.texture = gfx::as_texture(paint_advert(advert)),
                                .shading = gfx::Shading::foliage,
                                .two_sided = true}));
  }
  content::Prop prop{.levels = {{std::move(model), 600}}};
  for (const gfx::Part& part : prop.levels.front().model) prop.enclose(*part.mesh);
  return std::make_shared<const content::Prop>(std::move(prop));
}

std::shared_ptr<const content::Prop> build_mast() {
  gfx::MeshBuilder mesh{};
  add_floodlight(mesh, mast_lamps_place);
  content::Prop prop{.levels = {{{mesh.take({})}, 400}}};
  prop.enclose(*prop.levels.front().model.front().mesh);
  return std::make_shared<const content::Prop>(std::move(prop));
}

/// Returns the height of a stand's floor, if its ground is dry, level and away from every road.
std::optional<Fixed> stand_floor_m(const Landscape& landscape, const Footprint& plot) {
  constexpr Fixed min_from_road_m = 8_fx, max_fall_m = 2.5_fx;
  std::vector<Fixed> heights_m;
  for (const int along : {-2, -1, 0, 1, 2}) {
    for (const int ahead : {-1, 1}) {
      const Vec2 point = plot.middle + right_of(plot.direction) * (plot.half_width_m * along / 2) +
                         plot.direction * (plot.half_length_m * ahead);
      const TerrainSample ground = landscape.terrain.at(point);
      if (ground.road.from_edge_m < min_from_road_m || ground.shore.from_m < 1_fx ||
          landscape.landmarks.covers(point, 3_fx))
        return {};
      heights_m.push_back(ground.height_m);
    }
  }
  const auto [low_m, high_m] = std::ranges::minmax(heights_m);
  if (high_m - low_m > max_fall_m) return {};
  return high_m - 0.3_fx;
}

bool is_plot_empty(const Landscape& landscape, const Footprint& plot) {
  const auto is_on_plot = [&](const RoadsideProp& prop) {
    return plot.overlaps(Footprint::of(prop));
  };
  const auto grows_on_plot = [&](const Plant& tree) {
    return plot.overlaps({flat(tree.foot), plot.direction, 1.5_fx, 1.5_fx});
  };
  return std::ranges::none_of(landscape.roadside.props, is_on_plot) &&
         std::ranges::none_of(landscape.vegetation.plants_in(plot.bounds(), SizeClass::tree),
                              grows_on_plot);
}

}  // namespace

float Grandstands::Site::heading_rad() const { return to_radians(heading_of(footprint.direction)); }

Grandstands::Grandstands(const Landscape& landscape)
    : is_cold_(landscape.terrain.plan().country.is_snowbound()) {
  constexpr Fixed from_edge_m = 14_fx, min_apart_m = 48_fx, search_step_m = 12_fx;
  const SiteSurvey survey(landscape.terrain.plan());
  const auto try_site = [&](Fixed at_m, int side) {
    const Footprint plot{survey.point_at({at_m, side, from_edge_m}),
                         right_of(survey.direction_at(at_m)) * -side, to_fixed(stand_half_depth_m),
                         to_fixed(floodlight_place.x)};
    const auto is_too_near = [&](const Site& site) {
      return distance(site.footprint.middle, plot.middle) < min_apart_m;
    };
    if (std::ranges::any_of(sites_, is_too_near)) return;
    const std::optional<Fixed> floor_m = stand_floor_m(landscape, plot);
    if (floor_m && is_plot_empty(landscape, plot))
      sites_.push_back({plot, at_height(plot.middle, *floor_m)});
  };
  for (const RouteRange arena : survey.ranges_of(&SiteSurvey::Site::arena)) {
    int side = 1;
    for (Fixed at_m = arena.from_m; at_m < arena.to_m; at_m += search_step_m, side = -side)
      try_site(at_m, side);
  }
  if (!sites_.empty()) stand_ = build_grandstand();
  place_masts(landscape);
}

void Grandstands::place_masts(const Landscape& landscape) {
  constexpr Fixed from_edge_m = 9_fx, min_apart_m = 34_fx, search_step_m = 8_fx;
  const SiteSurvey survey(landscape.terrain.plan());
  for (const RouteRange arena : survey.ranges_of(&SiteSurvey::Site::arena)) {
    int side = 1;
    for (Fixed at_m = arena.from_m; at_m < arena.to_m; at_m += search_step_m, side = -side) {
      const Footprint plot{survey.point_at({at_m, side, from_edge_m}),
                           right_of(survey.direction_at(at_m)) * -side, 0.4_fx, 0.4_fx};
      const auto is_too_near = [&](const Site& site) {
        return distance(site.footprint.middle, plot.middle) < min_apart_m;
      };
      if (std::ranges::any_of(sites_, is_too_near) || std::ranges::any_of(masts_, is_too_near))
        continue;
      const std::optional<Fixed> floor_m = stand_floor_m(landscape, plot);
      if (floor_m && is_plot_empty(landscape, plot))
        masts_.push_back({plot, at_height(plot.middle, *floor_m)});
    }
  }
  if (!masts_.empty()) mast_ = build_mast();
}

void Grandstands::add_to(content::CellVisuals& cell, Rect area) const {
  const auto place = [&](const std::shared_ptr<const content::Prop>& prop, const Site& site) {
    if (stands_in(area, site.foot))
      cell.place(
          prop, {.position = to_float(site.foot) - cell.origin, .heading_rad = site.heading_rad()});
  };
  for (const Site& site : sites_) place(stand_, site);
  for (const Site& site : masts_) place(mast_, site);
}

void Grandstands::add_to(content::Surroundings& surroundings) const {
  constexpr int places_in_row = 27, places = places_in_row * stand_rows;
  constexpr int scatter = 74;  // It has no factor in common with `places`, so it visits each once.
  const auto light = [&](const Site& site, glm::vec3 lamps) {
    const glm::quat turn = glm::angleAxis(site.heading_rad(), glm::vec3(0, 1, 0));
    surroundings.floodlights.push_back(
        {to_float(site.foot) + turn * lamps, turn * glm::vec3(0, 0, -1)});
  };
  for (const Site& site : masts_) light(site, mast_lamps_place);
  for (const Site& site : sites_) {
    const glm::quat turn = glm::angleAxis(site.heading_rad(), glm::vec3(0, 1, 0));
    const glm::vec3 foot = to_float(site.foot);
    light(site, floodlight_place);
    content::Crowd crowd{.dressed_for_cold = is_cold_};
    for (int person = 0; person < places; ++person) {
      const int place = person * scatter % places;
      const auto chance = [&](int seed) { return hash_noise(seed, place, site.foot.x.floor()); };
      if (chance(91) < 0.35F) continue;
      const float across = (place % places_in_row + 0.3F + 0.4F * chance(92)) / places_in_row;
      const glm::vec3 spot = foot + turn * (row_middle(place / places_in_row) +
                                            glm::vec3(stand_half_width_m * (2 * across - 1), 0, 0));
      crowd.people.push_back({spot, spot, site.heading_rad()});
    }
    surroundings.crowds.push_back(std::move(crowd));
  }
}

}  // namespace hairpin::procgen
