#pragma once

#include "content/visuals/car_visuals.h"
#include "import/nfspu/car_meshes.h"

namespace hairpin::importer::nfspu {

/// Imports the steering wheel and the needles, and places the driver's eye. Their articles are
/// removed from `parts`. `eye_sections` are the .tpg file's that may give the eye, in order of
/// preference.
void import_cabin(const CarShape& shape, const CarMeshes& meshes,
                  std::span<const formats::nfspu::IniSection> eye_sections,
                  std::vector<CarArticle>& parts, content::CarVisuals& visuals);

/// Removes and returns the articles that `wanted` accepts.
[[nodiscard]] std::vector<CarArticle> take_articles(
    std::vector<CarArticle>& parts, const std::function<bool(const CarArticle&)>& wanted);

/// Returns the articles' pivot, or else the middle of their box. There must be at least one.
[[nodiscard]] glm::vec3 pivot_of(std::span<const CarArticle> parts);

}  // namespace hairpin::importer::nfspu
