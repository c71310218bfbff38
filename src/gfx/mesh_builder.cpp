#include "gfx/mesh_builder.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>
#include <utility>

namespace hairpin::gfx {
namespace {

constexpr float full_turn_rad = 2 * std::numbers::pi_v<float>;

}  // namespace

std::uint32_t MeshBuilder::add(glm::vec3 position, glm::vec3 normal, glm::vec2 uv) {
  Vertex& vertex = mesh_.vertices.emplace_back(pen);
  vertex.position = frame * glm::vec4(position, 1);
  if (normal != glm::vec3(0)) vertex.normal = glm::normalize(glm::mat3(frame) * normal);
  vertex.uv = uv;
  return mesh_.vertices.size() - 1;
}

void MeshBuilder::face(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  if (glm::determinant(glm::mat3(frame)) < 0) std::swap(b, c);
  mesh_.indices.insert(mesh_.indices.end(), {a, b, c});
}

void MeshBuilder::quad(const std::array<glm::vec3, 4>& corners, glm::vec2 repeats,
                       glm::vec2 first_uv) {
  const glm::vec3 normal = glm::cross(corners[2] - corners[0], corners[3] - corners[1]);
  const std::uint32_t first = add(corners[0], normal, first_uv + glm::vec2(0, repeats.y));
  add(corners[1], normal, first_uv + repeats);
  add(corners[2], normal, first_uv + glm::vec2(repeats.x, 0));
  add(corners[3], normal, first_uv);
  face(first, first + 1, first + 2);
  face(first, first + 2, first + 3);
}

void MeshBuilder::triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
  const glm::vec3 normal = glm::cross(b - a, c - a);
  const std::uint32_t first = add(a, normal, {0, 1});
  add(b, normal, {1, 1});
  add(c, normal, {0.5F, 0});
  face(first, first + 1, first + 2);
}

void MeshBuilder::box(glm::vec3 low, glm::vec3 high, float texture_m) {
  const glm::vec3 middle = (low + high) / 2.0F;
  const glm::vec3 half = (high - low) / 2.0F;
  const glm::vec3 x(1, 0, 0), y(0, 1, 0), z(0, 0, 1);
  for (const auto& [right, up] : {std::pair{x, y}, {-x, y}, {z, y}, {-z, y}, {x, z}, {x, -z}}) {
    const glm::vec3 centre = middle + glm::cross(right, up) * half;
    const glm::vec3 across = right * half;
    const glm::vec3 upwards = up * half;
    quad({centre - across - upwards, centre + across - upwards, centre + across + upwards,
          centre - across + upwards},
         glm::vec2(glm::length(across), glm::length(upwards)) * 2.0F / texture_m);
  }
}

void MeshBuilder::tube(glm::vec3 from, glm::vec3 to, float from_radius_m, float to_radius_m,
                       int sides) {
  const glm::vec3 along = glm::normalize(to - from);
  const glm::vec3 first = glm::normalize(
      glm::cross(along, std::abs(along.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0)));
  const auto outwards = [&](int side) {
    const float angle_rad = full_turn_rad * side / sides;
    return first * std::cos(angle_rad) + glm::cross(along, first) * std::sin(angle_rad);
  };
  const auto base = static_cast<std::uint32_t>(mesh_.vertices.size());
  for (int side = 0; side <= sides; ++side) {
    const glm::vec3 out = outwards(side);
    const float u = static_cast<float>(side) / sides;
    const std::uint32_t here = add(from + out * from_radius_m, out, {u, 1});
    add(to + out * to_radius_m, out, {u, 0});
    add(from + out * from_radius_m, -along, {u, 1});
    add(to + out * to_radius_m, along, {u, 0});
    if (side > 0) {
      face(here - 4, here, here + 1);
      face(here - 4, here + 1, here - 3);
    }
    if (side > 1 && side < sides) {
      face(base + 2, here + 2, here - 2);
      face(base + 3, here - 1, here + 3);
    }
  }
}

void MeshBuilder::ball(glm::vec3 middle, glm::vec3 radii_m, int sides) {
  const int rows = sides / 2 + 1;
  skin(rows + 1, sides + 1, [&](int row, int column) {
    // The rows stop just short of the poles, where the normal would be undefined.
    const float up_rad = full_turn_rad * (0.0003F + 0.4994F * row / rows);
    const float round_rad = full_turn_rad * column / sides;
    return middle + radii_m * glm::vec3(std::sin(up_rad) * std::sin(round_rad), -std::cos(up_rad),
                                        std::sin(up_rad) * std::cos(round_rad));
  });
}

void MeshBuilder::skin(int rows, int columns, const std::function<glm::vec3(int, int)>& point) {
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const glm::vec3 right =
          point(row, std::min(column + 1, columns - 1)) - point(row, std::max(column - 1, 0));
      const glm::vec3 up =
          point(std::min(row + 1, rows - 1), column) - point(std::max(row - 1, 0), column);
      const std::uint32_t here = add(point(row, column), glm::cross(right, up),
                                     {column / (columns - 1.0F), 1 - row / (rows - 1.0F)});
      if (row == 0 || column == 0) continue;
      face(here - columns - 1, here - columns, here);
      face(here - columns - 1, here, here - 1);
    }
  }
}

Part MeshBuilder::take(Material material) {
  return {std::make_shared<const Mesh>(std::exchange(mesh_, {})), std::move(material)};
}

}  // namespace hairpin::gfx
