#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "sources/recorded/trace.h"

namespace hairpin {

inline constexpr int shortest_road_m = 100;

/// The tracks of a route file, and the choice among them.
struct TrackList {
  struct Entry {
    std::string name;
    Trace trace;

    [[nodiscard]] bool is_drivable() const { return trace.length_m >= shortest_road_m; }
  };

  /// Throws an Error that names the file.
  TrackList(std::string_view bytes, const std::string& file_name);

  /// The first of the longest.
  [[nodiscard]] std::size_t longest() const;
  /// By its number from 1, its name, or a part of its name that no other has. Throws a UsageError,
  /// which lists them, if that is not one track.
  [[nodiscard]] std::size_t find(std::string_view wanted) const;
  /// Such as `1 "Col de Turini" (15.4 km), 2 (0.8 km)`.
  [[nodiscard]] std::string summary() const;

  std::string file_name;
  std::vector<Entry> tracks;         ///< At least one.
  std::vector<std::string> notices;  ///< About the file as a whole.
};

}  // namespace hairpin
