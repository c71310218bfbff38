#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "gfx/model.h"

namespace hairpin::gfx {

/// The two-dimensional triangles of the HUD and the menus, in pixels from a viewport's top left.
/// They are drawn in order, unlit and alpha-blended, over everything else.
struct Overlay {
  struct Batch {
    const Material* material;
    std::uint32_t first, count;  ///< A range of `vertices`.
  };

  std::vector<Batch> batches;
  std::vector<Vertex> vertices;

  /// Takes three vertices for each triangle, and borrows the material until the frame is drawn.
  void add(const Material& material, std::span<const Vertex> triangles) {
    if (batches.empty() || batches.back().material != &material)
      batches.push_back({&material, static_cast<std::uint32_t>(vertices.size()), 0});
    batches.back().count += triangles.size();
    vertices.insert(vertices.end(), triangles.begin(), triangles.end());
  }

  void add_quad(const Material& material, const std::array<Vertex, 4>& corners) {
    add(material,
        std::array{corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
  }
};

}  // namespace hairpin::gfx
