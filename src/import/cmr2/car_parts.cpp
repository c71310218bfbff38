#include "import/cmr2/car_parts.h"

#include <glm/gtc/matrix_transform.hpp>

namespace hairpin::importer::cmr2 {
namespace {

constexpr std::uint8_t paint_gloss = 120, paint_dirt = 110;
constexpr int last_wheel_type = 4;

/// A lit part's vertex colours encode its dent limits. It dents in the opposite direction to the
/// encoded vector.
glm::vec3 dent_limit_m(Rgba colour) {
  return glm::mat3(car_axes) * (128.0F - glm::vec3(colour.r, colour.g, colour.b)) / 64.0F;
}

}  // namespace

CarParts::CarParts(const Installation& installation, const std::string& name,
                   const std::string& textures)
    : file_(installation.read_unwrapped(fmt::format("Game/Cars/{}.c3d", name))),
      model_(ByteReader(file_.bytes, file_.path)),
      objects_(model_.objects()),
      textures_(installation, fmt::format("Game/Cars/{}.bfl", textures)) {
  constexpr std::size_t max_car_polygons = 50'000;
  std::size_t polygons = 0;
  std::erase_if(objects_, [&](const formats::cmr2::ModelFile::Object& object) {
    const std::vector<formats::cmr2::ModelFile::Polygon> own = polygons_of(object);
    polygons += own.size();
    if (polygons > max_car_polygons)
      throw Error("{}: it has too many polygons to be a car", file_.path);
    return own.empty() || own.front().hidden;
  });
}

std::vector<formats::cmr2::ModelFile::Polygon> CarParts::polygons_of(
    const formats::cmr2::ModelFile::Object& object) const {
  return object.mesh ? model_.polygons_of(model_.meshes()[*object.mesh])
                     : std::vector<formats::cmr2::ModelFile::Polygon>();
}

const formats::cmr2::ModelFile::Object* CarParts::find(int type) const {
  const auto found = std::ranges::find(objects_, type, &formats::cmr2::ModelFile::Object::type);
  return found == objects_.end() ? nullptr : &*found;
}

glm::mat4 CarParts::place_of(const formats::cmr2::ModelFile::Object& object) const {
  return glm::translate(glm::mat4(1), {0, raised_m, 0}) * car_axes * object.rest * car_axes;
}

gfx::Model CarParts::model_of(const formats::cmr2::ModelFile::Object& object,
                              const glm::mat4& place, const Filter& wanted) {
  const formats::cmr2::ModelFile::MeshRecord& record = model_.meshes()[object.mesh.value_or(0)];
  const std::vector<formats::cmr2::ModelFile::Corner> corners = model_.corners_of(record);
  const glm::mat4 to_ours = place * car_axes;
  const bool painted = !record.unlit && object.type > last_wheel_type;
  std::map<std::int32_t, gfx::Mesh> meshes;
  for (const formats::cmr2::ModelFile::Polygon& polygon : polygons_of(object)) {
    if (wanted && !wanted(polygon)) continue;
    gfx::Mesh& mesh = meshes[polygon.texture];
    for (const int which : {0, 2, 1}) {
      const formats::cmr2::ModelFile::Corner& corner = corners[polygon.corners[which]];
      mesh.indices.push_back(mesh.vertices.size());
      mesh.vertices.push_back(
          {.position = to_ours * glm::vec4(corner.position, 1),
           .normal = glm::normalize(glm::mat3(to_ours) * corner.normal + glm::vec3(0, 1e-3F, 0)),
           .uv = corner.uv,
           .colour = record.unlit ? corner.colour : Rgba(),
           .weight = painted ? paint_dirt : std::uint8_t{0},
           .gloss = painted ? paint_gloss : std::uint8_t{0}});
      mesh.dent_limits_m.push_back(record.unlit ? glm::vec3(0) : dent_limit_m(corner.colour));
    }
  }
  const gfx::Shading lit = painted ? gfx::Shading::glossy : gfx::Shading::matte;
  gfx::Model model;
  for (auto& [number, mesh] : meshes) {
    model.push_back({std::make_shared<const gfx::Mesh>(std::move(mesh)),
                     {.texture = texture(number),
                      .shading = record.unlit ? gfx::Shading::ramp : lit,
                      .blend = record.blended ? gfx::Blend::alpha : gfx::Blend::cut_out,
                      .two_sided = record.two_sided}});
  }
  return model;
}

}  // namespace hairpin::importer::cmr2
