#include "game/save/recent_replays.h"

#include "core/io/toml_transfer.h"

namespace hairpin::game {
namespace {

void transfer_recent_replay(const TomlTransfer& io, RecentReplays::File& file) {
  io["name"].text(file.name);
  io["hash"].hash(file.hash);
}

void transfer_recent_replays(const TomlTransfer& io, RecentReplays& recent) {
  io.optional_tables("replay", recent.files, transfer_recent_replay);
}

}  // namespace

RecentReplays RecentReplays::read(const TomlValue& table, const LogSink& /*warn*/) {
  return from_toml(table, transfer_recent_replays);
}

std::string RecentReplays::text() const { return to_toml(*this, transfer_recent_replays); }

}  // namespace hairpin::game
