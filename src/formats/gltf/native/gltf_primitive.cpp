#include "formats/gltf/native/gltf_primitive.h"

#include <draco/compression/decode.h>

#include <glm/glm.hpp>
#include <nlohmann/json.hpp>
#include <numeric>

namespace hairpin::formats::gltf {
namespace {

enum Topology : std::uint8_t { triangle_list = 4, triangle_strip, triangle_fan };

/// A primitive's attributes and indices, from its accessors or its Draco data.
class PrimitiveData {
 public:
  PrimitiveData(Document& document, const Json& primitive)
      : document_(document),
        primitive_(primitive),
        compressed_(extension(primitive, "KHR_draco_mesh_compression")) {
    if (compressed_.empty()) return;
    const std::string_view bytes = document.view(compressed_.at("bufferView"));
    document.charge(bytes.size() / 4);
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) fail_draco();
    draco_ = std::move(decoded).value();
  }

  [[nodiscard]] bool is_compressed() const { return draco_ != nullptr; }

  /// The result is empty if the primitive has no such attribute.
  [[nodiscard]] Elements attribute(const std::string& name) const {
    const Json& attributes = primitive_.at("attributes");
    if (!attributes.contains(name)) return {};
    if (!member(compressed_, "attributes").contains(name))
      return document_.accessor(attributes.at(name));

    const draco::PointAttribute* source =
        draco_->GetAttributeByUniqueId(document_.size_of(compressed_.at("attributes").at(name)));
    if (source == nullptr || source->num_components() > 4) fail_draco();
    const bool is_float = source->data_type() == draco::DT_FLOAT32;
    const double one = is_float ? 1 : full_scale(document_.item("accessors", attributes.at(name)));
    document_.charge(draco_->num_points());
    Elements elements(draco_->num_points(), glm::dvec4(1));
    for (std::uint32_t point = 0; point < elements.size(); ++point) {
      const draco::AttributeValueIndex value = source->mapped_index(draco::PointIndex(point));
      if (value.value() >= source->size() ||
          !source->ConvertValue(value, source->num_components(), &elements[point].x))
        fail_draco();
      // Draco has already scaled an attribute that it knows to be normalised.
      for (int part = 0; part < source->num_components() && !source->normalized(); ++part)
        elements[point][part] = normalised(elements[point][part], one);
    }
    return elements;
  }

  [[nodiscard]] std::vector<std::uint32_t> indices(std::size_t vertices) const {
    std::vector<std::uint32_t> all;
    const auto add = [&](double index) {
      if (index < 0 || index >= static_cast<double>(vertices))
        document_.fail_damaged("a triangle names a vertex that is not there");
      all.push_back(static_cast<std::uint32_t>(index));
    };
    if (draco_) {
      document_.charge(std::size_t{3} * draco_->num_faces());
      for (draco::FaceIndex face(0); face < draco_->num_faces(); ++face) {
        for (const draco::PointIndex& corner : draco_->face(face)) add(corner.value());
      }
    } else if (primitive_.contains("indices")) {
      for (const glm::dvec4& index : document_.accessor(primitive_.at("indices"))) add(index.x);
    } else {
      all.resize(vertices);
      std::iota(all.begin(), all.end(), 0);
    }
    return all;
  }

 private:
  [[noreturn]] void fail_draco() const {
    document_.fail("its Draco compression is damaged; export it again, or without compression");
  }

  Document& document_;
  const Json& primitive_;
  const Json& compressed_;
  std::unique_ptr<draco::Mesh> draco_;
};

std::vector<std::uint32_t> triangulated(std::vector<std::uint32_t> indices, std::size_t topology) {
  if (topology == triangle_list) {
    indices.resize(indices.size() / 3 * 3);
    return indices;
  }
  std::vector<std::uint32_t> list;
  for (std::size_t first = 0; first + 2 < indices.size(); ++first) {
    const std::size_t swap = topology == triangle_strip ? first % 2 : 0;
    const std::uint32_t a = indices[topology == triangle_strip ? first : 0];
    const std::uint32_t b = indices[first + 1 + swap];
    const std::uint32_t c = indices[first + 2 - swap];
    // Strips are joined by degenerate triangles.
    if (a != b && b != c && a != c) list.insert(list.end(), {a, b, c});
  }
  return list;
}

void apply_morph_targets(Document& document, const Json& primitive, const Json& weights,
                         const std::string& name, Elements& elements) {
  const Json& targets = member(primitive, "targets");
  for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target) {
    const double weight = weights.at(target);
    if (weight == 0 || !targets.at(target).contains(name)) continue;
    const Elements offsets = document.accessor(targets.at(target).at(name));
    for (std::size_t index = 0; index < std::min(offsets.size(), elements.size()); ++index)
      elements[index] += glm::dvec4(glm::dvec3(offsets[index]) * weight, 0);
  }
}

/// Applies linear blend skinning.
void apply_skin(Document& document, const PrimitiveData& data, std::span<const glm::dmat4> joints,
                Geometry& geometry) {
  const std::size_t count = geometry.positions.size();
  document.charge(4 * count);
  std::vector<glm::dmat4> blends(count, glm::dmat4(0));
  for (int set = 0;; ++set) {
    const Elements chosen = data.attribute(fmt::format("JOINTS_{}", set));
    const Elements weights = data.attribute(fmt::format("WEIGHTS_{}", set));
    if (chosen.size() < count || weights.size() < count) break;
    for (std::size_t influence = 0; influence < 4 * count; ++influence) {
      const double joint = chosen[influence / 4][static_cast<int>(influence % 4)];
      const double weight = weights[influence / 4][static_cast<int>(influence % 4)];
      if (weight == 0) continue;
      const bool exists = joint >= 0 && joint < static_cast<double>(joints.size());
      if (!exists) document.fail_damaged("a vertex names a joint that is not there");
      blends[influence / 4] += joints[static_cast<std::size_t>(joint)] * weight;
    }
  }
  for (std::size_t index = 0; index < count; ++index) {
    const double total_weight = blends[index][3][3];
    if (total_weight <= 0) continue;
    const glm::dmat4 blend = blends[index] / total_weight;
    geometry.positions[index] = blend * glm::dvec4(glm::dvec3(geometry.positions[index]), 1);
    if (!geometry.normals.empty())
      geometry.normals[index] = {normal_matrix(blend) * glm::dvec3(geometry.normals[index]), 0};
  }
  // A mirrored skeleton reverses the triangles' winding.
  if (glm::determinant(glm::dmat3(blends.front())) < 0) std::ranges::reverse(geometry.indices);
}

}  // namespace

glm::dmat3 normal_matrix(const glm::dmat4& transform) {
  const glm::dmat3 axes(transform);
  const glm::dmat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                             glm::cross(axes[0], axes[1]));
  return glm::determinant(axes) < 0 ? -cofactors : cofactors;
}

Geometry read_primitive(Document& document, const Json& primitive, std::size_t uv_set,
                        const Pose& pose) {
  const std::size_t topology =
      primitive.contains("mode") ? document.size_at(primitive, "mode") : std::size_t{triangle_list};
  if (topology < triangle_list || topology > triangle_fan) return {};
  const PrimitiveData data(document, primitive);
  const auto morphed = [&](const std::string& name) {
    Elements elements = data.attribute(name);
    apply_morph_targets(document, primitive, pose.morph_weights, name, elements);
    return elements;
  };
  Geometry geometry{morphed("POSITION"), morphed("NORMAL"),
                    morphed(fmt::format("TEXCOORD_{}", uv_set)), morphed("COLOR_0")};
  const std::size_t count = geometry.positions.size();
  if (count == 0) return {};
  if (geometry.normals.size() < count) geometry.normals.clear();
  geometry.uvs.resize(count, glm::dvec4(0));
  geometry.colours.resize(count, glm::dvec4(1));
  geometry.indices = triangulated(data.indices(count),
                                  data.is_compressed() ? std::size_t{triangle_list} : topology);
  if (!pose.joints.empty()) apply_skin(document, data, pose.joints, geometry);
  return geometry;
}

}  // namespace hairpin::formats::gltf
