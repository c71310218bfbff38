#pragma once

#include <span>

#include "import/nfspu/car_pages.h"
#include "import/nfspu/car_paint.h"
#include "import/nfspu/car_shape.h"

namespace hairpin::importer::nfspu {

/// Converts a car's articles to painted parts with their dents. It keeps a reference to the file.
class CarMeshes {
 public:
  enum class Layer : std::uint8_t { solid, glass };

  CarMeshes(const ModelFile& file, const CarShape& shape, TexturePages pages, const Paint& paint);

  /// Returns one layer of `articles` in drawing order, moved from the car's space by `transform`.
  [[nodiscard]] gfx::Model model_of(std::span<const CarArticle> articles,
                                    Layer layer = Layer::solid,
                                    const glm::mat4& transform = glm::mat4(1)) const;

 private:
  struct Finish {
    Layer layer = Layer::solid;
    gfx::Material material;
    gfx::Vertex vertex;  ///< It has the colour, the gloss and how readily dirt gathers.
    float lift_m = 0;    ///< The surface is moved this far along its normals.
  };

  /// Returns nothing for a batch that is not drawn.
  [[nodiscard]] std::optional<Finish> finish_of(const formats::nfspu::Batch& batch) const;
  void add_batch(const CarArticle& article, const formats::nfspu::Batch& batch,
                 const Finish& finish, const glm::mat4& transform, gfx::Mesh& mesh) const;

  const ModelFile& file_;
  glm::vec3 half_size_m_;
  bool has_dents_;
  TexturePages pages_;
  std::map<const gfx::Image*, std::shared_ptr<const gfx::Image>> painted_;
};

}  // namespace hairpin::importer::nfspu
