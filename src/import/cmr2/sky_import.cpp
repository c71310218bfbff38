#include "import/cmr2/sky_import.h"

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

/// Returns the first mesh of a model's tree. Each vertex's `sky` is set to its fraction of the
/// mesh's height.
gfx::Model sky_model(const formats::cmr2::ModelFile& file, Fixed raised_m, Textures& textures,
                     gfx::Blend blend) {
  const std::vector<formats::cmr2::ModelFile::Object> objects = file.objects();
  const auto object = std::ranges::find_if(
      objects, [](const formats::cmr2::ModelFile::Object& each) { return each.mesh.has_value(); });
  if (object == objects.end()) return {};
  const formats::cmr2::ModelFile::MeshRecord& record = file.meshes()[object->mesh.value_or(0)];
  std::vector<formats::cmr2::ModelFile::Corner> corners = file.corners_of(record);
  content::CellBounds bounds;
  for (formats::cmr2::ModelFile::Corner& corner : corners) {
    corner.position = mirrored(glm::vec3(object->rest * glm::vec4(corner.position, 1))) +
                      glm::vec3(0, to_float(raised_m) - sky_drop_m, 0);
    bounds.include(corner.position);
  }
  std::map<std::string, gfx::Mesh> meshes;
  std::vector<formats::cmr2::ModelFile::Polygon> polygons = file.polygons_of(record);
  polygons.resize(std::min(polygons.size(), max_sky_polygons));
  for (const formats::cmr2::ModelFile::Polygon& polygon : polygons) {
    gfx::Mesh& mesh = meshes[file.texture_name(polygon.texture)];
    for (const std::uint16_t index : polygon.corners) {
      const formats::cmr2::ModelFile::Corner& corner = corners[index];
      mesh.indices.push_back(mesh.vertices.size());
      mesh.vertices.push_back({.position = corner.position,
                               .uv = corner.uv,
                               .sky = gfx::to_byte((corner.position.y - bounds.low.y) /
                                                   (bounds.high.y - bounds.low.y + 1e-3F))});
    }
  }
  gfx::Model model;
  for (auto& [name, mesh] : meshes)
    model.push_back({std::make_shared<const gfx::Mesh>(std::move(mesh)),
                     {textures(name), gfx::Shading::unlit, blend, false, true, false}});
  return model;
}

/// Also returns one of the records, for the model heights that they all share.
formats::cmr2::Horizon import_colours(const formats::cmr2::Archive& archive, content::Sky& sky) {
  constexpr std::array set_suffixes{"", "clo", "sto", "bli"};
  constexpr int noon = 12;
  formats::cmr2::Horizon usual{.dome_m = -5_fx, .backdrop_m = -38_fx, .clouds_m = -13_fx};
  for (std::size_t set = 0; set < set_suffixes.size(); ++set) {
    for (std::size_t hour = 0; hour < content::sky_hours.size(); ++hour) {
      content::SkyColours& colours = sky.colours[set][hour];
      colours.backdrop = colours.high_light * 0.6F;
      const auto file =
          archive.find(fmt::format("{:02}00{}.hor", content::sky_hours[hour], set_suffixes[set]));
      if (!file) continue;
      const formats::cmr2::Horizon horizon = formats::cmr2::read_horizon(*file);
      colours = {gfx::to_rgb(horizon.dome_top),  gfx::to_rgb(horizon.dome_bottom),
                 gfx::to_rgb(horizon.sun),       gfx::to_rgb(horizon.cloud),
                 gfx::to_rgb(horizon.low_light), gfx::to_rgb(horizon.high_light),
                 gfx::to_rgb(horizon.backdrop)};
      if (set == 0 && content::sky_hours[hour] == noon) usual = horizon;
    }
  }
  return usual;
}

void import_models(const StageFiles& files, const formats::cmr2::Horizon& heights,
                   Textures& textures, content::Surroundings& surroundings) {
  const formats::cmr2::ModelFile dome(files.archive.require("temp.sky"));
  content::ImportedSky painted{
      sky_model(dome, heights.dome_m, textures, gfx::Blend::opaque),
      sky_model(formats::cmr2::ModelFile(files.archive.require("temp.gro")), heights.backdrop_m,
                textures, gfx::Blend::alpha)};
  // Without textures, these models would look worse than the built-in sky.
  if (painted.dome.empty() || !painted.dome.front().material.texture) return;
  surroundings.imported_sky = std::move(painted);
  if (const std::vector<formats::cmr2::ModelFile::Corner> corners =
          dome.corners_of(dome.meshes().front());
      corners.size() > sun_vertex)
    surroundings.noon_heading_rad =
        std::atan2(-corners[sun_vertex].position.x, corners[sun_vertex].position.z);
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
    heights = import_colours(files.archive, surroundings.sky);
    import_models(files, heights, textures, surroundings);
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
