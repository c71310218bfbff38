#include "import/nfspu/car_model.h"

#include <algorithm>
#include <bit>

#include "formats/nfspu/image_archive.h"
#include "gfx/painting.h"
#include "import/mirror.h"

namespace hairpin::importer::nfspu {
namespace {

constexpr std::uint16_t finest_car_level = 1;

/// Builds the smallest square power-of-two atlas that holds the tiles. Where two overlap, the first
/// wins.
std::shared_ptr<const gfx::Image> page_of(const formats::nfspu::Chunk& archive) {
  constexpr int max_side = 1024;
  std::vector<formats::nfspu::NamedImage> tiles = formats::nfspu::read_image_archive(archive.data);
  int side = 1;
  for (const formats::nfspu::NamedImage& tile : tiles)
    side = std::max({side, tile.x + tile.image.width, tile.y + tile.image.height});
  if (side > max_side) archive.data.fail(0, "a page of textures is over 1024 wide");
  side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(side)));
  gfx::Image page = gfx::Image::filled(side, side, {0, 0, 0, 0});
  std::ranges::reverse(tiles);
  for (const auto& [name, image, left, top] : tiles) {
    for (int y = 0; y < image.height; ++y)
      std::copy_n(&image.pixels[y * image.width], image.width, &page.at(left, top + y));
  }
  return gfx::as_texture(std::move(page));
}

/// On a car's body, alpha selects the paint region, and only 0 is transparent.
std::shared_ptr<const gfx::Image> solid_page(const gfx::Image& page) {
  gfx::Image solid = page;
  for (Rgba& texel : solid.pixels) texel.a = texel.a == 0 ? 0 : 255;
  return gfx::as_texture(std::move(solid));
}

std::map<std::uint32_t, std::shared_ptr<const gfx::Image>> pages_of(const ModelFile& file) {
  constexpr std::uint32_t max_pages = 16, glass_archive = 3;
  // A showroom has an archive for each of its pages. A car has more pages, which cars share.
  const bool is_car = std::ranges::any_of(file.materials, [&](const auto& entry) {
    return file.tree.root.find("sf", entry.second.page) == nullptr;
  });
  std::map<std::uint32_t, std::shared_ptr<const gfx::Image>> pages;
  for (std::uint32_t index = 0; index < max_pages; ++index) {
    const formats::nfspu::Chunk* archive = file.tree.root.find("sf", index);
    if (archive == nullptr) continue;
    const std::shared_ptr<const gfx::Image> page = page_of(*archive);
    // A car's first two pages both use its first archive.
    pages[index + (is_car ? 1 : 0)] = is_car && index < glass_archive ? solid_page(*page) : page;
  }
  if (is_car && pages.contains(1)) pages[0] = pages[1];
  return pages;
}

gfx::Part car_part(const formats::nfspu::Batch& batch, const formats::nfspu::MaterialRecord& record,
                   const std::shared_ptr<const gfx::Image>& page) {
  gfx::Mesh mesh;
  for (const formats::nfspu::Batch::Corner& corner : batch.corners) {
    mesh.indices.push_back(mesh.vertices.size());
    mesh.vertices.push_back({mirrored(corner.position), mirrored(corner.normal), corner.uv});
  }
  gfx::Material material{
      page,
      gfx::Shading::matte,
      batch.pass == formats::nfspu::Batch::Pass::blended ? gfx::Blend::alpha : gfx::Blend::cut_out,
      true,
      record.two_sided,
      true,
      record.decal};
  if (record.blend_mode == formats::nfspu::MaterialRecord::BlendMode::add)
    std::tie(material.shading, material.blend) = std::pair(gfx::Shading::unlit, gfx::Blend::add);
  return {std::make_shared<const gfx::Mesh>(std::move(mesh)), material};
}

}  // namespace

gfx::Assembly assemble_car(const ModelFile& file) {
  const auto pages = pages_of(file);
  std::vector<formats::nfspu::Article> articles = file.articles;
  std::ranges::stable_sort(articles, {}, &formats::nfspu::Article::drawing_order);
  gfx::Assembly assembly;
  for (const formats::nfspu::Article& article : articles) {
    const auto level = std::ranges::find(article.levels, finest_car_level,
                                         &formats::nfspu::Article::Level::number);
    if (level == article.levels.end() || article.is_variant) continue;
    gfx::PlacedModel placed{
        article.name, {}, mirrored(article.transform(finest_car_level).value_or(glm::mat4(1)))};
    std::size_t skipped = 0;
    for (const formats::nfspu::Batch& batch : article.batches(*level, 0, skipped)) {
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

}  // namespace hairpin::importer::nfspu
