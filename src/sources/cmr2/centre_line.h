#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "content/ground.h"
#include "content/route.h"
#include "formats/cmr2/archive.h"

namespace hairpin::cmr2 {

enum class Layout : std::uint8_t { rally, super_special, circuit };

/// A stage's route, with its splits, starts and notes. The files hold no heights or widths, so
/// those come from the ground.
[[nodiscard]] Route import_route(const Archive& archive, const std::string& stem,
                                 const Ground& ground, Layout layout);

/// One word of a .cod member. None if it is blank.
[[nodiscard]] std::optional<PaceNote> decode_note(std::uint32_t word);

}  // namespace hairpin::cmr2
