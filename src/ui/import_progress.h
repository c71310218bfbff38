#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace hairpin::ui {

/// What an import of a real road is doing.
struct ImportProgress {
  enum class Step : std::uint8_t { reading, elevation, map, waiting, building };

  Step step = Step::reading;
  std::string host;  ///< The service that is being used or waited for.
  /// It counts tiles for the elevation, bytes for the map, and seconds for a wait.
  std::size_t done = 0;
  std::size_t total = 0;  ///< It is 0 if it is unknown.

  bool operator==(const ImportProgress&) const = default;
};

}  // namespace hairpin::ui
