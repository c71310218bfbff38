#include "sources/cmr2/disc_look.h"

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

#include "core/colour.h"
#include "core/floats.h"
#include "core/painting.h"
#include "formats/cmr2/stage_members.h"
#include "formats/cmr2/texture.h"
#include "sources/cmr2/mirror.h"

namespace hairpin::cmr2 {
namespace {

constexpr float disc_cell_m = 64;
constexpr float disc_reach_m = 600;

/// Gathers the game's meshes into one of ours for each material.
class Batcher {
 public:
  using Textures = std::function<std::shared_ptr<const Image>(const std::string& name)>;

  /// `light` replaces the vertices' own, if it is given.
  void add(const ModelFile& model, const ModelFile::MeshRecord& record, glm::vec3 origin,
           std::optional<float> light) {
    const std::vector<ModelFile::Corner> corners = model.corners_of(record);
    for (const ModelFile::Polygon& polygon : model.polygons_of(record)) {
      const bool blended = record.blended && !record.billboard;
      Mesh& mesh = meshes_[{model.texture_name(polygon.texture), blended, polygon.repeats,
                            record.two_sided || record.billboard}];
      for (const int which : {0, 2, 1}) {
        const ModelFile::Corner& corner = corners[polygon.corners[which]];
        mesh.indices.push_back(mesh.vertices.size());
        mesh.vertices.push_back({.position = mirrored(corner.position) - origin,
                                 .uv = corner.uv,
                                 .sun = to_byte(light.value_or(corner.light))});
      }
    }
  }

  Model take(const Textures& textures) {
    Model model;
    for (auto& [key, mesh] : meshes_) {
      const auto& [name, blended, repeats, two_sided] = key;
      model.push_back({std::make_shared<const Mesh>(std::move(mesh)),
                       {textures(name), Shading::ramp, blended ? Blend::alpha : Blend::cut_out,
                        repeats, two_sided}});
    }
    meshes_.clear();
    return model;
  }

 private:
  std::map<std::tuple<std::string, bool, bool, bool>, Mesh> meshes_;
};

Sky import_sky(const Archive& archive, Country country) {
  constexpr std::array set_suffixes{"", "clo", "sto", "bli"};
  Sky sky = sky_of(country);
  // The stages end a few hundred metres from the road, in haze.
  sky.visibility_m = 1100;
  for (std::size_t set = 0; set < set_suffixes.size(); ++set) {
    for (std::size_t hour = 0; hour < sky_hours.size(); ++hour) {
      const auto file =
          archive.find(fmt::format("{:02}00{}.hor", sky_hours[hour], set_suffixes[set]));
      if (!file) continue;
      const Horizon horizon = read_horizon(*file);
      sky.colours[set][hour] = {to_rgb(horizon.dome_top),  to_rgb(horizon.dome_bottom),
                                to_rgb(horizon.sun),       to_rgb(horizon.cloud),
                                to_rgb(horizon.low_light), to_rgb(horizon.high_light)};
    }
  }
  return sky;
}

/// A stage of the game is small enough to convert whole, which also finds any fault before the
/// start.
class DiscLook : public StageLook {
 public:
  DiscLook(const StageFiles& files, const Archive& archive, Country country) {
    std::map<std::string, std::shared_ptr<const Image>> decoded;
    const Batcher::Textures textures = [&](const std::string& name) {
      const auto [entry, added] = decoded.try_emplace(name);
      if (!added) return entry->second;
      const auto dds = archive.find(name + ".dds");
      if (const auto file = dds ? dds : archive.find(name + ".tga"))
        entry->second = as_texture(read_texture(*file));
      return entry->second;
    };

    const ModelFile terrain(files.archive.require("temp.c3d"));
    for (const ModelFile::MeshRecord& mesh :
         std::span(terrain.meshes()).first(terrain.unplaced_meshes())) {
      const std::vector<ModelFile::Corner> corners = terrain.corners_of(mesh);
      if (!corners.empty())
        site_at(mirrored(corners[corners.size() / 2].position)).batcher.add(terrain, mesh, {}, {});
    }
    for (const StageFiles::Placed& placed : files.placed) place(placed, textures);
    for (auto& [place, site] : sites_) {
      site.look.land = site.batcher.take(textures);
      bounds_.push_back(bound(site.look));
      looks_.push_back(std::move(site.look));
    }
    surroundings_.sky = import_sky(files.archive, country);
  }

  [[nodiscard]] const Surroundings& surroundings() const override { return surroundings_; }
  [[nodiscard]] std::span<const CellBounds> cells() const override { return bounds_; }
  [[nodiscard]] float cell_reach_m() const override { return disc_reach_m; }
  [[nodiscard]] CellLook build(std::size_t cell, Detail /*detail*/) const override {
    return looks_[cell];
  }

 private:
  struct Site {
    Batcher batcher;
    CellLook look;
  };

  Site& site_at(glm::vec3 position) {
    return sites_[{std::floor(position.x / disc_cell_m), std::floor(position.z / disc_cell_m)}];
  }

  void place(const StageFiles::Placed& placed, const Batcher::Textures& textures) {
    const ModelFile::PlacementRecord& record = *placed.record;
    const ModelFile::MeshRecord& mesh = placed.model->meshes()[record.mesh];
    if (!record.drawn || mesh.polygon_count == 0) return;
    const glm::vec3 position =
        to_float(mirrored(mesh.billboard ? record.matrix[3] : record.position));
    const std::optional light =
        mesh.lit_by_vertex ? std::nullopt : std::optional(to_float(record.light));
    if (!mesh.billboard && !placed.movable) {
      site_at(position).batcher.add(*placed.model, mesh, {}, light);
      return;
    }

    // Billboards that share their triangles are copies of one prop. Anything else stands in the
    // world's space.
    std::shared_ptr<const Prop> own;
    auto& prop =
        mesh.billboard && light
            ? billboards_[{placed.model, mesh.first_vertex, mesh.first_polygon, mesh.polygon_count}]
            : own;
    if (!prop) {
      Batcher batcher;
      batcher.add(*placed.model, mesh, mesh.billboard ? glm::vec3(0) : position,
                  light ? std::optional(1.0F) : std::nullopt);
      Prop made{.levels = {{batcher.take(textures), disc_reach_m, mesh.billboard}}};
      if (made.levels.front().model.empty()) return;
      for (const Part& part : made.levels.front().model) made.enclose(*part.mesh);
      prop = std::make_shared<const Prop>(std::move(made));
    }
    const glm::vec3 scale =
        mesh.billboard ? to_float(Vec3{record.matrix[0].x, record.matrix[1].y, record.matrix[2].z})
                       : glm::vec3(1);
    const Placement placement{
        .position = position, .scale = scale, .sun = to_byte(light.value_or(1))};
    if (placed.movable) {
      surroundings_.movables.push_back({*placed.movable, prop, placement});
    } else {
      site_at(position).look.place(prop, placement);
    }
  }

  static CellBounds bound(const CellLook& look) {
    CellBounds bounds;
    for (const Part& part : look.land) bounds.include(*part.mesh);
    for (const auto& [prop, placements] : look.props) {
      for (const Placement& placement : placements) {
        const float size_m = (prop->height_m + prop->radius_m) * glm::length(placement.scale);
        bounds.include(placement.position, glm::vec3(size_m));
      }
    }
    return bounds;
  }

  std::map<std::pair<float, float>, Site> sites_;
  std::map<std::tuple<const ModelFile*, std::uint32_t, std::uint32_t, std::uint32_t>,
           std::shared_ptr<const Prop>>
      billboards_;
  std::vector<CellLook> looks_;
  std::vector<CellBounds> bounds_;
  Surroundings surroundings_;
};

}  // namespace

std::unique_ptr<StageLook> import_look(const StageFiles& files, const Archive& textures,
                                       Country country) {
  return std::make_unique<DiscLook>(files, textures, country);
}

}  // namespace hairpin::cmr2
