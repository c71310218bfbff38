#include "import/cmr2/sky_import.h"

#include "core/math/floats.h"
#include "formats/cmr2/stage_members.h"
#include "gfx/colour.h"
#include "import/mirror.h"

namespace hairpin::cmr2 {
namespace {

/// The sky's models stand this far below the camera, before their own offsets.
constexpr float sky_drop_m = 15;
constexpr std::size_t sun_vertex = 104;
/// The limit is low, because the sky's polygons are redrawn in every frame.
constexpr std::size_t max_sky_polygons = 4000;

/// Returns the first mesh of a model's tree. Each vertex's `sky` is set to its fraction of the
/// mesh's height.
Model sky_model(const ModelFile& file, Fixed raised_m, Textures& textures, Blend blend) {
  const std::vector<ModelFile::Object> objects = file.objects();
  const auto object = std::ranges::find_if(
      objects, [](const ModelFile::Object& each) { return each.mesh.has_value(); });
  if (object == objects.end()) return {};
  const ModelFile::MeshRecord& record = file.meshes()[object->mesh.value_or(0)];
  std::vector<ModelFile::Corner> corners = file.corners_of(record);
  CellBounds bounds;
  for (ModelFile::Corner& corner : corners) {
    corner.position = mirrored(glm::vec3(object->rest * glm::vec4(corner.position, 1))) +
                      glm::vec3(0, to_float(raised_m) - sky_drop_m, 0);
    bounds.include(corner.position);
  }
  std::map<std::string, Mesh> meshes;
  std::vector<ModelFile::Polygon> polygons = file.polygons_of(record);
  polygons.resize(std::min(polygons.size(), max_sky_polygons));
  for (const ModelFile::Polygon& polygon : polygons) {
    Mesh& mesh = meshes[file.texture_name(polygon.texture)];
    for (const std::uint16_t index : polygon.corners) {
      const ModelFile::Corner& corner = corners[index];
      mesh.indices.push_back(mesh.vertices.size());
      mesh.vertices.push_back({.position = corner.position,
                               .uv = corner.uv,
                               .sky = to_byte((corner.position.y - bounds.low.y) /
                                              (bounds.high.y - bounds.low.y + 1e-3F))});
    }
  }
  Model model;
  for (auto& [name, mesh] : meshes)
    model.push_back({std::make_shared<const Mesh>(std::move(mesh)),
                     {textures(name), Shading::unlit, blend, false, true, false}});
  return model;
}

/// Also returns one of the records, for the model heights that they all share.
Horizon import_colours(const Archive& archive, Sky& sky) {
  constexpr std::array set_suffixes{"", "clo", "sto", "bli"};
  constexpr int noon = 12;
  Horizon usual{.dome_m = -5_fx, .backdrop_m = -38_fx, .clouds_m = -13_fx};
  for (std::size_t set = 0; set < set_suffixes.size(); ++set) {
    for (std::size_t hour = 0; hour < sky_hours.size(); ++hour) {
      SkyColours& colours = sky.colours[set][hour];
      colours.backdrop = colours.high_light * 0.6F;
      const auto file =
          archive.find(fmt::format("{:02}00{}.hor", sky_hours[hour], set_suffixes[set]));
      if (!file) continue;
      const Horizon horizon = read_horizon(*file);
      colours = {to_rgb(horizon.dome_top), to_rgb(horizon.dome_bottom), to_rgb(horizon.sun),
                 to_rgb(horizon.cloud),    to_rgb(horizon.low_light),   to_rgb(horizon.high_light),
                 to_rgb(horizon.backdrop)};
      if (set == 0 && sky_hours[hour] == noon) usual = horizon;
    }
  }
  return usual;
}

void import_models(const StageFiles& files, const Horizon& heights, Textures& textures,
                   Surroundings& surroundings) {
  const ModelFile dome(files.archive.require("temp.sky"));
  ImportedSky painted{sky_model(dome, heights.dome_m, textures, Blend::opaque),
                      sky_model(ModelFile(files.archive.require("temp.gro")), heights.backdrop_m,
                                textures, Blend::alpha)};
  // Without textures, these models would look worse than the built-in sky.
  if (painted.dome.empty() || !painted.dome.front().material.texture) return;
  surroundings.imported_sky = std::move(painted);
  if (const std::vector<ModelFile::Corner> corners = dome.corners_of(dome.meshes().front());
      corners.size() > sun_vertex)
    surroundings.noon_heading_rad =
        std::atan2(-corners[sun_vertex].position.x, corners[sun_vertex].position.z);
}

}  // namespace

void import_sky(const Installation& installation, const StageFiles& files, Textures& textures,
                Country country, Surroundings& surroundings) {
  constexpr std::array cloud_names{"cloud_light", "cloud_med", "cloud_heavy"};
  surroundings.sky = sky_of(country);
  // The haze hides the edge of the stage, which is a few hundred metres from the road.
  surroundings.sky.visibility_m = 1100;
  Horizon heights;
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
      surroundings.imported_sky.clouds[weight] = sky_model(
          ModelFile(clouds.archive()->require(fmt::format("{}.c3d", cloud_names[weight]))),
          heights.clouds_m, clouds, Blend::alpha);
    });
  }
}

}  // namespace hairpin::cmr2
