#include "import/cmr2/sprite_sheet.h"

#include <algorithm>
#include <cmath>

namespace hairpin::importer::cmr2 {
namespace {

/// Divides a box into the grid whose cells are nearest to square.
std::vector<TexelBox> square_cells(TexelBox box, int count) {
  const auto skew = [&](int columns) {
    return std::abs(std::log(static_cast<float>(box.size().x) * count /
                             static_cast<float>(box.size().y * columns * columns)));
  };
  int columns = 1;
  for (int tried = 2; tried <= count; ++tried) {
    if (count % tried == 0 && skew(tried) < skew(columns)) columns = tried;
  }
  const glm::ivec2 size = box.size() / glm::ivec2(columns, count / columns);
  constexpr float max_skew = 0.2F;
  if (skew(columns) > max_skew || size.x == 0 || size.y == 0) return {};
  std::vector<TexelBox> cells;
  for (int cell = 0; cell < count; ++cell) {
    const glm::ivec2 low = box.low + size * glm::ivec2(cell % columns, cell / columns);
    cells.push_back({low, low + size});
  }
  return cells;
}

}  // namespace

gfx::Image cropped(const gfx::Image& image, TexelBox box) {
  gfx::Image part = gfx::Image::filled(box.size().x, box.size().y, {});
  for (int y = 0; y < part.height; ++y) {
    for (int x = 0; x < part.width; ++x) part.at(x, y) = image.at(box.low.x + x, box.low.y + y);
  }
  return part;
}

std::vector<TexelBox> opaque_runs(const gfx::Image& image, TexelBox box, int axis) {
  constexpr int min_alpha = 64;
  const int across = 1 - axis;
  std::vector<TexelBox> runs;
  glm::ivec2 at = box.low;
  for (; at[axis] < box.high[axis]; ++at[axis]) {
    bool is_opaque = false;
    for (at[across] = box.low[across]; !is_opaque && at[across] < box.high[across]; ++at[across])
      is_opaque = image.at(at.x, at.y).a >= min_alpha;
    if (!is_opaque) continue;
    if (runs.empty() || runs.back().high[axis] != at[axis])
      runs.emplace_back(box).low[axis] = at[axis];
    runs.back().high[axis] = at[axis] + 1;
  }
  return runs;
}

std::vector<TexelBox> find_sprites(const gfx::Image& sheet, std::size_t count) {
  std::vector<TexelBox> sprites;
  for (const TexelBox& row : opaque_runs(sheet, {{}, {sheet.width, sheet.height}}, 1))
    std::ranges::copy(opaque_runs(sheet, row, 0), std::back_inserter(sprites));
  if (sprites.size() == 1) return square_cells(sprites.front(), static_cast<int>(count));
  return sprites.size() == count ? sprites : std::vector<TexelBox>();
}

}  // namespace hairpin::importer::cmr2
