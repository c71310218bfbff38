#pragma once

#include <glm/mat4x4.hpp>

#include <cstdint>
#include <span>
#include <vector>

#include "formats/gltf/native/gltf_document.h"

namespace hairpin::formats::gltf {

/// A primitive as a list of triangles in its default pose. Each attribute has an element for each
/// position, except that there may be no normals.
struct Geometry {
  Elements positions, normals, uvs, colours;
  std::vector<std::uint32_t> indices;
};

struct Pose {
  const Json& morph_weights;
  std::span<const glm::dmat4> joints;  ///< It is empty if the mesh has no skin.
};

/// Points and lines have no surface, so they give no triangles.
[[nodiscard]] Geometry read_primitive(Document& document, const Json& primitive, std::size_t uv_set,
                                      const Pose& pose);

/// Returns the cofactor matrix, which transforms normals but does not keep their length. Unlike the
/// inverse transpose, it also exists for a singular transform.
[[nodiscard]] glm::dmat3 normal_matrix(const glm::dmat4& transform);

}  // namespace hairpin::formats::gltf
