#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "content/stage/ground.h"
#include "content/stage/route.h"
#include "formats/cmr2/archive.h"

namespace hairpin::importer::cmr2 {

enum class Layout : std::uint8_t { rally, super_special, circuit };

/// Imports a stage's route, with its splits, starts and pace notes. The files hold no heights or
/// widths, so those are measured from the ground.
[[nodiscard]] content::Route import_route(const formats::cmr2::Archive& archive,
                                          const std::string& stem, const content::Ground& ground,
                                          Layout layout);

/// Decodes one 32-bit word of a .cod member. Returns nothing for a blank note.
[[nodiscard]] std::optional<content::PaceNote> decode_note(std::uint32_t word);

}  // namespace hairpin::importer::cmr2
