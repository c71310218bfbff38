#pragma once

#include <cstdlib>

namespace hairpin {

/// Returns the program to test. $HAIRPIN_PROGRAM can name another build, or a script that runs one.
[[nodiscard]] inline const char* program_under_test() {
  const char* other = std::getenv("HAIRPIN_PROGRAM");
  return other == nullptr ? HAIRPIN_PROGRAM : other;
}

}  // namespace hairpin
