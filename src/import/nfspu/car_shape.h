#pragma once

#include <array>
#include <optional>
#include <vector>

#include "content/visuals/stage_visuals.h"
#include "import/nfspu/car_style.h"
#include "import/nfspu/track_files.h"

namespace hairpin::importer::nfspu {

/// An article at one level of detail, placed on its car.
struct CarArticle {
  const formats::nfspu::Article* article = nullptr;
  std::uint16_t level = 0;
  /// The positions and normals are in the engine's axes.
  std::vector<formats::nfspu::Batch> batches;
  glm::mat4 transform{1};          ///< It takes the article's own space to those axes.
  std::optional<glm::vec3> pivot;  ///< It is set if the article is modelled about one.
  content::CellBounds bounds;

  [[nodiscard]] const formats::nfspu::CarRole& role() const { return article->role; }
  [[nodiscard]] bool is_driver() const;
  /// Returns the number of the wheel that it spins with.
  [[nodiscard]] std::optional<std::size_t> wheel() const;
};

/// The layout of a car's model, measured in its base body style. It keeps a pointer to the file.
class CarShape {
 public:
  static constexpr std::uint16_t finest_level = 1, cabin_level = 2, distant_level = 4;

  /// Throws an Error if the model is nothing like a car.
  explicit CarShape(const ModelFile& file);

  /// Returns the articles that `style` chooses, in drawing order, with the driver. If the file
  /// lacks that level, the nearest one serves.
  [[nodiscard]] std::vector<CarArticle> articles(const CarStyle& style, std::uint16_t level) const;
  [[nodiscard]] bool has_level(std::uint16_t level) const;

  /// It takes the file's space to the car's, whose origin is the centre of its box.
  glm::mat4 to_car{1};
  glm::vec3 half_size_m{};
  /// They are indexed by the file's wheel numbers. A model without four wheels has none.
  std::optional<std::array<glm::vec3, 4>> hubs;

 private:
  [[nodiscard]] CarArticle placed(const formats::nfspu::Article& article,
                                  const formats::nfspu::Article::Level& level) const;
  [[nodiscard]] content::CellBounds body_bounds() const;
  void find_hubs();

  const ModelFile* file_;
};

}  // namespace hairpin::importer::nfspu
