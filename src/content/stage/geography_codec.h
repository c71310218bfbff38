#pragma once

#include "content/stage/geography.h"
#include "core/io/bit_stream.h"

// The packed form of real land, which stage files and replays share.
namespace hairpin::content {

void write_geography(BitWriter& writer, const Geography& geography);

/// Throws an Error for anything out of range, so that the stage builder can trust the result.
[[nodiscard]] Geography read_geography(BitReader& reader);

}  // namespace hairpin::content
