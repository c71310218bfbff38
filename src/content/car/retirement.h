#pragma once

#include <array>
#include <cstdint>

#include "core/names.h"

namespace hairpin::content {

/// Why a car cannot go on.
enum class Retirement : std::uint8_t { none, engine, suspension, gearbox, crash, given_up };

constexpr auto enum_names(Retirement /*tag*/) {
  return std::array{"none", "engine", "suspension", "gearbox", "crash", "given-up"};
}

}  // namespace hairpin::content
