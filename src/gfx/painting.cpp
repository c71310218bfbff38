#include "gfx/painting.h"

#include <algorithm>
#include <vector>

namespace hairpin::gfx {
namespace {

/// A two-pass distance transform, which carries the colour of the nearest painted texel with it.
void dilate(Image& image, const auto& is_bare, const auto& carried) {
  const int count = image.width * image.height;
  std::vector<int> steps(count);
  for (int index = 0; index < count; ++index)
    steps[index] = is_bare(image.pixels[index]) ? count : 0;
  const auto propagate = [&](int index, int neighbour) {
    if (steps[neighbour] + 1 >= steps[index]) return;
    steps[index] = steps[neighbour] + 1;
    image.pixels[index] = carried(image.pixels[neighbour]);
  };
  for (int index = 1; index < count; ++index) {
    propagate(index, index - 1);
    if (index >= image.width) propagate(index, index - image.width);
  }
  for (int index = count - 2; index >= 0; --index) {
    propagate(index, index + 1);
    if (index + image.width < count) propagate(index, index + image.width);
  }
}

}  // namespace

Image paint_flat(int width, int height, const std::function<Rgba(glm::vec2)>& colour_at) {
  const auto sample = [&](int x, int y) {
    return colour_at((glm::vec2(x, y) + 0.5F) / glm::vec2(width, height));
  };
  constexpr int min_rows = 32;
  Image evens = Image::filled(width / 2 + 1, height / 2 + 1, {});
  parallel_for(evens.height, min_rows, [&](int y) {
    for (int x = 0; x < evens.width; ++x)
      evens.at(x, y) = sample(std::min(2 * x, width - 1), std::min(2 * y, height - 1));
  });
  Image image = Image::filled(width, height, {});
  parallel_for(height, min_rows, [&](int y) {
    for (int x = 0; x < width; ++x) {
      const Rgba first = evens.at(x / 2, y / 2);
      const bool flat = first == evens.at((x + 1) / 2, y / 2) &&
                        first == evens.at(x / 2, (y + 1) / 2) &&
                        first == evens.at((x + 1) / 2, (y + 1) / 2);
      image.at(x, y) = flat ? first : sample(x, y);
    }
  });
  return image;
}

void dilate_paint(Image& image, Rgba bare) {
  dilate(image, [bare](Rgba texel) { return texel == bare; }, std::identity());
}

void bleed_colour(Image& image) {
  dilate(
      image, [](Rgba texel) { return texel.a == 0; },
      [](Rgba from) { return Rgba{from.r, from.g, from.b, 0}; });
}

}  // namespace hairpin::gfx
