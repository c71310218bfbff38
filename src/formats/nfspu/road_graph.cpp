#include "formats/nfspu/road_graph.h"

#include <algorithm>
#include <ranges>

namespace hairpin::formats::nfspu {
namespace {

bool slices_meet(const Slice& a, const Slice& b) {
  return distance(flat(a.middle), flat(b.middle)) <= 16_fx;
}

/// Splits every other run that `end` meets, unless they meet near that run's own ends.
void cut_runs_at(std::size_t end, std::span<const Slice> slices,
                 std::vector<RoadGraph::Run>& runs) {
  constexpr std::size_t margin_slices = 5;
  for (std::size_t index = 0, count = runs.size(); index < count; ++index) {
    RoadGraph::Run rest = runs[index];
    if (rest.holds(end)) continue;
    const std::size_t cut =
        nearest_slice(slices, flat(slices[end].middle), rest.first.slice, rest.last.slice);
    if (!slices_meet(slices[end], slices[cut]) ||
        std::min(cut - rest.first.slice, rest.last.slice - cut) <= margin_slices)
      continue;
    runs[index].last.slice = cut;
    rest.first.slice = cut + 1;
    runs.push_back(rest);
  }
}

}  // namespace

std::size_t nearest_slice(std::span<const Slice> slices, Vec2 point, std::size_t first,
                          std::size_t last) {
  std::pair nearest{std::numeric_limits<std::int64_t>::max(), first};
  for (std::size_t index = first; index <= last; ++index) {
    const Vec2 offset = flat(slices[index].middle) - point;
    nearest = std::min(nearest, {wide_dot(offset, offset), index});
  }
  return nearest.second;
}

RoadGraph::RoadGraph(std::span<const Slice> slices, std::span<const std::size_t> run_sizes) {
  std::size_t next = 0;
  for (const std::size_t size : run_sizes) {
    if (size > 0) runs.push_back({{next}, {next + size - 1}, next == 0});
    next += size;
  }
  for (const Run& whole : std::vector(runs)) {
    cut_runs_at(whole.first.slice, slices, runs);
    cut_runs_at(whole.last.slice, slices, runs);
  }

  std::vector<End*> free_ends;
  for (Run& run : runs) free_ends.insert(free_ends.end(), {&run.first, &run.last});
  for (; !free_ends.empty(); ++junctions) {
    const Slice& opener = slices[free_ends.front()->slice];
    std::size_t taken = 0;
    std::erase_if(free_ends, [&](End* end) {
      if (taken == JunctionOdds().size() || !slices_meet(opener, slices[end->slice])) return false;
      *end = {end->slice, junctions, taken++};
      return true;
    });
  }
}

}  // namespace hairpin::formats::nfspu
