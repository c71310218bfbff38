#pragma once

#include <string>
#include <string_view>

#include "core/io/bit_stream.h"
#include "game/replay/replay.h"

// docs/modding/formats.md describes the bytes.

namespace hairpin::game {

inline constexpr std::string_view replay_extension = ".hairpin";

[[nodiscard]] std::string encode_replay(const Replay& replay);

/// Throws an Error that names the file, unless it is a complete replay that this version can read.
[[nodiscard]] Replay decode_replay(std::string_view bytes, const std::string& file_name);

/// Decodes only the setup and the results, which is quick. The runs hold no steps.
[[nodiscard]] Replay decode_replay_summary(std::string_view bytes, const std::string& file_name);

// These transfer the summary and the road, which is enough to start a race with cars that every
// player has.
void write_replay_head(BitWriter& writer, const Replay& replay);
[[nodiscard]] Replay read_replay_head(BitReader& reader);

void write_damage(BitWriter& writer, const content::Damage& damage);
[[nodiscard]] content::Damage read_damage(BitReader& reader);

}  // namespace hairpin::game
