#pragma once

#include "core/names.h"

namespace hairpin {

enum class OnlineMode : std::uint8_t {
  stage,
  rally,       ///< Several stages by the sum of their times, with service between them.
  time_trial,  ///< Without damage.
  arcade,      ///< Laps of a circuit, and the only one in which cars touch.
};
template <>
inline constexpr auto names_of<OnlineMode> = std::array{"stage", "rally", "time-trial", "arcade"};

}  // namespace hairpin
