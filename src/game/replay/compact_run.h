#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "content/content_provider.h"
#include "game/replay/replay.h"

// A run as only its set-up and its controls, which is short enough for a chat message. Whoever
// receives it simulates it again, so they need the same stage, car and rules.

namespace hairpin::game {

/// Returns an empty text unless the replay is of one built-in car that finished within 15 minutes,
/// under the current rules and with no rewind.
[[nodiscard]] std::string encode_compact_run(const Replay& replay);

/// Returns the whole replay. Throws an Error if the bytes are invalid, or give another run here.
[[nodiscard]] Replay decode_compact_run(std::string_view bytes,
                                        const std::shared_ptr<const content::Stage>& stage,
                                        const content::ContentProvider& provider);

}  // namespace hairpin::game
