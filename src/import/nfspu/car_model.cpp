#include "import/nfspu/car_model.h"

#include <algorithm>
#include <bit>

#include "formats/nfspu/image_archive.h"
#include "gfx/painting.h"
#include "import/mirror.h"

namespace hairpin::nfspu {
namespace {

constexpr std::uint16_t finest_car_level = 1;

/// Builds the smallest square power-of-two atlas that holds the tiles. Where two overlap, the first
/// wins.
std::shared_ptr<const Image> page_of(const Chunk& archive) {
  constexpr int max_side = 1024;
  std::vector<NamedImage> tiles = read_image_archive(archive.data);
  int side = 1;
  for (const NamedImage& tile : tiles)
    side = std::max({side, tile.x + tile.image.width, tile.y + tile.image.height});
  if (side > max_side) archive.data.fail(0, "a page of textures is over 1024 wide");
  side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(side)));
  Image page = Image::filled(side, side, {0, 0, 0, 0});
  std::ranges::reverse(tiles);
  for (const auto& [name, image, left, top] : tiles) {
    for (int y = 0; y < image.height; ++y)
      std::copy_n(&image.pixels[y * image.width], image.width, &page.at(left, top + y));
  }
  return as_texture(std::move(page));
}

/// On a car's body, alpha selects the paint region, and only 0 is transparent.
std::shared_ptr<const Image> solid_page(const Image& page) {
  Image solid = page;
  for (Rgba& texel : solid.pixels) texel.a = texel.a == 0 ? 0 : 255;
  return as_texture(std::move(solid));
}

std::map<std::uint32_t, std::shared_ptr<const Image>> pages_of(const ModelFile& file) {
  constexpr std::uint32_t max_pages = 16, glass_archive = 3;
  // A showroom has an archive for each of its pages. A car has more pages, which cars share.
  const bool is_car = std::ranges::any_of(file.materials, [&](const auto& entry) {
    return file.tree.root.find("sf", entry.second.page) == nullptr;
  });
  std::map<std::uint32_t, std::shared_ptr<const Image>> pages;
  for (std::uint32_t index = 0; index < max_pages; ++index) {
    const Chunk* archive = file.tree.root.find("sf", index);
    if (archive == nullptr) continue;
    const std::shared_ptr<const Image> page = page_of(*archive);
    // A car's first two pages both use its first archive.
    pages[index + (is_car ? 1 : 0)] = is_car && index < glass_archive ? solid_page(*page) : page;
  }
  if (is_car && pages.contains(1)) pages[0] = pages[1];
  return pages;
}

Part car_part(const Batch& batch, const MaterialRecord& record,
              const std::shared_ptr<const Image>& page) {
  Mesh mesh;
  for (const Batch::Corner& corner : batch.corners) {
    mesh.indices.push_back(mesh.vertices.size());
    mesh.vertices.push_back({mirrored(corner.position), mirrored(corner.normal), corner.uv});
  }
  Material material{page,
                    Shading::matte,
                    batch.pass == Batch::Pass::blended ? Blend::alpha : Blend::cut_out,
                    true,
                    record.two_sided,
                    true,
                    record.decal};
  if (record.blend_mode == MaterialRecord::BlendMode::add)
    std::tie(material.shading, material.blend) = std::pair(Shading::unlit, Blend::add);
  return {std::make_shared<const Mesh>(std::move(mesh)), material};
}

}  // namespace

Assembly assemble_car(const ModelFile& file) {
  const auto pages = pages_of(file);
  std::vector<Article> articles = file.articles;
  std::ranges::stable_sort(articles, {}, &Article::drawing_order);
  Assembly assembly;
  for (const Article& article : articles) {
    const auto level = std::ranges::find(article.levels, finest_car_level, &Article::Level::number);
    if (level == article.levels.end() || article.is_variant) continue;
    PlacedModel placed{
        article.name, {}, mirrored(article.transform(finest_car_level).value_or(glm::mat4(1)))};
    std::size_t skipped = 0;
    for (const Batch& batch : article.batches(*level, 0, skipped)) {
      const auto record = file.materials.find(batch.material);
      // The other pages are in files that cars share, such as the driver's.
      if (!batch.corners.empty() && record != file.materials.end() &&
          pages.contains(record->second.page))
        placed.model.push_back(car_part(batch, record->second, pages.at(record->second.page)));
    }
    if (!placed.model.empty()) assembly.push_back(std::move(placed));
  }
  return assembly;
}

}  // namespace hairpin::nfspu
