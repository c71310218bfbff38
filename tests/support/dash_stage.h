#pragma once

#include "core/io/memory_storage.h"

namespace hairpin {

/// Returns a user's folder with the stage `my:dash.toml`, which full throttle alone finishes.
[[nodiscard]] inline MemoryStorage storage_with_dash() {
  MemoryStorage storage;
  storage.write("stages/dash.toml",
                "name = \"Dash\"\ncountry = \"finland\"\nwidth = 12\nnotes = \"100\"\n");
  return storage;
}

}  // namespace hairpin
