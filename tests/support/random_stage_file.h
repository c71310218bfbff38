#pragma once

#include "core/math/random.h"

namespace hairpin {

/// Returns a stage file of random pace notes, chosen with no regard for where the road goes.
inline std::string random_stage_file(std::uint64_t seed) {
  Random random(seed);
  const auto any = [&](const std::vector<std::string>& words) { return random.pick(words); };
  std::string notes;
  for (int calls = 0; calls < 6 + static_cast<int>(seed % 25); ++calls) {
    notes += any({"", "", "30, ", "50, ", "100, ", "200, ", "into "});
    notes += any({"one", "two", "three", "four", "five", "six", "hairpin", "square"});
    notes += any({" left", " right"});
    notes += any({"", "", "", " long", " very long", " tightens", " opens"});
    notes += any({"", "", "", "", " dont cut", " cut", " ditch outside", " post inside"});
    notes +=
        any({", ", ", ", ", ", ", ", ", jump, ", ", crest, ", ", over bridge, ", ", onto tarmac, ",
             ", onto gravel, ", ", narrows, ", ", ice, ", ", 100, chicane, ", ", 60, gate, ",
             ", 80, tunnel, ", ", 50, logs left, ", ", onto lane, ", ", onto main road, "});
  }
  const std::string country =
      any({"finland", "greece", "france", "sweden", "australia", "kenya", "italy", "uk"});
  const std::string width = any({"", "", "width = 5\n", "width = 9\n"});
  return fmt::format("name = \"Any\"\ncountry = \"{}\"\nnotes = \"{}100\"\n{}{}", country, notes,
                     width, any({"", "", "slope = 8\n", "slope = -10\n"}));
}

}  // namespace hairpin
