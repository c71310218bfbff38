#include "draw/draw_list.h"

#include <glm/gtc/matrix_transform.hpp>

namespace hairpin {

void DrawList::clear() {
  kept_in_sight.reset();
  rising = {};
  meshes.clear();
  chosen_indices.clear();
  copies.clear();
  placements.clear();
  streams.clear();
  stream_vertices.clear();
}

void DrawList::add(Pass pass, const Part& part, const glm::mat4& transform, float sun,
                   glm::vec4 dirt) {
  meshes.push_back({pass, &part, transform, sun, dirt});
}

void DrawList::add(Pass pass, const Part& part, glm::vec3 origin,
                   std::span<const std::uint32_t> indices) {
  if (indices.empty()) return;
  add(pass, part, glm::translate(glm::mat4(1), origin));
  meshes.back().first = chosen_indices.size();
  meshes.back().count = indices.size();
  chosen_indices.insert(chosen_indices.end(), indices.begin(), indices.end());
}

void DrawList::add_ghost(const Part& part, const glm::mat4& transform, float presence) {
  meshes.push_back({Pass::ghost, &part, transform, 1, {}, presence});
}

void DrawList::add(Pass pass, const Model& model, Billboarding billboarding,
                   std::span<const Placement> places) {
  for (const Part& part : model) {
    copies.push_back({pass, &part, billboarding, static_cast<std::uint32_t>(placements.size()),
                      static_cast<std::uint32_t>(places.size())});
  }
  placements.insert(placements.end(), places.begin(), places.end());
}

void DrawList::add(Pass pass, const Material& material, std::span<const Vertex> triangles) {
  if (streams.empty() || streams.back().pass != pass || streams.back().material != &material) {
    streams.push_back({pass, &material, static_cast<std::uint32_t>(stream_vertices.size()), 0});
  }
  streams.back().count += triangles.size();
  stream_vertices.insert(stream_vertices.end(), triangles.begin(), triangles.end());
}

void DrawList::add_quad(Pass pass, const Material& material, const std::array<Vertex, 4>& corners) {
  add(pass, material,
      std::array{corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
}

void DrawList::add_sprite(Pass pass, const Material& material, glm::vec3 middle, glm::vec3 right,
                          glm::vec3 up, Rgba colour) {
  const auto corner = [&](float x, float y) {
    return Vertex{.position = middle + right * x + up * y,
                  .uv = glm::vec2(x, -y) * 0.5F + 0.5F,
                  .colour = colour};
  };
  add_quad(pass, material, {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

}  // namespace hairpin
