#include "import/cmr2/disc_visuals.h"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "core/io/toml_value.h"
#include "core/math/floats.h"
#include "formats/cmr2/model_file.h"
#include "formats/cmr2/odd_records.h"
#include "formats/cmr2/stage_members.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "import/cmr2/effect_art.h"
#include "import/cmr2/sky_import.h"
#include "import/mirror.h"

namespace hairpin::importer::cmr2 {
namespace {

constexpr float disc_cell_m = 64;
constexpr float cmr2_draw_distance_m = 600;

/// Merges the game's meshes into one mesh for each material.
class Batcher {
 public:
  /// If `light` is given, it replaces the vertices' baked light.
  void add(const formats::cmr2::ModelFile& model,
           const formats::cmr2::ModelFile::MeshRecord& record, glm::vec3 origin,
           std::optional<float> light) {
    const std::vector<formats::cmr2::ModelFile::Corner> corners = model.corners_of(record);
    for (const formats::cmr2::ModelFile::Polygon& polygon : model.polygons_of(record)) {
      const bool blended = record.blended && !record.billboard;
      gfx::Mesh& mesh = meshes_[{model.texture_name(polygon.texture), blended, polygon.repeats,
                                 record.two_sided || record.billboard}];
      for (const int which : {0, 2, 1}) {
        const formats::cmr2::ModelFile::Corner& corner = corners[polygon.corners[which]];
        mesh.indices.push_back(mesh.vertices.size());
        mesh.vertices.push_back({.position = mirrored(corner.position) - origin,
                                 .uv = corner.uv,
                                 .sun = gfx::to_byte(light.value_or(corner.light))});
      }
    }
  }

  void add_shadow(const std::string& texture, const formats::cmr2::TreeShadow& shadow) {
    constexpr glm::vec3 clearance_m{0, 0.04F, 0};
    gfx::Mesh& mesh = meshes_[{texture, true, false, true}];
    for (const formats::cmr2::ModelFile::Corner& corner : shadow.corners) {
      mesh.indices.push_back(mesh.vertices.size());
      mesh.vertices.push_back({.position = mirrored(corner.position) + clearance_m,
                               .uv = corner.uv,
                               .colour = gfx::to_rgba(glm::vec3(1), corner.light)});
    }
  }

  gfx::Model take(Textures& textures) {
    gfx::Model model;
    for (auto& [key, mesh] : meshes_) {
      const auto& [name, blended, repeats, two_sided] = key;
      model.push_back({std::make_shared<const gfx::Mesh>(std::move(mesh)),
                       {textures(name), gfx::Shading::ramp,
                        blended ? gfx::Blend::alpha : gfx::Blend::cut_out, repeats, two_sided}});
    }
    meshes_.clear();
    return model;
  }

 private:
  std::map<std::tuple<std::string, bool, bool, bool>, gfx::Mesh> meshes_;
};

std::vector<content::StartLamp> import_start_lamps(const StageFiles& files, std::string_view id,
                                                   EffectArt& art) {
  constexpr float fade_s = 0.2F;
  const auto file = files.archive.find_filled(files.stem + ".bsp");
  const auto gantry = file ? formats::cmr2::read_gantry(*file) : std::nullopt;
  if (!gantry) return {};
  const glm::mat4x3 place(mirrored(to_float((*gantry)[0])), mirrored(to_float((*gantry)[1])),
                          mirrored(to_float((*gantry)[2])), mirrored(to_float((*gantry)[3])));
  const std::vector<TomlValue> layouts = TomlValue::from_asset("cmr2.toml")["gantry"].items();
  const TomlValue& layout = *std::ranges::find_if(layouts, [id](const TomlValue& each) {
    return std::ranges::any_of(each["stages"].items(), [id](const TomlValue& start) {
      return id.starts_with(start.text());
    });
  });
  const auto red = art.glow("lgt_red"), green = art.glow("lgt_gre");
  std::vector<content::StartLamp> lamps;
  for (const TomlValue& row : layout["lamps"].items()) {
    const std::vector<TomlValue> numbers = row.items(4);
    content::StartLamp lamp{
        place * glm::vec4(numbers[0].number(), numbers[1].number(), layout["z"].number(), 1),
        glm::normalize(glm::vec3(0, 1e-4F, 0) - place[2]), numbers[2].number() / 2,
        numbers[3].integer(), fade_s};
    lamp.sprite = lamp.lit_from_s == 0 ? green : red;
    lamps.push_back(lamp);
    if (!layout.has("copy_x")) continue;
    lamp.position += place[0] * layout["copy_x"].number();
    lamps.push_back(lamp);
  }
  return lamps;
}

/// A CMR2 stage is small enough to convert all at once, which also finds any error before the
/// start.
class DiscVisuals : public content::StageVisuals {
 public:
  DiscVisuals(const Installation& installation, const StageFiles& files, Textures textures,
              const StageEntry& entry) {
    const formats::cmr2::ModelFile terrain(files.archive.require("temp.c3d"));
    for (const formats::cmr2::ModelFile::MeshRecord& mesh :
         std::span(terrain.meshes()).first(terrain.unplaced_meshes())) {
      const std::vector<formats::cmr2::ModelFile::Corner> corners = terrain.corners_of(mesh);
      if (!corners.empty())
        cell_at(mirrored(corners[corners.size() / 2].position)).batcher.add(terrain, mesh, {}, {});
    }
    std::string odd_object;
    for (const StageFiles::Placed& placed : files.placed)
      formats::cmr2::read_or_skip([&](std::string_view why) { odd_object = why; },
                                  [&] { place(placed, textures); });
    if (!odd_object.empty() && installation.warn)
      installation.warn(odd_object + ", so a tree or an object is left out");
    installation.attempt("its trees cast no shadows", [&] { add_shadows(files); });
    for (auto& [place, builder] : cell_builders_) {
      builder.visuals.land = builder.batcher.take(textures);
      builder.visuals.shadows = builder.shadows.take(textures);
      for (gfx::Part& part : builder.visuals.shadows) part.material.shading = gfx::Shading::unlit;
      std::ranges::copy(builder.visuals.land, std::back_inserter(surroundings_.overview));
      bounds_.push_back(bound(builder.visuals));
      visuals_.push_back(std::move(builder.visuals));
    }
    EffectArt art(installation);
    import_sky(installation, files, textures, entry.country, surroundings_);
    if (const auto glare = art.glow("sunglow"); glare && surroundings_.sky_effects) {
      surroundings_.sky_effects->glare = *glare;
      surroundings_.sky_effects->glare.fogged = false;
    }
    surroundings_.effect_textures = art.effect_textures();
    surroundings_.effect_textures.rut_colour = entry.rut_colour;
    installation.attempt("its gantry has no lamps", [&] {
      surroundings_.start_lamps = import_start_lamps(files, entry.id, art);
    });
  }

  [[nodiscard]] const content::Surroundings& surroundings() const override { return surroundings_; }
  [[nodiscard]] std::span<const content::CellBounds> cells() const override { return bounds_; }
  [[nodiscard]] float cell_range_m() const override { return cmr2_draw_distance_m; }
  [[nodiscard]] content::CellVisuals build(std::size_t cell,
                                           content::Detail /*detail*/) const override {
    return visuals_[cell];
  }

 private:
  struct CellBuilder {
    Batcher batcher, shadows;
    content::CellVisuals visuals;
  };

  CellBuilder& cell_at(glm::vec3 position) {
    return cell_builders_[{std::floor(position.x / disc_cell_m),
                           std::floor(position.z / disc_cell_m)}];
  }

  /// Each shadow takes the texture of the tree at its recorded position.
  void add_shadows(const StageFiles& files) {
    constexpr float same_place_m = 0.011F;
    const auto file = files.archive.find_filled(files.stem + ".tre");
    if (!file) return;
    std::multimap<float, const StageFiles::Placed*> by_x;
    for (const StageFiles::Placed& placed : files.placed)
      by_x.emplace(to_float(placed.record->position.x), &placed);
    std::map<std::pair<float, float>, std::string> textures;
    for (const formats::cmr2::TreeShadow& shadow : formats::cmr2::read_tree_shadows(*file)) {
      const auto [texture, is_new] = textures.try_emplace({shadow.tree.x, shadow.tree.y});
      for (auto near = by_x.lower_bound(shadow.tree.x - same_place_m);
           is_new && near != by_x.end() && near->first < shadow.tree.x + same_place_m; ++near) {
        const StageFiles::Placed& tree = *near->second;
        if (std::abs(to_float(tree.record->position.z) - shadow.tree.y) > same_place_m) continue;
        const std::vector<formats::cmr2::ModelFile::Polygon> polygons =
            tree.model->polygons_of(tree.model->meshes()[tree.record->mesh]);
        if (!polygons.empty()) texture->second = tree.model->texture_name(polygons.front().texture);
      }
      if (!texture->second.empty())
        cell_at(mirrored(shadow.corners[0].position)).shadows.add_shadow(texture->second, shadow);
    }
  }

  void place(const StageFiles::Placed& placed, Textures& textures) {
    const formats::cmr2::ModelFile::PlacementRecord& record = *placed.record;
    const formats::cmr2::ModelFile::MeshRecord& mesh = placed.model->meshes()[record.mesh];
    if (!record.drawn || mesh.polygon_count == 0) return;
    const glm::vec3 position =
        to_float(mirrored(mesh.billboard ? record.matrix[3] : record.position));
    const std::optional light =
        mesh.lit_by_vertex ? std::nullopt : std::optional(to_float(record.light));
    if (!mesh.billboard && !placed.movable) {
      cell_at(position).batcher.add(*placed.model, mesh, {}, light);
      return;
    }

    // Billboards that share their triangles are instances of one prop. All other meshes are in
    // world space.
    std::shared_ptr<const content::Prop> own;
    auto& prop =
        mesh.billboard && light
            ? billboards_[{placed.model, mesh.first_vertex, mesh.first_polygon, mesh.polygon_count}]
            : own;
    if (!prop) {
      Batcher batcher;
      batcher.add(*placed.model, mesh, mesh.billboard ? glm::vec3(0) : position,
                  light ? std::optional(1.0F) : std::nullopt);
      content::Prop made{
          .levels = {{batcher.take(textures), cmr2_draw_distance_m, mesh.billboard}}};
      if (made.levels.front().model.empty()) return;
      for (const gfx::Part& part : made.levels.front().model) made.enclose(*part.mesh);
      prop = std::make_shared<const content::Prop>(std::move(made));
    }
    const glm::vec3 scale =
        mesh.billboard ? to_float(Vec3{record.matrix[0].x, record.matrix[1].y, record.matrix[2].z})
                       : glm::vec3(1);
    const gfx::Instance instance{
        .position = position, .scale = scale, .sun = gfx::to_byte(light.value_or(1))};
    if (placed.movable) {
      surroundings_.movables.push_back({*placed.movable, prop, instance});
    } else {
      cell_at(position).visuals.place(prop, instance);
    }
  }

  static content::CellBounds bound(const content::CellVisuals& visuals) {
    content::CellBounds bounds;
    for (const gfx::Part& part : visuals.land) bounds.include(*part.mesh);
    for (const gfx::Part& part : visuals.shadows) bounds.include(*part.mesh);
    for (const auto& [prop, instances] : visuals.props) {
      for (const gfx::Instance& instance : instances) {
        const float size_m = (prop->height_m + prop->radius_m) * glm::length(instance.scale);
        bounds.include(instance.position, glm::vec3(size_m));
      }
    }
    return bounds;
  }

  std::map<std::pair<float, float>, CellBuilder> cell_builders_;
  std::map<std::tuple<const formats::cmr2::ModelFile*, std::uint32_t, std::uint32_t, std::uint32_t>,
           std::shared_ptr<const content::Prop>>
      billboards_;
  std::vector<content::CellVisuals> visuals_;
  std::vector<content::CellBounds> bounds_;
  content::Surroundings surroundings_;
};

}  // namespace

std::unique_ptr<content::StageVisuals> import_visuals(const Installation& installation,
                                                      const StageFiles& files,
                                                      const std::string& textures,
                                                      const StageEntry& entry) {
  return std::make_unique<DiscVisuals>(installation, files, Textures(installation, textures),
                                       entry);
}

}  // namespace hairpin::importer::cmr2
