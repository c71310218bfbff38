#include "import/cmr2/loose_model.h"

#include <set>

#include "core/io/files.h"
#include "formats/cmr2/archive.h"
#include "formats/cmr2/media.h"
#include "formats/cmr2/model_file.h"
#include "gfx/painting.h"
#include "import/mirror.h"

namespace hairpin::importer::cmr2 {
namespace {

/// Finds a model's textures in its folder. They are either extracted files, or in an archive whose
/// name is a prefix of the model's.
class TextureFinder {
 public:
  explicit TextureFinder(const std::filesystem::path& model)
      : folder_(absolute_path(model).parent_path()) {
    const std::string own = lower_case(model.filename().string());
    for (const std::string& name : folder_.list("")) {
      if (name.ends_with(".bfl") && own.starts_with(name.substr(0, name.size() - 4)))
        archives_.emplace_back(folder_.read(name));
    }
  }

  std::shared_ptr<const gfx::Image> texture(const std::string& name) {
    const auto [entry, is_new] = textures_.try_emplace(name);
    if (!is_new) return entry->second;
    for (const std::string& member : {name + ".tga", name + ".dds"}) {
      if (folder_.has(member))
        entry->second =
            gfx::as_texture(formats::cmr2::read_texture({folder_.read(member).bytes, member}));
      for (const formats::cmr2::Archive& archive : archives_) {
        if (const auto file = archive.find_filled(member))
          entry->second = gfx::as_texture(formats::cmr2::read_texture(*file));
      }
    }
    return entry->second;
  }

 private:
  formats::GameFolder folder_;
  std::vector<formats::cmr2::Archive> archives_;
  std::map<std::string, std::shared_ptr<const gfx::Image>> textures_;
};

gfx::Model parts_of_mesh(const formats::cmr2::ModelFile& file,
                         const formats::cmr2::ModelFile::MeshRecord& record,
                         TextureFinder& textures) {
  const std::vector<formats::cmr2::ModelFile::Corner> corners = file.corners_of(record);
  std::map<std::string, gfx::Mesh> meshes;
  for (const formats::cmr2::ModelFile::Polygon& polygon : file.polygons_of(record)) {
    if (polygon.hidden) continue;
    gfx::Mesh& mesh = meshes[file.texture_name(polygon.texture)];
    for (const int which : {0, 2, 1}) {
      const formats::cmr2::ModelFile::Corner& corner = corners[polygon.corners[which]];
      mesh.indices.push_back(mesh.vertices.size());
      mesh.vertices.push_back({mirrored(corner.position), mirrored(corner.normal), corner.uv});
    }
  }
  gfx::Model model;
  for (auto& [name, mesh] : meshes)
    model.push_back({std::make_shared<const gfx::Mesh>(std::move(mesh)),
                     {textures.texture(name), gfx::Shading::matte, gfx::Blend::cut_out, true,
                      record.two_sided}});
  return model;
}

}  // namespace

gfx::Assembly assemble_model(const ByteReader& file, const std::filesystem::path& path) {
  const formats::cmr2::ModelFile model(file);
  TextureFinder textures(path);
  std::map<std::size_t, glm::mat4> rests;
  for (const formats::cmr2::ModelFile::Object& object : model.objects()) {
    if (object.mesh) rests.emplace(*object.mesh, mirrored(object.rest));
  }
  gfx::Assembly assembly;
  for (std::size_t index = 0; index < model.meshes().size(); ++index)
    assembly.push_back({fmt::format("mesh {}", index),
                        parts_of_mesh(model, model.meshes()[index], textures),
                        rests.contains(index) ? rests[index] : glm::mat4(1)});
  return assembly;
}

}  // namespace hairpin::importer::cmr2
