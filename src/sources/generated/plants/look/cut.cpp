#include "sources/generated/plants/look/cut.h"

#include <algorithm>
#include <cassert>
#include <cstddef>

namespace hairpin::botany {
namespace {

/// The painted width of the image on evenly spaced lines, each answering for the rows either side.
Cut painted_spans(const Image& image) {
  constexpr int bands = 24;
  Cut spans;
  for (int line = 0; line <= bands; ++line)
    spans.push_back({static_cast<float>(line) / bands, 1, 0});
  for (int y = 0; y < image.height; ++y) {
    int left = 0;
    int right = image.width;
    while (left < right && image.at(left, y).a < 128) ++left;
    while (left < right && image.at(right - 1, y).a < 128) --right;
    if (left == right) continue;
    const int band = y * bands / image.height;
    for (Rung* span : {&spans[band], &spans[band + 1]}) {
      span->left = std::min(span->left, static_cast<float>(left) / image.width);
      span->right = std::max(span->right, static_cast<float>(right) / image.width);
    }
  }
  std::erase_if(spans, [](const Rung& span) { return span.left > span.right; });
  return spans;
}

/// Moves the ends of an edge until its point at `share` is at least `goal`, but neither past
/// `limit`.
void push_edge(float& from, float& to, float share, float goal, float limit) {
  const auto shortfall = [&] { return std::max(goal - (from + (to - from) * share), 0.0F); };
  const float push = shortfall() / (share * share + (1 - share) * (1 - share));
  from = std::min(from + push * (1 - share), limit);
  to = std::min(to + push * share, limit);
  from = std::min(from + shortfall() / (1 - share), limit);
  to = std::min(to + shortfall() / share, limit);
}

/// The cut whose rungs lie on the `chosen` spans, widened to hold those between them.
Cut cut_through(const Cut& spans, const std::vector<std::size_t>& chosen) {
  Cut cut;
  // Left ends are negated meanwhile, so that both sides are pushed the same way.
  for (const std::size_t index : chosen) {
    cut.push_back({spans[index].v, -spans[index].left, spans[index].right});
  }
  for (std::size_t rung = 0; rung + 1 < cut.size(); ++rung) {
    Rung& above = cut[rung];
    Rung& below = cut[rung + 1];
    for (std::size_t index = chosen[rung] + 1; index < chosen[rung + 1]; ++index) {
      const float share = (spans[index].v - above.v) / (below.v - above.v);
      push_edge(above.left, below.left, share, -spans[index].left, 0);
      push_edge(above.right, below.right, share, spans[index].right, 1);
    }
  }
  for (Rung& rung : cut) rung.left = -rung.left;
  return cut;
}

float area_of(const Cut& cut) {
  float area = 0;
  for (std::size_t rung = 1; rung < cut.size(); ++rung) {
    const Rung& above = cut[rung - 1];
    const Rung& below = cut[rung];
    area += (below.v - above.v) * (above.right - above.left + below.right - below.left) / 2;
  }
  return area;
}

}  // namespace

Cut cut_round(const Image& image, int rungs) {
  const Cut spans = painted_spans(image);
  assert(rungs >= 2 && spans.size() >= static_cast<std::size_t>(rungs));
  std::vector<std::size_t> chosen(rungs);
  for (int rung = 0; rung < rungs; ++rung) chosen[rung] = rung * (spans.size() - 1) / (rungs - 1);

  // Slide each inner rung in turn to its best place between its neighbours.
  constexpr int rounds = 3;
  for (int move = 0; move < rounds * (rungs - 2); ++move) {
    const int rung = 1 + move % (rungs - 2);
    std::vector<std::size_t> trial = chosen;
    for (trial[rung] = chosen[rung - 1] + 1; trial[rung] < chosen[rung + 1]; ++trial[rung]) {
      if (area_of(cut_through(spans, trial)) < area_of(cut_through(spans, chosen))) chosen = trial;
    }
  }
  return cut_through(spans, chosen);
}

}  // namespace hairpin::botany
