#include "content/visuals/assembly.h"

#include <fmt/format.h>

#include <array>
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>
#include <vector>

#include "content/visuals/people/figure.h"
#include "core/math/floats.h"

namespace hairpin::content {
namespace {

glm::mat4 transform_of(const gfx::Instance& instance, glm::vec3 origin) {
  return glm::scale(glm::rotate(glm::translate(glm::mat4(1), origin + instance.position),
                                instance.heading_rad, {0, 1, 0}),
                    instance.scale);
}

float from_road_m(const Route& route, const CellBounds& cell) {
  float nearest_m = 1e9F;
  for (const RoutePoint& point : route.points) {
    const glm::vec3 offset =
        glm::clamp(to_float(point.position), cell.low, cell.high) - to_float(point.position);
    nearest_m = std::min(nearest_m, std::hypot(offset.x, offset.z));
  }
  return nearest_m;
}

void add_cell(const Stage& stage, const StageVisuals& visuals, std::size_t index,
              gfx::Assembly& assembly) {
  constexpr float near_m = 10, props_m = 60, tuft_m = 1.4F;
  const float away_m = from_road_m(stage.route, visuals.cells()[index]);
  CellVisuals cell = visuals.build(index, away_m < near_m ? Detail::near : Detail::middle);
  // Another program would not know how to height-blend the rock's fringe.
  std::erase_if(cell.land, [](const gfx::Part& part) { return part.material.is_height_blended(); });
  assembly.push_back(
      {fmt::format("land {}", index), cell.land, glm::translate(glm::mat4(1), cell.origin)});
  if (away_m > props_m) return;
  for (const auto& [prop, instances] : cell.props) {
    const gfx::Model& model = prop->levels.front().model;
    if (prop->height_m < tuft_m && model.front().material.shading == gfx::Shading::foliage)
      continue;
    for (const gfx::Instance& instance : instances)
      assembly.push_back({"prop", model, transform_of(instance, cell.origin)});
  }
}

/// A few figures are shared by all of the fans, which keeps an exported file small.
void add_spectators(std::span<const Crowd> crowds, gfx::Assembly& assembly) {
  constexpr std::size_t fan_kinds = 7;
  constexpr std::array poses{arms::hanging, arms::raised, arms::in_pocket, arms::on_hip};
  constexpr Rgba jeans{52, 68, 102}, overalls{255, 116, 20}, skin{216, 166, 138}, hair{62, 44, 32};
  const auto figure = [&](Rgba coat, Rgba trousers, const Arm& right) {
    return build_figure({.coat = coat, .trousers = trousers, .skin = skin, .hat = hair},
                        {.right = right}, FigureDetail::middle);
  };
  const gfx::Model marshal = figure(overalls, overalls, arms::hanging);
  std::vector<gfx::Model> fans;
  fans.reserve(fan_kinds);
  for (const Rgba coat : std::span(coat_colours).first(fan_kinds))
    fans.push_back(figure(coat, jeans, poses[fans.size() % poses.size()]));
  for (const Crowd& crowd : crowds) {
    for (const Spectator& person : crowd.people) {
      assembly.push_back(
          {"spectator",
           person.role == Spectator::Role::marshal ? marshal : fans[assembly.size() % fans.size()],
           transform_of({.position = person.foot, .heading_rad = person.heading_rad}, {})});
    }
  }
}

}  // namespace

gfx::Assembly assembly_of(const Stage& stage) {
  const std::unique_ptr<StageVisuals> visuals = stage.make_visuals(stage);
  const Surroundings& surroundings = visuals->surroundings();
  gfx::Assembly assembly{{"far land", surroundings.far_terrain}};
  for (std::size_t cell = 0; cell < visuals->cells().size(); ++cell)
    add_cell(stage, *visuals, cell, assembly);
  for (const MovableProp& movable : surroundings.movables)
    assembly.push_back(
        {"movable", movable.prop->levels.front().model, transform_of(movable.instance, {})});
  for (const SetPiece& piece : surroundings.set_pieces)
    assembly.push_back({piece.name, piece.levels.front().frames.front(), piece.pose_at(0)});
  add_spectators(surroundings.crowds, assembly);
  return assembly;
}

gfx::Assembly assembly_of(const CarVisuals& car, float half_height_m) {
  const auto half_turn = [](const glm::mat4& from) {
    return glm::rotate(from, std::numbers::pi_v<float>, {0, 1, 0});
  };
  const glm::mat4 body = half_turn(glm::translate(glm::mat4(1), {0, half_height_m, 0}));
  gfx::Model steering = car.steering_wheel;
  steering.insert(steering.end(), car.hands.begin(), car.hands.end());
  gfx::Assembly assembly{
      {"body", car.shell, body},          {"cabin", car.cabin, body},
      {"dashboard", car.dashboard, body}, {"driver", car.driver, body},
      {"co-driver", car.co_driver, body}, {"steering", steering, body * car.steering_column}};
  for (const CarVisuals::Piece& piece : car.pieces)
    assembly.push_back({"panel", piece.model, body});
  for (const CarVisuals::Window& window : car.windows)
    assembly.push_back({"glass", {window.glass}, body});
  constexpr std::array wheels{"wheel front left", "wheel front right", "wheel rear left",
                              "wheel rear right"};
  for (std::size_t wheel = 0; wheel < wheels.size(); ++wheel) {
    const glm::mat4 hub = glm::translate(body, car.hubs[wheel]);
    assembly.push_back({wheels[wheel],
                        car.own_wheels[wheel].empty() ? car.wheel : car.own_wheels[wheel],
                        wheel % 2 == 0 ? half_turn(hub) : hub});
  }
  return assembly;
}

CellBounds bounds_of(std::span<const gfx::PlacedModel> models) {
  CellBounds bounds;
  for (const gfx::PlacedModel& placed : models) {
    for (const gfx::Part& part : placed.model) {
      for (const gfx::Vertex& vertex : part.mesh->vertices)
        bounds.include(placed.transform * glm::vec4(vertex.position, 1));
    }
  }
  return bounds;
}

}  // namespace hairpin::content
