#pragma once

#include <array>

#include "formats/nfspu/ini_file.h"
#include "gfx/image.h"

namespace hairpin::importer::nfspu {

/// The colour of each band. The alpha of a car's texel says which band it belongs to.
using Paint = std::array<Rgba, 18>;

/// Returns paint number `number` of a .clr file, or of ours if the file has none. The numbers wrap
/// round. `packages` is packages.ini, and `style` is the body style's section of the .tpg file.
[[nodiscard]] Paint paint_of(const formats::nfspu::IniFile& colours,
                             const formats::nfspu::IniFile& packages,
                             const formats::nfspu::IniSection& style, std::size_t number);

/// Colours the grey areas of a texture page. Every texel becomes either solid or a hole.
[[nodiscard]] gfx::Image painted(gfx::Image page, const Paint& paint);

}  // namespace hairpin::importer::nfspu
