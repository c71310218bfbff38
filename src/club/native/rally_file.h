#pragma once

#include <string>
#include <string_view>

#include "club/documents.h"
#include "core/io/storage.h"
#include "game/content_index.h"

namespace hairpin::club {

/// Reads the organiser's file `name` of the club's folder, which docs/manual/club-server.md
/// describes. The event has no id. A mistake throws an Error with the file and the line.
[[nodiscard]] Event read_rally_file(std::string_view text, const std::string& name,
                                    const Storage& folder, game::ContentIndex& content_index);

/// Returns what the provider loads an event's stage by. A stage file is in the club's `stages`.
[[nodiscard]] std::string source_of_stage(const std::string& stage_id, const Storage& folder,
                                          const game::ContentIndex& content_index);

}  // namespace hairpin::club
