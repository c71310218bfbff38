#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/save/stored_file.h"

namespace hairpin::game {

/// Lists the files that the game itself wrote to replays/recent. No others are pruned.
struct RecentReplays {
  static constexpr FileFormat format{"recent-replays.toml", 1};

  struct File {
    std::string name;
    std::uint64_t hash = 0;  ///< It shows whether the user has replaced the file.
  };
  std::vector<File> files;  ///< The oldest is first.

  [[nodiscard]] static RecentReplays read(const TomlValue& table, const LogSink& warn);
  [[nodiscard]] std::string text() const;
};

}  // namespace hairpin::game
