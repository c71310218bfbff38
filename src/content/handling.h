#pragma once

#include <array>
#include <cstdint>

#include "content/time_step.h"
#include "core/names.h"

namespace hairpin::content {

/// The handling models, in the order of `HandlingSpec`'s alternatives. A race has one.
enum class Handling : std::uint8_t { classic, simulation };

constexpr auto enum_names(Handling /*tag*/) { return std::array{"classic", "simulation"}; }

/// Returns a model's step. It takes controls once a step.
[[nodiscard]] constexpr TimeStep time_step_of(Handling handling) {
  return {handling == Handling::classic ? 4 : 1};
}

}  // namespace hairpin::content
