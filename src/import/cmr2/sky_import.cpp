#include "import/cmr2/sky_import.h"

#include <glm/gtc/matrix_transform.hpp>

#include "core/math/floats.h"
#include "formats/cmr2/stage_members.h"
#include "gfx/colour.h"
#include "import/mirror.h"

namespace hairpin::importer::cmr2 {
namespace {

/// The sky's models stand this far below the camera, before their own offsets.
constexpr float sky_drop_m = 15;
constexpr std::size_t sun_vertex = 104;
/// The limit is low, because the sky's polygons are redrawn in every frame.
constexpr std::size_t max_sky_polygons = 4000;

using SkyObject = formats::cmr2::ModelFile::Object;

std::vector<SkyObject> sky_objects(const formats::cmr2::ModelFile& file) {
  std::vector<SkyObject> objects = file.objects();
  std::erase_if(objects, [](const SkyObject& object) { return !object.mesh; });
  return objects;
}

/// Returns the transform from an object's space to one that is centred on the camera.
glm::mat4 sky_place(const SkyObject& object, Fixed raised_m) {
  return glm::scale(glm::translate(glm::mat4(1), {0, to_float(raised_m) - sky_drop_m, 0}),
                    {1, 1, -1}) *
         object.rest;
}

/// Each vertex's `sky` is set to its fraction of the mesh's height. Its `weight` is set if it lies
/// at `sun`.
gfx::Model sky_mesh(const formats::cmr2::ModelFile& file, const SkyObject& object,
                    const glm::mat4& place, Textures& textures, gfx::Blend blend,
                    std::optional<glm::vec3> sun = {}) {
  const formats::cmr2::ModelFile::MeshRecord& record = file.meshes()[object.mesh.value_or(0)];
  std::vector<formats::cmr2::ModelFile::Corner> corners = file.corners_of(record);
  content::CellBounds bounds;
  for (formats::cmr2::ModelFile::Corner& corner : corners) {
    corner.position = place * glm::vec4(corner.position, 1);
    bounds.include(corner.position);
  }
  std::map<std::string, gfx::Mesh> meshes;
  std::vector<formats::cmr2::ModelFile::Polygon> polygons = file.polygons_of(record);
  polygons.resize(std::min(polygons.size(), max_sky_polygons));
  for (const formats::cmr2::ModelFile::Polygon& polygon : polygons) {
    gfx::Mesh& mesh = meshes[file.texture_name(polygon.texture)];
    for (const std::uint16_t index : polygon.corners) {
      const formats::cmr2::ModelFile::Corner& corner = corners[index];
      const bool at_sun = sun && glm::distance(corner.position, *sun) < 0.01F;
      mesh.indices.push_back(mesh.vertices.size());
      mesh.vertices.push_back({.position = corner.position,
                               .uv = corner.uv,
                               .sky = gfx::to_byte((corner.position.y - bounds.low.y) /
                                                   (bounds.high.y - bounds.low.y + 1e-3F)),
                               .weight = gfx::to_byte(at_sun ? 1 : 0)});
    }
  }
  gfx::Model model;
  for (auto& [name, mesh] : meshes)
    model.push_back({std::make_shared<const gfx::Mesh>(std::move(mesh)),
                     {textures(name), gfx::Shading::unlit, blend, false, true, false}});
  return model;
}

/// Returns the first mesh of a model's tree.
gfx::Model sky_model(const formats::cmr2::ModelFile& file, Fixed raised_m, Textures& textures,
                     gfx::Blend blend, std::optional<glm::vec3> sun = {}) {
  const std::vector<SkyObject> objects = sky_objects(file);
  if (objects.empty()) return {};
  return sky_mesh(file, objects.front(), sky_place(objects.front(), raised_m), textures, blend,
                  sun);
}

content::SunColours sun_colours_of(const formats::cmr2::Horizon& horizon) {
  constexpr float view_heights_a_unit = 0.0021F;
  const auto with_alpha = [](Rgba colour) {
    return glm::vec4(gfx::to_rgb(colour), colour.a / 255.0F);
  };
  // Black is what a record has if its artist set no fog.
  const glm::vec3 fog = gfx::to_rgb(horizon.fog);
  return {with_alpha(horizon.sun),
          with_alpha(horizon.halo),
          with_alpha(horizon.dome_at_sun),
          gfx::to_rgb(horizon.glare),
          to_float(horizon.glare_size) * view_heights_a_unit,
          fog == glm::vec3(0) ? gfx::to_rgb(horizon.dome_bottom) : fog,
          horizon.cloud.a / 255.0F};
}

/// Also returns one of the records, for the model heights that they all share.
formats::cmr2::Horizon import_colours(const formats::cmr2::Archive& archive, content::Sky& sky,
                                      content::SkyEffects& effects) {
  constexpr std::array set_suffixes{"", "clo", "sto", "bli"};
  constexpr int noon = 12;
  formats::cmr2::Horizon usual{.dome_m = -5_fx, .backdrop_m = -38_fx, .clouds_m = -13_fx};
  for (std::size_t set = 0; set < set_suffixes.size(); ++set) {
    for (std::size_t hour = 0; hour < content::sky_hours.size(); ++hour) {
      content::SkyColours& colours = sky.colours[set][hour];
      colours.backdrop = colours.high_light * 0.6F;
      effects.colours[set][hour] = {.fog = colours.horizon, .cloud_alpha = 0.4F};
      const auto file =
          archive.find(fmt::format("{:02}00{}.hor", content::sky_hours[hour], set_suffixes[set]));
      if (!file) continue;
      const formats::cmr2::Horizon horizon = formats::cmr2::read_horizon(*file);
      colours = {gfx::to_rgb(horizon.dome_top),  gfx::to_rgb(horizon.dome_bottom),
                 gfx::to_rgb(horizon.sun),       gfx::to_rgb(horizon.cloud),
                 gfx::to_rgb(horizon.low_light), gfx::to_rgb(horizon.high_light),
                 gfx::to_rgb(horizon.backdrop)};
      effects.colours[set][hour] = sun_colours_of(horizon);
      if (set == 0 && content::sky_hours[hour] == noon) usual = horizon;
    }
  }
  return usual;
}

std::optional<glm::vec3> sun_position_in(const formats::cmr2::ModelFile& dome, Fixed raised_m) {
  const std::vector<SkyObject> objects = sky_objects(dome);
  if (objects.empty()) return std::nullopt;
  const auto corners = dome.corners_of(dome.meshes()[objects.front().mesh.value_or(0)]);
  if (corners.size() <= sun_vertex) return std::nullopt;
  const glm::vec3 position =
      sky_place(objects.front(), raised_m) * glm::vec4(corners[sun_vertex].position, 1);
  return glm::length(position) > 1 ? std::optional(position) : std::nullopt;
}

/// The dome's children are the sun's disc, the lightning and the halo, in that order.
void import_sun_and_lightning(const formats::cmr2::ModelFile& dome, Fixed raised_m,
                              Textures& textures, content::SkyEffects& effects) {
  constexpr float sun_scale = 0.046F;
  // The disc and the halo are modelled in x and z.
  const glm::mat4 upright(glm::mat3(sun_scale, 0, 0, 0, 0, sun_scale, 0, sun_scale, 0));
  const std::vector<SkyObject> objects = sky_objects(dome);
  const auto child = [&](std::size_t index, bool faces_camera) {
    if (index >= objects.size()) return gfx::Model();
    return sky_mesh(dome, objects[index],
                    faces_camera ? upright : sky_place(objects[index], raised_m), textures,
                    gfx::Blend::alpha);
  };
  effects.disc = child(1, true);
  effects.lightning = child(2, false);
  effects.halo = child(3, true);
}

void import_models(const StageFiles& files, const formats::cmr2::Horizon& heights,
                   Textures& textures, content::SkyEffects& effects,
                   content::Surroundings& surroundings) {
  const formats::cmr2::ModelFile dome(files.archive.require("temp.sky"));
  const std::optional<glm::vec3> sun = sun_position_in(dome, heights.dome_m);
  content::ImportedSky painted{
      sky_model(dome, heights.dome_m, textures, gfx::Blend::opaque, sun),
      sky_model(formats::cmr2::ModelFile(files.archive.require("temp.gro")), heights.backdrop_m,
                textures, gfx::Blend::alpha)};
  // Without textures, these models would look worse than the built-in sky.
  if (painted.dome.empty() || !painted.dome.front().material.texture) return;
  import_sun_and_lightning(dome, heights.dome_m, textures, effects);
  effects.sun_position = sun;
  surroundings.imported_sky = std::move(painted);
  surroundings.sky_effects = std::move(effects);
}

}  // namespace

void import_sky(const Installation& installation, const StageFiles& files, Textures& textures,
                content::Country country, content::Surroundings& surroundings) {
  constexpr std::array cloud_names{"cloud_light", "cloud_med", "cloud_heavy"};
  surroundings.sky = content::sky_of(country);
  // The haze hides the edge of the stage, which is a few hundred metres from the road.
  surroundings.sky.visibility_m = 1100;
  formats::cmr2::Horizon heights;
  installation.attempt("the sky is our own", [&] {
    content::SkyEffects effects{.pale_shadows = country.is_snowbound()};
    heights = import_colours(files.archive, surroundings.sky, effects);
    import_models(files, heights, textures, effects, surroundings);
  });
  if (surroundings.imported_sky.dome.empty()) return;
  for (std::size_t weight = 0; weight < cloud_names.size(); ++weight) {
    const std::string fine = fmt::format("Game/Tracks/Clouds/pc/{}.bfl", cloud_names[weight]);
    Textures clouds(installation,
                    installation.has(fine)
                        ? fine
                        : fmt::format("Game/Tracks/Clouds/PCLow/{}.bfl", cloud_names[weight]));
    if (!clouds.archive()) break;
    installation.attempt("the sky has no such clouds", [&] {
      surroundings.imported_sky.clouds[weight] =
          sky_model(formats::cmr2::ModelFile(
                        clouds.archive()->require(fmt::format("{}.c3d", cloud_names[weight]))),
                    heights.clouds_m, clouds, gfx::Blend::alpha);
    });
  }
}

}  // namespace hairpin::importer::cmr2
