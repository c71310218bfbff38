#pragma once

#include <glm/glm.hpp>

#include <functional>
#include <memory>
#include <utility>

#include "core/background.h"
#include "core/image.h"

// For making textures in code.

namespace hairpin {

/// An image whose texel at (u, v), each from 0 to 1, is `colour_at({u, v})`, which must change
/// nothing.
[[nodiscard]] Image paint(int width, int height, const auto& colour_at) {
  Image image = Image::filled(width, height, {});
  constexpr int least_rows = 64;
  share_out(height, least_rows, [&](int y) {
    for (int x = 0; x < width; ++x)
      image.at(x, y) = colour_at((glm::vec2(x, y) + 0.5F) / glm::vec2(width, height));
  });
  return image;
}

/// Like `paint`, and quicker for what is mostly flat colour. It asks for every second texel each
/// way, and for the rest only where those differ: so it may miss what is under two texels wide.
[[nodiscard]] Image paint_flat(int width, int height,
                               const std::function<Rgba(glm::vec2)>& colour_at);

// Filtering would put a fringe round what is painted, without one of these.
/// Makes each texel that is `bare` like the nearest that is not.
void spread_paint(Image& image, Rgba bare);
/// Gives each clear texel the colour of the nearest that is not, and leaves it clear.
void bleed_colour(Image& image);

[[nodiscard]] inline std::shared_ptr<const Image> as_texture(Image image) {
  return std::make_shared<const Image>(std::move(image));
}

}  // namespace hairpin
