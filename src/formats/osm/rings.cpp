#include "formats/osm/rings.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <utility>

namespace hairpin::formats {
namespace {

double degrees_apart(GeoPoint a, GeoPoint b) {
  return std::hypot(a.latitude_deg - b.latitude_deg,
                    (a.longitude_deg - b.longitude_deg) * std::cos(glm::radians(a.latitude_deg)));
}

double length_in_degrees(const GeoLine& line) {
  double length = 0;
  for (std::size_t index = 1; index < line.size(); ++index)
    length += degrees_apart(line[index - 1], line[index]);
  return length;
}

/// Joins the lines that share an end, into chains that are closed or cannot be made longer.
std::vector<GeoLine> chain_lines(std::vector<GeoLine> lines) {
  const auto key = [](GeoPoint point) {
    return std::pair(point.latitude_deg, point.longitude_deg);
  };
  std::multimap<std::pair<double, double>, GeoLine*> ends;
  for (GeoLine& line : lines) {
    if (line.front() == line.back()) continue;
    ends.emplace(key(line.front()), &line);
    ends.emplace(key(line.back()), &line);
  }
  // A line that has been used is left empty.
  const auto extend = [&](GeoLine& chain) {
    while (chain.front() != chain.back()) {
      const auto end = ends.find(key(chain.back()));
      if (end == ends.end()) return;
      GeoLine next = std::exchange(*end->second, {});
      ends.erase(end);
      if (next.empty()) continue;
      if (next.front() != chain.back()) std::ranges::reverse(next);
      chain.insert(chain.end(), next.begin() + 1, next.end());
    }
  };
  std::vector<GeoLine> chains;
  for (GeoLine& line : lines) {
    if (line.empty()) continue;
    GeoLine& chain = chains.emplace_back(std::exchange(line, {}));
    extend(chain);
    if (chain.front() == chain.back()) continue;
    std::ranges::reverse(chain);
    extend(chain);
  }
  return chains;
}

/// Takes the last of the open chains, and bridges to the nearest end until that is its own start.
/// Returns an empty line if the bridges are too long.
GeoLine bridge_chains(std::vector<GeoLine>& chains) {
  // A semicircle's chord is 0.64 of its arc.
  constexpr double max_missing = 0.7;
  GeoLine ring = std::move(chains.back());
  chains.pop_back();
  double missing = 0;
  while (true) {
    double gap = degrees_apart(ring.back(), ring.front());
    auto nearest = chains.end();
    bool is_reversed = false;
    for (auto chain = chains.begin(); chain != chains.end(); ++chain) {
      const double to_front = degrees_apart(ring.back(), chain->front());
      const double to_back = degrees_apart(ring.back(), chain->back());
      if (std::min(to_front, to_back) >= gap) continue;
      gap = std::min(to_front, to_back);
      nearest = chain;
      is_reversed = to_back < to_front;
    }
    missing += gap;
    if (nearest == chains.end()) break;
    if (is_reversed) std::ranges::reverse(*nearest);
    ring.insert(ring.end(), nearest->begin(), nearest->end());
    chains.erase(nearest);
  }
  ring.push_back(ring.front());
  return missing > max_missing * (length_in_degrees(ring) - missing) ? GeoLine() : ring;
}

}  // namespace

std::vector<GeoLine> join_rings(std::vector<GeoLine> lines) {
  // Bridging takes quadratic time.
  constexpr std::size_t max_open_chains = 64;
  std::vector<GeoLine> rings, open;
  for (GeoLine& chain : chain_lines(std::move(lines)))
    (chain.front() == chain.back() ? rings : open).push_back(std::move(chain));
  while (!open.empty() && open.size() <= max_open_chains) rings.push_back(bridge_chains(open));
  std::erase_if(rings, [](const GeoLine& ring) { return ring.size() < 4; });
  return rings;
}

}  // namespace hairpin::formats
