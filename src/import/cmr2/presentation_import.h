#pragma once

#include <string_view>

#include "content/presentation.h"
#include "import/cmr2/installation.h"

namespace hairpin::importer::cmr2 {

/// Imports the art, sounds and words of the HUD and the menus. `id_prefix` begins the ids that they
/// are keyed by. A damaged part is warned of. Parts that are merely missing are reported only to
/// `missing`, if there is one.
[[nodiscard]] content::Presentation import_presentation(const Installation& installation,
                                                        std::string_view id_prefix,
                                                        const LogSink& missing = {});

}  // namespace hairpin::importer::cmr2
