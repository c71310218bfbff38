#include "core/math/tiling_noise.h"

#include <algorithm>
#include <cmath>

namespace hairpin {
namespace {

constexpr float finer_octave_weight = 0.55F;

/// Division is slow, and only the cells at the edges need it.
int wrapped_cell(int index, int count) {
  return index >= 0 && index < count ? index : (index % count + count) % count;
}

/// Like `hash_noise`, with less mixing: it is called dozens of times for each texel.
float cell_random(std::uint64_t seed, std::uint32_t x, std::uint32_t y) {
  std::uint32_t bits =
      (static_cast<std::uint32_t>(seed) * 0xC2B2AE3DU + x * 0x9E3779B1U) ^ (y * 0x85EBCA77U);
  bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
  bits = (bits ^ bits >> 13) * 0x297A2D39U;
  return static_cast<float>(static_cast<int>(bits >> 8)) * 0x1p-24F;
}

/// Derives two more random fractions from the lower digits of one.
glm::vec2 scattered(float random_value) {
  const glm::vec2 spread = random_value * glm::vec2(61, 977);
  return spread - glm::vec2(glm::ivec2(spread));
}

/// A position along one axis of a tiling grid.
struct GridPosition {
  GridPosition(float fraction, int cells) {
    const float place = fraction * cells;
    const int whole = static_cast<int>(place) - (place < 0 ? 1 : 0);
    cell = wrapped_cell(whole, cells);
    within = place - whole;
  }
  [[nodiscard]] float eased() const { return within * within * (3 - 2 * within); }

  int cell;
  float within;
};

/// Returns one octave's grid rows, each interpolated to the width of the image.
std::vector<float> interpolated_rows(std::uint64_t seed, glm::ivec2 cells, int width) {
  std::vector<GridPosition> places;
  places.reserve(width);
  for (int x = 0; x < width; ++x) places.emplace_back((x + 0.5F) / width, cells.x);
  std::vector<float> rows(static_cast<std::size_t>(width) * cells.y), values(cells.x + 1);
  for (int row = 0; row < cells.y; ++row) {
    for (int cell = 0; cell < cells.x; ++cell) values[cell] = cell_random(seed, cell, row);
    values.back() = values.front();
    for (int x = 0; x < width; ++x)
      rows[row * width + x] =
          glm::mix(values[places[x].cell], values[places[x].cell + 1], places[x].eased());
  }
  return rows;
}

}  // namespace

float tiling_noise(std::uint64_t seed, glm::vec2 uv, glm::ivec2 cells, int octaves) {
  float sum = 0;
  float total = 0;
  for (float weight = 1; octaves > 0; --octaves, weight *= finer_octave_weight, cells *= 2) {
    const GridPosition x(uv.x, cells.x);
    const GridPosition y(uv.y, cells.y);
    const int next_x = wrapped_cell(x.cell + 1, cells.x);
    const auto along_row = [&](int row) {
      return glm::mix(cell_random(seed + octaves, x.cell, row),
                      cell_random(seed + octaves, next_x, row), x.eased());
    };
    sum += weight *
           glm::mix(along_row(y.cell), along_row(wrapped_cell(y.cell + 1, cells.y)), y.eased());
    total += weight;
  }
  return sum / total * 2 - 1;
}

NoiseSheet::NoiseSheet(glm::ivec2 texels, std::uint64_t seed, glm::ivec2 cells, int octaves)
    : texels_(texels), values_(static_cast<std::size_t>(texels.x) * texels.y) {
  const float total =
      (1 - std::pow(finer_octave_weight, static_cast<float>(octaves))) / (1 - finer_octave_weight);
  for (float weight = max_stored / total; octaves > 0;
       --octaves, weight *= finer_octave_weight, cells *= 2) {
    const std::vector<float> rows = interpolated_rows(seed + octaves, cells, texels.x);
    for (int y = 0; y < texels.y; ++y) {
      const GridPosition place((y + 0.5F) / texels.y, cells.y);
      const float* upper = &rows[place.cell * texels.x];
      const float* lower = &rows[wrapped_cell(place.cell + 1, cells.y) * texels.x];
      std::int16_t* sums = &values_[y * texels.x];
      for (int x = 0; x < texels.x; ++x)
        sums[x] = static_cast<std::int16_t>(
            sums[x] + weight * (2 * glm::mix(upper[x], lower[x], place.eased()) - 1));
    }
  }
}

WorleyCell worley_cell(std::uint64_t seed, glm::vec2 uv, glm::ivec2 cells) {
  const GridPosition x(uv.x, cells.x);
  const GridPosition y(uv.y, cells.y);
  WorleyCell cell;
  float nearest = 9;
  float second = 9;
  for (int neighbour = 0; neighbour < 9; ++neighbour) {
    const glm::ivec2 step(neighbour % 3 - 1, neighbour / 3 - 1);
    const float random_value = cell_random(seed, wrapped_cell(x.cell + step.x, cells.x),
                                           wrapped_cell(y.cell + step.y, cells.y));
    const glm::vec2 offset =
        glm::vec2(x.within, y.within) - glm::vec2(step) - scattered(random_value);
    const float away = glm::dot(offset, offset);
    second = std::min(second, std::max(nearest, away));
    if (away < nearest) cell = {.offset = offset, .random_value = random_value};
    nearest = std::min(nearest, away);
  }
  cell.gap = std::sqrt(second) - std::sqrt(nearest);
  return cell;
}

std::optional<WorleyCell> sparse_worley_cell(std::uint64_t seed, glm::vec2 uv, glm::ivec2 cells,
                                             float cover) {
  // Each point is jittered so little from a grid corner that only a cell's four corners matter.
  constexpr float jitter = 0.7F;
  const GridPosition x(uv.x, cells.x);
  const GridPosition y(uv.y, cells.y);
  std::optional<WorleyCell> cell;
  for (int corner = 0; corner < 4; ++corner) {
    const glm::ivec2 step(corner % 2, corner / 2);
    const float random_value = cell_random(seed, wrapped_cell(x.cell + step.x, cells.x),
                                           wrapped_cell(y.cell + step.y, cells.y));
    if (random_value > cover) continue;
    const glm::vec2 offset =
        glm::vec2(x.within, y.within) - glm::vec2(step) - (scattered(random_value) - 0.5F) * jitter;
    if (!cell || glm::dot(offset, offset) < glm::dot(cell->offset, cell->offset))
      cell = WorleyCell{.offset = offset, .random_value = random_value};
  }
  return cell;
}

}  // namespace hairpin
