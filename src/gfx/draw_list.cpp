#include "gfx/draw_list.h"

#include <glm/gtc/matrix_transform.hpp>

namespace hairpin::gfx {

void ObjectList::clear() {
  meshes.clear();
  culled_indices.clear();
  instanced.clear();
  instances.clear();
  streams.clear();
  stream_vertices.clear();
}

void ObjectList::add(RenderQueue queue, const Part& part, const glm::mat4& transform,
                     const ObjectShading& shading) {
  meshes.push_back({queue, &part, transform, shading});
}

void ObjectList::add(RenderQueue queue, const Part& part, glm::vec3 origin,
                     std::span<const std::uint32_t> indices) {
  if (indices.empty()) return;
  add(queue, part, glm::translate(glm::mat4(1), origin));
  meshes.back().first = culled_indices.size();
  meshes.back().count = indices.size();
  culled_indices.insert(culled_indices.end(), indices.begin(), indices.end());
}

void ObjectList::add(RenderQueue queue, const Model& model, BillboardMode billboard,
                     std::span<const Instance> added) {
  for (const Part& part : model) {
    instanced.push_back({queue, &part, billboard, static_cast<std::uint32_t>(instances.size()),
                         static_cast<std::uint32_t>(added.size())});
  }
  instances.insert(instances.end(), added.begin(), added.end());
}

void ObjectList::add(RenderQueue queue, const Material& material,
                     std::span<const Vertex> triangles) {
  if (streams.empty() || streams.back().queue != queue || streams.back().material != &material) {
    streams.push_back({queue, &material, static_cast<std::uint32_t>(stream_vertices.size()), 0});
  }
  streams.back().count += triangles.size();
  stream_vertices.insert(stream_vertices.end(), triangles.begin(), triangles.end());
}

void ObjectList::add_quad(RenderQueue queue, const Material& material,
                          const std::array<Vertex, 4>& corners) {
  add(queue, material,
      std::array{corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
}

void ObjectList::add_sprite(RenderQueue queue, const Material& material, glm::vec3 middle,
                            glm::vec3 right, glm::vec3 up, Rgba colour) {
  const auto corner = [&](float x, float y) {
    return Vertex{.position = middle + right * x + up * y,
                  .uv = glm::vec2(x, -y) * 0.5F + 0.5F,
                  .colour = colour};
  };
  add_quad(queue, material, {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

Camera ReflectionProbe::camera(std::size_t face) const {
  // These are the axes of OpenGL's cube maps.
  const float sign = face % 2 == 0 ? 1 : -1;
  glm::vec3 forward(0);
  forward[static_cast<int>(face / 2)] = sign;
  const glm::vec3 up = forward.y == 0 ? glm::vec3(0, -1, 0) : glm::vec3(0, 0, sign);
  return {position, glm::quatLookAt(forward, up), glm::half_pi<float>()};
}

void DrawList::clear() {
  ObjectList::clear();
  for (ShadowCascade& cascade : cascades) cascade.clear();
  for (CachedView& face : probe.faces) face.clear();
  hill_shadows.clear();
  ground_map.clear();
  camera_velocity = {};
  lens.reset();
  pan_distance_m = 0;
  lights.lamps.clear();
  cutaway_target.reset();
  terrain_morph = {};
  overlay.batches.clear();
  overlay.vertices.clear();
}

}  // namespace hairpin::gfx
