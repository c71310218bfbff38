#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "content/stage/pace_note.h"

namespace hairpin::editor {

/// One page of the calls that the editor offers.
struct PaletteGroup {
  struct Entry {
    std::string words;
    std::optional<content::PaceNote> sign;
    int straight_m = 0;
  };

  const char* name;
  const char* help;
  std::vector<Entry> entries;
};

[[nodiscard]] std::span<const PaletteGroup> call_palette();

}  // namespace hairpin::editor
