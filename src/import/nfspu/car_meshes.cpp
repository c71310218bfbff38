#include "import/nfspu/car_meshes.h"

#include <algorithm>

#include "content/car/dent_zone.h"
#include "gfx/painting.h"

namespace hairpin::importer::nfspu {
namespace {

/// Returns the bit of the zone that is nearest to `point`.
std::uint16_t nearest_zone(glm::vec3 point, glm::vec3 half_size_m) {
  const glm::vec2 place(point.x / half_size_m.x, point.z / half_size_m.z);
  const auto nearest = std::ranges::min_element(content::dent_zone_places, {}, [&](auto zone) {
    return glm::distance(place, glm::vec2(zone[0], zone[1]));
  });
  return 1U << (nearest - content::dent_zone_places.begin());
}

glm::vec3 unit_or(glm::vec3 vector, glm::vec3 fallback) {
  const float size = glm::length(vector);
  return size > 1e-9F && std::isfinite(size) ? vector / size : fallback;
}

bool draws_alike(const gfx::Material& a, const gfx::Material& b) {
  return a.texture == b.texture && a.shading == b.shading && a.two_sided == b.two_sided;
}

}  // namespace

CarMeshes::CarMeshes(const ModelFile& file, const CarShape& shape, TexturePages pages,
                     const Paint& paint)
    : file_(file),
      half_size_m_(shape.half_size_m),
      has_dents_(std::ranges::any_of(file.tree.articles,
                                     [](const formats::nfspu::ChunkList& article) {
                                       const auto sets = article.all("vt");
                                       return !sets.empty() && sets.back().index() >= 0x8000;
                                     })),
      pages_(std::move(pages)) {
  for (const auto& [number, page] : pages_) {
    if (!page.image || painted_.contains(page.image.get())) continue;
    gfx::Image image = painted(*page.image, paint);
    gfx::bleed_colour(image);
    painted_[page.image.get()] = gfx::as_texture(std::move(image));
  }
}

std::optional<CarMeshes::Finish> CarMeshes::finish_of(const formats::nfspu::Batch& batch) const {
  using enum TexturePage::Use;
  constexpr Rgba plain_glass{30, 42, 48, 110}, plain_suit{44, 52, 72}, plain_head{214, 168, 136},
      plain_trim{60, 60, 64};
  constexpr float lift_m_per_bias = 0.0004F;
  constexpr int max_bias = 10;
  const auto found = file_.materials.find(batch.material);
  if (found == file_.materials.end()) return std::nullopt;
  const formats::nfspu::MaterialRecord& record = found->second;
  const TexturePage page = pages_.contains(record.page) ? pages_.at(record.page) : TexturePage();
  // The engine has its own shadow, and lights the lamps itself.
  const bool is_overlay = batch.pass == formats::nfspu::Batch::Pass::blended &&
                          record.blend_mode != formats::nfspu::MaterialRecord::BlendMode::alpha;
  if (page.use == shadow || page.use == inner_glass || is_overlay) return std::nullopt;

  // The renderer has no depth bias, so a decal is lifted off the body instead.
  Finish finish{.material{.texture = page.image, .repeats = true, .two_sided = record.two_sided},
                .lift_m = -lift_m_per_bias * std::clamp(record.depth_bias, -max_bias, max_bias)};
  if (page.use == glass || record.method == "CarWindow") {
    finish.layer = Layer::glass;
    finish.material.shading = gfx::Shading::glossy;
    finish.material.blend = gfx::Blend::alpha;
    finish.vertex = {.colour = page.image ? Rgba() : plain_glass, .weight = 30, .gloss = 255};
    return finish;
  }
  if (page.image) {
    finish.material.texture = painted_.at(page.image.get());
    finish.material.blend = gfx::Blend::cut_out;
  } else {
    finish.vertex.colour = page.use == head ? plain_head : plain_trim;
    if (page.use == suit) finish.vertex.colour = plain_suit;
  }
  if (record.method.starts_with("CarExt")) {
    finish.material.shading = gfx::Shading::glossy;
    finish.vertex.weight = 90;
    finish.vertex.gloss = record.method.starts_with("CarExtEnv") ? 200 : 20;
  }
  return finish;
}

void CarMeshes::add_batch(const CarArticle& article, const formats::nfspu::Batch& batch,
                          const Finish& finish, const glm::mat4& transform, gfx::Mesh& mesh) const {
  constexpr float max_dent_m = 0.6F;
  const std::vector<formats::nfspu::VertexDent> dents =
      formats::nfspu::read_dents(article.article->chunks(), article.level);
  const bool has_zones = std::ranges::any_of(dents, &formats::nfspu::VertexDent::zones);
  for (std::size_t index = 0; index < batch.corners.size(); ++index) {
    const formats::nfspu::Batch::Corner& corner = batch.corners[index];
    const auto face = std::span(batch.corners).subspan(index / 3 * 3, 3);
    const glm::vec3 normal =
        unit_or(corner.normal, unit_or(glm::cross(face[1].position - face[0].position,
                                                  face[2].position - face[0].position),
                                       {0, 1, 0}));
    mesh.indices.push_back(mesh.vertices.size());
    gfx::Vertex& vertex = mesh.vertices.emplace_back(finish.vertex);
    vertex.position = transform * glm::vec4(corner.position + normal * finish.lift_m, 1);
    vertex.normal = glm::mat3(transform) * normal;
    vertex.uv = corner.uv;
    if (!has_dents_) continue;
    gfx::ZoneDent& dent = mesh.zone_dents.emplace_back();
    if (corner.vertex >= dents.size()) continue;
    const formats::nfspu::VertexDent& own = dents[corner.vertex];
    dent = {glm::mat3(transform * article.transform) *
                glm::clamp(own.offset_m, -max_dent_m, max_dent_m),
            has_zones ? own.zones : nearest_zone(corner.position, half_size_m_)};
  }
}

gfx::Model CarMeshes::model_of(std::span<const CarArticle> articles, Layer layer,
                               const glm::mat4& transform) const {
  std::vector<std::pair<gfx::Mesh, gfx::Material>> runs;
  for (const auto pass :
       {formats::nfspu::Batch::Pass::opaque, formats::nfspu::Batch::Pass::blended}) {
    for (const CarArticle& article : articles) {
      for (const formats::nfspu::Batch& batch : article.batches) {
        const std::optional<Finish> finish = batch.pass == pass ? finish_of(batch) : std::nullopt;
        if (!finish || finish->layer != layer) continue;
        // Only neighbours are merged, because a later surface must cover a coplanar earlier one.
        if (runs.empty() || !draws_alike(runs.back().second, finish->material))
          runs.emplace_back(gfx::Mesh(), finish->material);
        add_batch(article, batch, *finish, transform, runs.back().first);
      }
    }
  }
  gfx::Model model;
  for (auto& [mesh, material] : runs)
    model.push_back({std::make_shared<const gfx::Mesh>(std::move(mesh)), material});
  return model;
}

}  // namespace hairpin::importer::nfspu
