#pragma once

#include <functional>

#include "content/visuals/car_visuals.h"
#include "import/nfspu/car_shape.h"

namespace hairpin::importer::nfspu {

/// Returns the headlamp or tail lamp at the corner of the car where `position` is.
[[nodiscard]] content::CarPart lamp_at(glm::vec3 position);

/// Returns the index of the loose panel that an article belongs to, if any.
using PieceOf = std::function<std::optional<std::size_t>(const CarArticle&)>;

/// Converts a car's glares to lamps. A car without any headlamps or brake lamps is given a pair.
[[nodiscard]] std::vector<content::CarVisuals::Lamp> import_lamps(const ModelFile& file,
                                                                  const CarShape& shape,
                                                                  const CarStyle& style,
                                                                  const PieceOf& piece_of);

}  // namespace hairpin::importer::nfspu
