#include "game/trial/time_comparison.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/math/floats.h"

namespace hairpin::game {
namespace {

constexpr float braking_zone_m = 50, shortest_sector_m = 25;

bool begins_a_sector(const content::PaceNote& note) {
  using Feature = content::PaceNote::Feature;
  return note.side != content::Side::none || note.has(Feature::chicane) ||
         note.has(Feature::jump) || note.has(Feature::water);
}

std::string sector_call(content::PaceNote note, bool mirrored) {
  note.lead = {};
  return content::text_of(mirrored ? content::mirrored(note) : note);
}

/// Returns only what begins the sector: the bend, or else the chicane, the jump or the water.
content::PaceNote bare_corner(const content::PaceNote& note) {
  content::PaceNote bare;
  if (note.side == content::Side::none) {
    bare.feature = note.feature;
    if (!begins_a_sector(bare)) bare.feature = note.second_feature;
    return bare;
  }
  bare.side = note.side;
  bare.grade = note.grade;
  bare.flat = note.flat;
  bare.square = note.square;
  bare.junction = note.junction;
  if (note.grade == content::PaceNote::Grade::none) bare.layout = note.layout;
  return bare;
}

/// Returns sectors that have only their beginnings and their calls.
std::vector<Sector> sector_starts(const content::Route& route, int laps, bool mirrored) {
  const float lap_m = to_float(route.length_m);
  const bool has_corners = std::ranges::any_of(route.notes, begins_a_sector);
  std::vector<Sector> sectors(1);
  const auto add = [&](const Sector& sector) {
    if (sector.from_m > lap_m * laps - shortest_sector_m) return;
    if (sector.from_m >= sectors.back().from_m + shortest_sector_m) {
      sectors.push_back(sector);
    } else if (sectors.back().call.empty()) {
      sectors.back().call = sector.call;
      sectors.back().corner = sector.corner;
      sectors.back().corner_m = sector.corner_m;
    }
  };
  // The getaway is a sector of its own, so that a late start is not blamed on the first corner.
  float last_exit_m = shortest_sector_m;
  for (int lap = 0; lap < laps; ++lap) {
    for (const content::PaceNote& note : route.notes) {
      const float at_m = to_float(note.at_m) + lap_m * lap;
      if (!begins_a_sector(note) || at_m < 0 || at_m >= lap_m * laps) continue;
      add({.from_m = std::floor(std::min(std::max(at_m - braking_zone_m, last_exit_m), at_m)),
           .corner_m = at_m,
           .call = sector_call(note, mirrored),
           .corner = sector_call(bare_corner(note), mirrored)});
      last_exit_m = at_m + to_float(note.length_m);
    }
    if (has_corners) continue;
    for (const Fixed split_m : route.splits_m) {
      const float at_m = to_float(split_m) + lap_m * lap;
      add({.from_m = at_m, .corner_m = at_m});
    }
  }
  return sectors;
}

}  // namespace

TimeComparison::TimeComparison(const content::Route& route, int laps, RunTrace own_run,
                               RunTrace other_run, bool mirrored)
    : own(std::move(own_run)),
      other(std::move(other_run)),
      sectors(sector_starts(route, laps, mirrored)) {
  for (std::size_t index = 0; index < sectors.size(); ++index) {
    Sector& sector = sectors[index];
    sector.number = static_cast<int>(index) + (sectors.front().call.empty() ? 0 : 1);
    sector.to_m = index + 1 < sectors.size() ? sectors[index + 1].from_m : own.length_m();
    sector.gap_cs = gap_cs_at(sector.to_m) - gap_cs_at(sector.from_m);
  }
}

std::vector<std::size_t> TimeComparison::by_loss() const {
  std::vector<std::size_t> order(sectors.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [this](std::size_t index) { return sectors[index].gap_cs; });
  return order;
}

std::size_t TimeComparison::sector_at(float at_m) const {
  const auto after = std::ranges::upper_bound(sectors, at_m, {}, &Sector::from_m);
  return std::max<std::ptrdiff_t>(after - sectors.begin() - 1, 0);
}

}  // namespace hairpin::game
