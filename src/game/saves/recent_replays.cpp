#include "game/saves/recent_replays.h"

#include <fmt/format.h>

namespace hairpin {

RecentReplays RecentReplays::read(const Table& table, const Tell& /*complain*/) {
  RecentReplays recent;
  for (const Table& entry : table.items_of("replay"))
    recent.files.push_back({entry["name"].text(), entry["hash"].hash()});
  return recent;
}

std::string RecentReplays::text() const {
  std::string text;
  for (const File& file : files)
    text += fmt::format("\n[[replay]]\nname = {}\nhash = \"{:016x}\"\n", Table::quoted(file.name),
                        file.hash);
  return text;
}

}  // namespace hairpin
