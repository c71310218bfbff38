#pragma once

#include <glm/glm.hpp>

#include <functional>
#include <memory>
#include <utility>

#include "core/jobs.h"
#include "gfx/image.h"

// Helpers for procedural textures.

namespace hairpin::gfx {

/// Returns an image whose texel at (u, v), each from 0 to 1, is `colour_at({u, v})`. That function
/// runs on several threads, so it must have no side effects.
[[nodiscard]] Image paint(int width, int height, const auto& colour_at) {
  Image image = Image::filled(width, height, {});
  constexpr int min_rows = 64;
  parallel_for(height, min_rows, [&](int y) {
    for (int x = 0; x < width; ++x)
      image.at(x, y) = colour_at((glm::vec2(x, y) + 0.5F) / glm::vec2(width, height));
  });
  return image;
}

/// Like `paint`, but faster for mostly flat colour. It samples every second texel along each axis,
/// and the rest only where those differ. So it may miss details under two texels wide.
[[nodiscard]] Image paint_flat(int width, int height,
                               const std::function<Rgba(glm::vec2)>& colour_at);

// Dilation stops texture filtering from putting a fringe round painted areas. This copies the
// nearest painted texel into each one whose colour is `bare`.
void dilate_paint(Image& image, Rgba bare);
/// Gives each transparent texel the colour of the nearest visible one, and keeps it transparent.
void bleed_colour(Image& image);

[[nodiscard]] inline std::shared_ptr<const Image> as_texture(Image image) {
  return std::make_shared<const Image>(std::move(image));
}

}  // namespace hairpin::gfx
