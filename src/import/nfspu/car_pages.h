#pragma once

#include <map>

#include "import/nfspu/car_style.h"
#include "import/nfspu/side_files.h"
#include "import/nfspu/track_files.h"

namespace hairpin::importer::nfspu {

/// One of a car's texture atlases.
struct TexturePage {
  enum class Use : std::uint8_t { body, glass, inner_glass, shadow, suit, head };

  Use use = Use::body;
  /// It is unpainted, and is null if its tiles are in a shared file that is missing.
  std::shared_ptr<const gfx::Image> image;
};
/// They are keyed by the numbers that materials use.
using TexturePages = std::map<std::uint32_t, TexturePage>;

/// Returns the pages with their uses in the usual layout, but no images.
[[nodiscard]] TexturePages usual_pages(const ModelFile& file);

/// Pastes the tiles that `style` chooses, where the .tpg file `layout` says. Whatever that leaves
/// unsaid follows the usual layout. `shared` has the image archives that cars share, and may be
/// null.
[[nodiscard]] TexturePages build_pages(const ModelFile& file, const formats::nfspu::IniFile& layout,
                                       const CarStyle& style, const SideFiles* shared);

}  // namespace hairpin::importer::nfspu
