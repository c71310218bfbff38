#pragma once

#include <string>

#include "content/presentation.h"
#include "core/io/byte_reader.h"

namespace hairpin::importer::cmr2 {

/// `metrics` is a .pcf member, whose characters are in `code_page`. Throws an Error if the font
/// has neither a visible H nor a visible 0 to measure.
[[nodiscard]] content::BitmapFont import_font(const ByteReader& metrics, gfx::Image atlas,
                                              const std::string& code_page);

}  // namespace hairpin::importer::cmr2
