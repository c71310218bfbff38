#include "import/nfspu/car_model.h"

#include <algorithm>

#include "content/visuals/assembly.h"
#include "import/mirror.h"
#include "import/nfspu/car_pages.h"
#include "import/nfspu/car_shape.h"
#include "import/nfspu/car_visuals.h"

namespace hairpin::importer::nfspu {
namespace {

gfx::Part showroom_part(const formats::nfspu::Batch& batch,
                        const formats::nfspu::MaterialRecord& record,
                        const std::shared_ptr<const gfx::Image>& page) {
  gfx::Mesh mesh;
  for (const formats::nfspu::Batch::Corner& corner : batch.corners) {
    mesh.indices.push_back(mesh.vertices.size());
    mesh.vertices.push_back(
        {mirrored(corner.position),
         corner.normal == glm::vec3(0) ? gfx::Vertex().normal : mirrored(corner.normal),
         corner.uv});
  }
  gfx::Material material{
      page,
      gfx::Shading::matte,
      batch.pass == formats::nfspu::Batch::Pass::blended ? gfx::Blend::alpha : gfx::Blend::cut_out,
      true,
      record.two_sided,
      true,
      record.depth_bias < 0};
  if (record.blend_mode == formats::nfspu::MaterialRecord::BlendMode::add)
    std::tie(material.shading, material.blend) = std::pair(gfx::Shading::unlit, gfx::Blend::add);
  return {std::make_shared<const gfx::Mesh>(std::move(mesh)), material};
}

gfx::Assembly assemble_showroom(const ModelFile& file) {
  TexturePages pages = build_pages(file, formats::nfspu::IniFile(), {}, nullptr);
  std::vector<formats::nfspu::Article> articles = file.articles;
  std::ranges::stable_sort(articles, {},
                           [](const auto& article) { return article.role.drawing_order; });
  gfx::Assembly assembly;
  for (const formats::nfspu::Article& article : articles) {
    const auto level = std::ranges::find(article.levels, CarShape::finest_level,
                                         &formats::nfspu::Article::Level::number);
    if (level == article.levels.end() || article.role.value != 0) continue;
    gfx::PlacedModel placed{
        article.name,
        {},
        mirrored(article.transform(CarShape::finest_level).value_or(glm::mat4(1)))};
    std::size_t skipped = 0;
    for (const formats::nfspu::Batch& batch : article.batches(*level, 0, skipped)) {
      const auto record = file.materials.find(batch.material);
      if (!batch.corners.empty() && record != file.materials.end() &&
          pages[record->second.page].image)
        placed.model.push_back(
            showroom_part(batch, record->second, pages[record->second.page].image));
    }
    if (!placed.model.empty()) assembly.push_back(std::move(placed));
  }
  return assembly;
}

}  // namespace

gfx::Assembly assemble_car(const ModelFile& file, const SideFiles& files, const std::string& name) {
  // A showroom's turntable is moved as the first wheel, so only the last one tells a car.
  const bool has_wheels = std::ranges::any_of(file.articles, [](const auto& article) {
    return article.role.mover == formats::nfspu::CarRole::Mover::last_wheel;
  });
  if (!has_wheels) return assemble_showroom(file);
  return content::assembly_of(import_car_visuals(file, files, name, 0),
                              CarShape(file).half_size_m.y);
}

}  // namespace hairpin::importer::nfspu
