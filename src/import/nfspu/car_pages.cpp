#include "import/nfspu/car_pages.h"

#include <algorithm>
#include <bit>
#include <ranges>
#include <set>

#include "core/io/files.h"
#include "formats/nfspu/image_archive.h"
#include "formats/nfspu/refpack.h"
#include "formats/number_text.h"
#include "gfx/painting.h"

namespace hairpin::importer::nfspu {
namespace {

using PageUse = TexturePage::Use;
constexpr int max_pages = 16, max_page_side = 1024;

/// A Porsche's second page repeats its first, so its other archives are one page further on. A
/// traffic car has only four pages, and a showroom has an archive for each of its own.
bool has_porsche_layout(const ModelFile& file) {
  constexpr std::uint32_t traffic_pages = 4;
  return std::ranges::any_of(file.materials, [&](const auto& entry) {
    const std::uint32_t page = entry.second.page;
    return page >= traffic_pages && page < max_pages && file.tree.root.find("sf", page) == nullptr;
  });
}

/// The tiles for one page, in the order of pasting. A later one covers an earlier one.
using PageTiles = std::vector<formats::nfspu::NamedImage>;

bool is_for_racing(const formats::nfspu::IniSection& rule) {
  return std::ranges::none_of(std::array{"frontend", "testdrive", "night", "license", "racedecal"},
                              [&](const char* key) { return rule.flag(key); });
}

/// Adds the tiles of the .tpg's file `number`.
void add_tiles(const PageTiles& archive, int number, const formats::nfspu::IniFile& layout,
               const CarStyle& style, PageTiles& page) {
  const formats::nfspu::IniSection& details = layout[fmt::format("file{}.details", number)];
  PageTiles chosen;
  std::set<std::pair<int, int>> taken;
  for (const formats::nfspu::NamedImage& tile : archive) {
    const formats::nfspu::IniSection& rule =
        layout[fmt::format("file{}.{}", number, lower_case(formats::trimmed(tile.name)))];
    // Of the alternatives at one spot that have no rule, the first is the standard one.
    if (rule.values.empty() ? taken.emplace(tile.x, tile.y).second
                            : is_for_racing(rule) && style.matches(rule)) {
      taken.emplace(tile.x, tile.y);
      chosen.push_back(tile);
    }
  }
  // The alternatives go underneath, so that a spot with no chosen tile is not a hole.
  page.insert(page.begin(), archive.rbegin(), archive.rend());
  const auto offset = [&](const char* key) {
    return std::clamp(details.integer(key).value_or(0), 0, max_page_side / 2);
  };
  for (formats::nfspu::NamedImage copy : details.flag("mirror") ? chosen : PageTiles()) {
    copy.x += offset("mirroroffsetx");
    copy.y += offset("mirroroffsety");
    page.push_back(std::move(copy));
  }
  page.insert(page.end(), chosen.begin(), chosen.end());
}

/// Without a size in `details`, the page is the smallest power-of-two square that holds the tiles.
gfx::Image pasted(const PageTiles& tiles, const formats::nfspu::IniSection& details) {
  int reach = 1;
  for (const formats::nfspu::NamedImage& tile : tiles)
    reach = std::max({reach, tile.x + tile.image.width, tile.y + tile.image.height});
  const auto side = [&](const char* key) {
    const int given = details.integer(key).value_or(0);
    return std::min(given > 0 ? given : static_cast<int>(std::bit_ceil(0U + reach)), max_page_side);
  };
  gfx::Image page = gfx::Image::filled(side("width"), side("height"), {0, 0, 0, 0});
  std::vector<bool> covered(page.pixels.size());
  for (const auto& [name, image, left, top] : tiles) {
    for (int y = top; y < std::min(top + image.height, page.height); ++y) {
      for (int x = left; x < std::min(left + image.width, page.width); ++x) {
        page.at(x, y) = image.at(x - left, y - top);
        covered[y * page.width + x] = true;
      }
    }
  }
  // Each tile's edge is repeated outwards, because filtering would erode it into a seam.
  constexpr int padding = 4;
  for (int ring = 0; ring < padding; ++ring) {
    const std::vector<bool> before = covered;
    for (int at = 0; at < std::ssize(before); ++at) {
      for (const int next : {at - 1, at + 1, at - page.width, at + page.width}) {
        if (covered[at] || next < 0 || next >= std::ssize(before) || !before[next]) continue;
        page.pixels[at] = page.pixels[next];
        covered[at] = true;
      }
    }
  }
  return page;
}

PageTiles shared_tiles(const formats::nfspu::IniSection& header, int number,
                       const SideFiles* shared) {
  const auto named = header.values.find(fmt::format("file{}", number));
  if (shared == nullptr || named == header.values.end()) return {};
  std::string name = lower_case(
      formats::trimmed(named->second.substr(named->second.find_last_of("\\/") + 1), " \""));
  if (!name.ends_with(".fsh")) name += ".fsh";
  PageTiles tiles;
  shared->read_if_there(name, "its parts of the car are plain", [&](const ByteReader& file) {
    tiles = formats::nfspu::read_image_archive({formats::nfspu::unpack(file), file.source()});
  });
  return tiles;
}

/// A page may start as a copy of another. The second copies the first unless it has its own tiles.
void paste_pages(std::map<int, PageTiles> tiles, const formats::nfspu::IniFile& layout,
                 TexturePages& pages) {
  for (int page = 0; page < max_pages; ++page) {
    const formats::nfspu::IniSection& details = layout[fmt::format("tpage{}.details", page + 1)];
    const int source = details.integer("sourcetpage").value_or(0) - 1;
    PageTiles& own = tiles[page];
    if (own.empty() && (source >= 0 || page == 1)) {
      pages[page].image = pages[std::max(source, 0)].image;
      continue;
    }
    if (source >= 0 && source < page)
      own.insert(own.begin(), tiles[source].begin(), tiles[source].end());
    if (!own.empty()) pages[page].image = gfx::as_texture(pasted(own, details));
  }
}

}  // namespace

TexturePages usual_pages(const ModelFile& file) {
  using enum PageUse;
  if (has_porsche_layout(file))
    return {{4, {glass}}, {5, {inner_glass}}, {6, {shadow}},
            {7, {glass}}, {9, {suit}},        {10, {head}}};
  TexturePages pages{{2, {shadow}}, {3, {suit}}};
  std::erase_if(pages, [&](const auto& page) { return file.tree.root.find("sf", page.first); });
  return pages;
}

TexturePages build_pages(const ModelFile& file, const formats::nfspu::IniFile& layout,
                         const CarStyle& style, const SideFiles* shared) {
  using enum PageUse;
  constexpr std::array shared_uses{shadow, inner_glass, suit, head, glass};
  const int shift = has_porsche_layout(file) ? 1 : 0;
  TexturePages pages = usual_pages(file);
  std::map<int, PageTiles> tiles;
  for (int number = 1; number <= max_pages; ++number) {
    const formats::nfspu::IniSection& details = layout[fmt::format("file{}.details", number)];
    const int page = details.integer("tpage").value_or(number == 1 ? 1 : number + shift) - 1;
    if (page < 0 || page >= max_pages) continue;
    const formats::nfspu::Chunk* own = file.tree.root.find("sf", number - 1);
    const PageTiles archive = own != nullptr ? formats::nfspu::read_image_archive(own->data)
                                             : shared_tiles(layout["header"], number, shared);
    if (!archive.empty()) add_tiles(archive, number, layout, style, tiles[page]);
    if (const int global = details.integer("global").value_or(0);
        global >= 1 && global <= std::ssize(shared_uses)) {
      pages[page].use = shared_uses[global - 1];
    } else if (own != nullptr && pages[page].use != glass) {
      pages[page].use = body;
    }
  }
  paste_pages(std::move(tiles), layout, pages);
  return pages;
}

}  // namespace hairpin::importer::nfspu
