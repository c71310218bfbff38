#pragma once

#include <set>

#include "gfx/draw_list.h"

namespace hairpin {

/// Returns the width of every texture in a list's streams and overlay.
inline std::set<int> drawn_widths(const gfx::DrawList& list) {
  std::set<int> widths;
  const auto add = [&](const gfx::Material* material) {
    if (material->texture) widths.insert(material->texture->width);
  };
  for (const gfx::DrawList::StreamDraw& draw : list.streams) add(draw.material);
  for (const gfx::Overlay::Batch& batch : list.overlay.batches) add(batch.material);
  return widths;
}

/// Returns the streamed vertices whose texture has that width.
inline std::vector<gfx::Vertex> drawn_with(const gfx::DrawList& list, int width) {
  std::vector<gfx::Vertex> vertices;
  for (const gfx::DrawList::StreamDraw& draw : list.streams) {
    if (!draw.material->texture || draw.material->texture->width != width) continue;
    const auto first = list.stream_vertices.begin() + draw.first;
    vertices.insert(vertices.end(), first, first + draw.count);
  }
  return vertices;
}

}  // namespace hairpin
