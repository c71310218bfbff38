#pragma once

#include "content/visuals/stage_visuals.h"
#include "formats/cmr2/model_file.h"
#include "import/cmr2/textures.h"

namespace hairpin::importer::cmr2 {

/// Converts the game's car axes (nose +x, left +z) to the engine's (nose -z, right +x). It is its
/// own inverse.
inline const glm::mat4 car_axes(0, 0, -1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 1);

/// One model file of a car. Its parts are found by type and converted to the engine's space.
class CarParts {
 public:
  using Filter = std::function<bool(const formats::cmr2::ModelFile::Polygon&)>;

  /// `name` and `textures` are file names under Game/Cars, without extensions.
  CarParts(const Installation& installation, const std::string& name, const std::string& textures);
  CarParts(const CarParts&) = delete;

  /// Every part is raised by this much, so that the wheels stand on the floor of the car's bounding
  /// box.
  float raised_m = 0;
  /// Parents the whole model to an object of another model, which must have the same `raised_m`.
  void attach_to(const formats::cmr2::ModelFile::Object& parent) {
    for (formats::cmr2::ModelFile::Object& object : objects_)
      object.rest = parent.rest * object.rest;
  }

  [[nodiscard]] const std::vector<formats::cmr2::ModelFile::Object>& objects() const {
    return objects_;
  }
  /// Returns null if no object of that type has a mesh.
  [[nodiscard]] const formats::cmr2::ModelFile::Object* find(int type) const;
  /// Returns the transform from an object's local space to the car's.
  [[nodiscard]] glm::mat4 place_of(const formats::cmr2::ModelFile::Object& object) const;

  /// Returns the object's polygons that satisfy `wanted`, transformed by `place`.
  [[nodiscard]] gfx::Model model_of(const formats::cmr2::ModelFile::Object& object,
                                    const glm::mat4& place, const Filter& wanted = {});
  [[nodiscard]] gfx::Model model_of(const formats::cmr2::ModelFile::Object& object,
                                    const Filter& wanted = {}) {
    return model_of(object, place_of(object), wanted);
  }

  [[nodiscard]] std::vector<formats::cmr2::ModelFile::Polygon> polygons_of(
      const formats::cmr2::ModelFile::Object& object) const;
  [[nodiscard]] std::string texture_name(std::int32_t number) const {
    return model_.texture_name(number);
  }
  [[nodiscard]] std::shared_ptr<const gfx::Image> texture(std::int32_t number) {
    return textures_(texture_name(number));
  }

 private:
  formats::GameFile file_;
  formats::cmr2::ModelFile model_;
  std::vector<formats::cmr2::ModelFile::Object> objects_;
  Textures textures_;
};

[[nodiscard]] inline content::CellBounds bounds_of(const gfx::Model& model) {
  content::CellBounds bounds;
  for (const gfx::Part& part : model) bounds.include(*part.mesh);
  return bounds;
}

}  // namespace hairpin::importer::cmr2
