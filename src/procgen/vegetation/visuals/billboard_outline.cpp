#include "procgen/vegetation/visuals/billboard_outline.h"

#include <algorithm>
#include <cassert>
#include <cstddef>

namespace hairpin::procgen::plants {
namespace {

/// Returns the opaque extent of the image on evenly spaced lines. Each includes the texel rows on
/// both sides of it.
BillboardOutline opaque_spans(const gfx::Image& image) {
  constexpr int bands = 24;
  BillboardOutline spans;
  for (int line = 0; line <= bands; ++line)
    spans.push_back({static_cast<float>(line) / bands, 1, 0});
  for (int y = 0; y < image.height; ++y) {
    int left = 0;
    int right = image.width;
    while (left < right && image.at(left, y).a < 128) ++left;
    while (left < right && image.at(right - 1, y).a < 128) --right;
    if (left == right) continue;
    const int band = y * bands / image.height;
    for (OutlineRow* span : {&spans[band], &spans[band + 1]}) {
      span->left = std::min(span->left, static_cast<float>(left) / image.width);
      span->right = std::max(span->right, static_cast<float>(right) / image.width);
    }
  }
  std::erase_if(spans, [](const OutlineRow& span) { return span.left > span.right; });
  return spans;
}

/// Moves the ends of an edge until its point at `fraction` is at least `goal`, but neither past
/// `limit`.
void push_edge(float& from, float& to, float fraction, float goal, float limit) {
  const auto shortfall = [&] { return std::max(goal - (from + (to - from) * fraction), 0.0F); };
  const float push = shortfall() / (fraction * fraction + (1 - fraction) * (1 - fraction));
  from = std::min(from + push * (1 - fraction), limit);
  to = std::min(to + push * fraction, limit);
  from = std::min(from + shortfall() / (1 - fraction), limit);
  to = std::min(to + shortfall() / fraction, limit);
}

/// Returns the outline whose rows lie on the `chosen` spans, widened to enclose the spans between.
BillboardOutline outline_through(const BillboardOutline& spans,
                                 const std::vector<std::size_t>& chosen) {
  BillboardOutline outline;
  // Left ends are negated for now, so that both sides are pushed in the same direction.
  for (const std::size_t index : chosen) {
    outline.push_back({spans[index].v, -spans[index].left, spans[index].right});
  }
  for (std::size_t row = 0; row + 1 < outline.size(); ++row) {
    OutlineRow& above = outline[row];
    OutlineRow& below = outline[row + 1];
    for (std::size_t index = chosen[row] + 1; index < chosen[row + 1]; ++index) {
      const float fraction = (spans[index].v - above.v) / (below.v - above.v);
      push_edge(above.left, below.left, fraction, -spans[index].left, 0);
      push_edge(above.right, below.right, fraction, spans[index].right, 1);
    }
  }
  for (OutlineRow& row : outline) row.left = -row.left;
  return outline;
}

float area_of(const BillboardOutline& outline) {
  float area = 0;
  for (std::size_t row = 1; row < outline.size(); ++row) {
    const OutlineRow& above = outline[row - 1];
    const OutlineRow& below = outline[row];
    area += (below.v - above.v) * (above.right - above.left + below.right - below.left) / 2;
  }
  return area;
}

}  // namespace

BillboardOutline fit_outline(const gfx::Image& image, int row_count) {
  const BillboardOutline spans = opaque_spans(image);
  assert(row_count >= 2 && spans.size() >= static_cast<std::size_t>(row_count));
  std::vector<std::size_t> chosen(row_count);
  for (int row = 0; row < row_count; ++row)
    chosen[row] = row * (spans.size() - 1) / (row_count - 1);

  // Coordinate descent: each inner row in turn moves to its best place between its neighbours.
  constexpr int rounds = 3;
  for (int move = 0; move < rounds * (row_count - 2); ++move) {
    const int row = 1 + move % (row_count - 2);
    std::vector<std::size_t> trial = chosen;
    for (trial[row] = chosen[row - 1] + 1; trial[row] < chosen[row + 1]; ++trial[row]) {
      if (area_of(outline_through(spans, trial)) < area_of(outline_through(spans, chosen)))
        chosen = trial;
    }
  }
  return outline_through(spans, chosen);
}

}  // namespace hairpin::procgen::plants
