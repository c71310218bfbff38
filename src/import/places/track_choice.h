#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "import/places/trace.h"

namespace hairpin::importer {

inline constexpr int min_road_m = 100;

/// The tracks of a route file, with ways to select one.
struct TrackList {
  struct Entry {
    std::string name;
    Trace trace;

    [[nodiscard]] bool is_drivable() const { return trace.length_m >= min_road_m; }
  };

  /// Throws an Error that names the file.
  TrackList(std::string_view bytes, const std::string& file_name);

  /// Returns the index of the longest track, or of the first in a tie.
  [[nodiscard]] std::size_t longest() const;
  /// Finds a track by its number from 1, its name, or a unique part of its name. Throws a
  /// UsageError that lists the tracks unless exactly one matches.
  [[nodiscard]] std::size_t find(std::string_view wanted) const;
  /// Returns a list such as `1 "Col de Turini" (15.4 km), 2 (0.8 km)`.
  [[nodiscard]] std::string summary() const;

  std::string file_name;
  std::vector<Entry> tracks;         ///< There is at least one.
  std::vector<std::string> notices;  ///< They concern the whole file.
};

}  // namespace hairpin::importer
