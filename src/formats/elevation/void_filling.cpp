#include "formats/elevation/void_filling.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <queue>
#include <span>
#include <vector>

namespace hairpin::formats {
namespace {

struct HeightSamples {
  std::span<float> values;
  int columns = 0, rows = 0;

  /// A place outside the grid gives the nearest sample.
  [[nodiscard]] float& at(int x, int y) const {
    return values[std::clamp(y, 0, rows - 1) * columns + std::clamp(x, 0, columns - 1)];
  }

  [[nodiscard]] float interpolated(float x, float y) const {
    const int left = static_cast<int>(std::floor(x)), top = static_cast<int>(std::floor(y));
    return std::lerp(std::lerp(at(left, top), at(left + 1, top), x - left),
                     std::lerp(at(left, top + 1), at(left + 1, top + 1), x - left), y - top);
  }

  /// Averages the heights of a block of two by two. It is a void if they all are.
  [[nodiscard]] float block_mean(int left, int top) const {
    float sum = 0;
    int count = 0;
    for (int corner = 0; corner < 4; ++corner) {
      const float value = at(left + corner % 2, top + corner / 2);
      if (std::isnan(value)) continue;
      sum += value;
      ++count;
    }
    return count > 0 ? sum / count : std::numeric_limits<float>::quiet_NaN();
  }
};

/// Solves Laplace's equation approximately, by cascadic multigrid. The same problem at half the
/// resolution gives a first guess, which Gauss-Seidel relaxation smooths.
void interpolate_voids(const HeightSamples& grid) {
  constexpr int relaxations = 8;
  std::vector<int> voids;
  for (int index = 0; index < std::ssize(grid.values); ++index) {
    if (std::isnan(grid.values[index])) voids.push_back(index);
  }
  if (voids.empty() || voids.size() == grid.values.size()) return;

  HeightSamples coarse{.columns = (grid.columns + 1) / 2, .rows = (grid.rows + 1) / 2};
  std::vector<float> means(static_cast<std::size_t>(coarse.columns) * coarse.rows);
  coarse.values = means;
  for (int y = 0; y < coarse.rows; ++y) {
    for (int x = 0; x < coarse.columns; ++x) coarse.at(x, y) = grid.block_mean(2 * x, 2 * y);
  }
  interpolate_voids(coarse);

  for (const int index : voids) {
    const int x = index % grid.columns, y = index / grid.columns;
    grid.values[index] = coarse.interpolated((x - 0.5F) / 2, (y - 0.5F) / 2);
  }
  for (int pass = 0; pass < relaxations; ++pass) {
    for (const int index : voids) {
      const int x = index % grid.columns, y = index / grid.columns;
      grid.values[index] =
          (grid.at(x - 1, y) + grid.at(x + 1, y) + grid.at(x, y - 1) + grid.at(x, y + 1)) / 4;
    }
  }
}

/// Flood-fills the voids from the grid's edges.
std::vector<bool> voids_reaching_edge(const HeightSamples& grid) {
  std::vector<bool> reached(grid.values.size());
  std::queue<int> open;
  const auto visit = [&](int x, int y) {
    const auto index = static_cast<int>(&grid.at(x, y) - grid.values.data());
    if (reached[index] || !std::isnan(grid.values[index])) return;
    reached[index] = true;
    open.push(index);
  };
  for (int x = 0; x < grid.columns; ++x) {
    visit(x, 0);
    visit(x, grid.rows - 1);
  }
  for (int y = 0; y < grid.rows; ++y) {
    visit(0, y);
    visit(grid.columns - 1, y);
  }
  for (; !open.empty(); open.pop()) {
    const int x = open.front() % grid.columns, y = open.front() / grid.columns;
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  return reached;
}

}  // namespace

void fill_voids(ElevationRaster& raster, EdgeVoids edge_voids) {
  const HeightSamples grid{raster.heights_m, raster.columns, raster.rows};
  const std::vector<bool> kept =
      edge_voids == EdgeVoids::keep ? voids_reaching_edge(grid) : std::vector<bool>();
  interpolate_voids(grid);
  for (std::size_t index = 0; index < kept.size(); ++index) {
    if (kept[index]) grid.values[index] = std::numeric_limits<float>::quiet_NaN();
  }
}

}  // namespace hairpin::formats
