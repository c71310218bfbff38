#pragma once

#include "content/stage_look.h"
#include "formats/cmr2/model_file.h"
#include "sources/cmr2/textures.h"

namespace hairpin::cmr2 {

/// From one of the game's cars (nose +x, left +z) to ours (nose -z, right +x), and back.
inline const glm::mat4 car_axes(0, 0, -1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 1);

/// One model file of a car, whose parts are found by their types and converted to our space.
class CarParts {
 public:
  using Filter = std::function<bool(const ModelFile::Polygon&)>;

  /// `name` and `textures` are stems under Game/Cars.
  CarParts(const Copy& copy, const std::string& name, const std::string& textures);
  CarParts(const CarParts&) = delete;

  /// What every part is raised by, so that the wheels stand on the floor of the car's box.
  float raised_m = 0;
  /// Hangs the whole model from an object of another, which has been raised as far.
  void hang_from(const ModelFile::Object& parent) {
    for (ModelFile::Object& object : objects_) object.rest = parent.rest * object.rest;
  }

  [[nodiscard]] const std::vector<ModelFile::Object>& objects() const { return objects_; }
  /// None if no object of that type has a mesh.
  [[nodiscard]] const ModelFile::Object* find(int type) const;
  /// From an object's own space to the car's.
  [[nodiscard]] glm::mat4 place_of(const ModelFile::Object& object) const;

  /// Those of an object's polygons that pass `wanted`, moved by `place`.
  [[nodiscard]] Model model_of(const ModelFile::Object& object, const glm::mat4& place,
                               const Filter& wanted = {});
  [[nodiscard]] Model model_of(const ModelFile::Object& object, const Filter& wanted = {}) {
    return model_of(object, place_of(object), wanted);
  }

  [[nodiscard]] std::vector<ModelFile::Polygon> polygons_of(const ModelFile::Object& object) const;
  [[nodiscard]] std::string texture_name(std::int32_t number) const {
    return model_.texture_name(number);
  }
  [[nodiscard]] std::shared_ptr<const Image> texture(std::int32_t number) {
    return textures_(texture_name(number));
  }

 private:
  GameFile file_;
  ModelFile model_;
  std::vector<ModelFile::Object> objects_;
  Textures textures_;
};

[[nodiscard]] inline CellBounds bounds_of(const Model& model) {
  CellBounds bounds;
  for (const Part& part : model) bounds.include(*part.mesh);
  return bounds;
}

}  // namespace hairpin::cmr2
