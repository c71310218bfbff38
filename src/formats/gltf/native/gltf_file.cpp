#include "formats/gltf/gltf_file.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <nlohmann/json.hpp>

#include "formats/gltf/native/gltf_document.h"
#include "formats/gltf/native/gltf_material.h"
#include "formats/gltf/native/gltf_primitive.h"
#include "gfx/colour.h"

namespace hairpin::formats {
namespace gltf {
namespace {

glm::dmat4 compose_transform(glm::dvec3 translation, glm::dvec4 rotation, glm::dvec3 scale) {
  const glm::dquat turn = glm::normalize(glm::dquat(rotation.w, glm::dvec3(rotation)));
  return glm::scale(glm::translate(glm::dmat4(1), translation) * glm::mat4_cast(turn), scale);
}

glm::dmat4 local_transform(const Json& node) {
  if (!node.contains("matrix"))
    return compose_transform(vector_at(node, "translation", glm::dvec4(0)),
                             vector_at(node, "rotation", {0, 0, 0, 1}),
                             vector_at(node, "scale", glm::dvec4(1)));
  glm::dmat4 matrix(1);
  for (int index = 0; index < 16; ++index)
    matrix[index / 4][index % 4] = node.at("matrix").at(index);
  return matrix;
}

glm::vec3 direction_or_up(glm::dvec3 vector) {
  const double size = glm::length(vector);
  return size > 0 && std::isfinite(size) ? vector / size : glm::dvec3(0, 1, 0);
}

/// Gives each triangle vertices of its own, as the specification asks of a mesh without normals.
gfx::Mesh flat_shaded(const gfx::Mesh& mesh) {
  gfx::Mesh faceted;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corner = [&](int index) { return mesh.vertices[mesh.indices[first + index]]; };
    const glm::dvec3 origin = corner(0).position;
    const glm::vec3 normal = direction_or_up(glm::cross(glm::dvec3(corner(1).position) - origin,
                                                        glm::dvec3(corner(2).position) - origin));
    for (const int index : {0, 1, 2}) {
      faceted.indices.push_back(faceted.vertices.size());
      faceted.vertices.emplace_back(corner(index)).normal = normal;
    }
  }
  return faceted;
}

class SceneReader {
 public:
  SceneReader(const std::string& name, const ReadBeside& beside)
      : document_(name, beside), textures_(document_) {}

  gfx::Assembly read() {
    compute_world_transforms();
    std::vector<std::size_t> queue = scene_roots();
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const Json& node = document_.item("nodes", queue[next]);
      document_.charge(0);
      if (!extension(node, "KHR_node_visibility").value("visible", true)) continue;
      if (node.contains("mesh")) add_mesh(node, nodes_[queue[next]]);
      for (const Json& child : member(node, "children")) queue.push_back(document_.size_of(child));
    }
    if (assembly_.empty()) document_.fail("its scene has no triangles to show");
    return std::move(assembly_);
  }

 private:
  struct Node {
    bool has_parent = false;
    std::string path;
    glm::dmat4 world{1};
  };

  /// Computes every node's world transform, because a joint need not be in the scene.
  void compute_world_transforms() {
    constexpr std::size_t max_nodes = 10'000, max_path_length = 200;
    const Json& nodes = member(document_.root(), "nodes");
    if (nodes.size() > max_nodes) document_.fail("it has over 10,000 nodes");
    nodes_.resize(nodes.size());
    for (const Json& node : nodes) {
      for (const Json& child : member(node, "children")) {
        static_cast<void>(document_.item("nodes", child));
        if (std::exchange(nodes_[document_.size_of(child)].has_parent, true))
          document_.fail_damaged("a node has two parents");
      }
    }
    std::vector<std::size_t> order = parentless_nodes();
    for (std::size_t next = 0; next < order.size(); ++next) {
      const Json& node = nodes.at(order[next]);
      Node& placed = nodes_[order[next]];
      placed.world *= local_transform(node);
      placed.path += "/" + node.value("name", "");
      placed.path.erase(0, placed.path.size() - std::min(placed.path.size(), max_path_length));
      for (const Json& child : member(node, "children"))
        nodes_[order.emplace_back(document_.size_of(child))] = {true, placed.path, placed.world};
    }
    if (order.size() < nodes_.size()) document_.fail_damaged("a node is its own ancestor");
  }

  [[nodiscard]] std::vector<std::size_t> parentless_nodes() const {
    std::vector<std::size_t> roots;
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      if (!nodes_[index].has_parent) roots.push_back(index);
    }
    return roots;
  }

  [[nodiscard]] std::vector<std::size_t> scene_roots() const {
    if (member(document_.root(), "scenes").empty()) return parentless_nodes();
    const Json& scene = document_.item("scenes", document_.size_at(document_.root(), "scene"));
    std::vector<std::size_t> roots;
    for (const Json& root : member(scene, "nodes")) roots.push_back(document_.size_of(root));
    return roots;
  }

  std::vector<glm::dmat4> joint_matrices(const Json& node) {
    if (!node.contains("skin")) return {};
    const Json& skin = document_.item("skins", node.at("skin"));
    const Elements columns = skin.contains("inverseBindMatrices")
                                 ? document_.accessor(skin.at("inverseBindMatrices"))
                                 : Elements();
    document_.charge(4 * skin.at("joints").size());
    std::vector<glm::dmat4> matrices;
    for (const Json& joint : skin.at("joints")) {
      static_cast<void>(document_.item("nodes", joint));
      const std::size_t first = 4 * matrices.size();
      glm::dmat4& matrix = matrices.emplace_back(nodes_[document_.size_of(joint)].world);
      if (first + 4 <= columns.size())
        matrix *=
            glm::dmat4(columns[first], columns[first + 1], columns[first + 2], columns[first + 3]);
    }
    return matrices;
  }

  std::vector<glm::dmat4> instance_transforms(const Json& node, const glm::dmat4& world) {
    const Json& attributes = member(extension(node, "EXT_mesh_gpu_instancing"), "attributes");
    const auto read = [&](const char* name) {
      return attributes.contains(name) ? document_.accessor(attributes.at(name)) : Elements();
    };
    Elements translations = read("TRANSLATION");
    Elements rotations = read("ROTATION");
    Elements scales = read("SCALE");
    const std::size_t count =
        std::max({translations.size(), rotations.size(), scales.size(), std::size_t{1}});
    document_.charge(256 * count);
    translations.resize(count, glm::dvec4(0));
    rotations.resize(count, {0, 0, 0, 1});
    scales.resize(count, glm::dvec4(1));
    std::vector<glm::dmat4> transforms;
    for (std::size_t index = 0; index < count; ++index) {
      // Scaling a part to nothing is the usual way to hide it.
      const glm::dmat4 transform =
          world * compose_transform(translations[index], rotations[index], scales[index]);
      if (normal_matrix(transform) != glm::dmat3(0)) transforms.push_back(transform);
    }
    return transforms;
  }

  void add_mesh(const Json& node, const Node& placed) {
    const Json& mesh = document_.item("meshes", node.at("mesh"));
    const std::vector<glm::dmat4> joints = joint_matrices(node);
    const Pose pose{member(node.contains("weights") ? node : mesh, "weights"), joints};
    // A skinned mesh is placed by its joints alone.
    const std::vector<glm::dmat4> transforms =
        instance_transforms(node, joints.empty() ? placed.world : glm::dmat4(1));
    std::vector<gfx::Model> instances(transforms.size());
    for (const Json& primitive : mesh.at("primitives")) {
      document_.charge(0);
      const BaseColour colour = read_base_colour(document_, primitive);
      const bool is_cut_away =
          colour.material.blend == gfx::Blend::cut_out && colour.factor.a < colour.alpha_cutoff;
      Geometry geometry = read_primitive(document_, primitive, colour.uv_set, pose);
      if (geometry.indices.empty() || is_cut_away) continue;
      const gfx::Material material = textures_.apply_texture(colour, geometry.uvs);
      for (std::size_t index = 0; index < transforms.size(); ++index)
        instances[index].push_back(
            {std::make_shared<const gfx::Mesh>(mesh_of(geometry, colour, transforms[index])),
             material});
    }
    const std::string name =
        fmt::format("{}/{}", placed.path, mesh.value("name", "").substr(0, 60));
    for (gfx::Model& model : instances) {
      if (!model.empty()) assembly_.push_back({name, std::move(model)});
    }
  }

  gfx::Mesh mesh_of(const Geometry& geometry, const BaseColour& colour,
                    const glm::dmat4& transform) {
    constexpr std::size_t max_triangles = 1'000'000;
    constexpr double max_distance = 1e9;
    triangles_ += geometry.indices.size() / 3;
    if (triangles_ > max_triangles) document_.fail("a model may have at most 1 million triangles");
    document_.charge(geometry.positions.size() + 256);
    const glm::dmat3 for_normals = normal_matrix(transform);
    // Only vertices that are used are kept, as primitives may share one large accessor.
    constexpr std::uint32_t unused = ~0U;
    std::vector<std::uint32_t> renumbered(geometry.positions.size(), unused);
    gfx::Mesh mesh;
    for (const std::uint32_t index : geometry.indices) {
      if (renumbered[index] == unused) {
        renumbered[index] = mesh.vertices.size();
        const glm::dvec3 position =
            transform * glm::dvec4(glm::dvec3(geometry.positions[index]), 1);
        if (!(glm::length(position) < max_distance))
          document_.fail_damaged("a vertex is out of range");
        gfx::Vertex& vertex =
            mesh.vertices.emplace_back(painted_vertex(geometry.colours[index], colour));
        vertex.position = position;
        vertex.uv = geometry.uvs[index];
        if (!geometry.normals.empty())
          vertex.normal = direction_or_up(for_normals * glm::dvec3(geometry.normals[index]));
      }
      mesh.indices.push_back(renumbered[index]);
    }
    if (glm::determinant(glm::dmat3(transform)) < 0) std::ranges::reverse(mesh.indices);
    return geometry.normals.empty() ? flat_shaded(mesh) : std::move(mesh);
  }

  static gfx::Vertex painted_vertex(const glm::dvec4& own, const BaseColour& colour) {
    glm::dvec4 linear = own * colour.factor;
    if (colour.texture == nullptr) linear += glm::dvec4(colour.emission, 0);
    for (int channel = 0; channel < 4; ++channel)
      linear[channel] = linear[channel] > 0 ? std::min(linear[channel], 1.0) : 0;
    const double alpha = colour.material.blend == gfx::Blend::alpha ? linear.a : 1;
    return {.colour = gfx::to_rgba(glm::pow(glm::vec3(linear), glm::vec3(1 / 2.2F)),
                                   static_cast<float>(alpha)),
            .weight = 90,
            .gloss = 200};
  }

  Document document_;
  TextureCache textures_;
  std::vector<Node> nodes_;
  gfx::Assembly assembly_;
  std::size_t triangles_ = 0;
};

}  // namespace
}  // namespace gltf

gfx::Assembly read_gltf(const std::string& name, const ReadBeside& beside) try {
  return gltf::SceneReader(name, beside).read();
} catch (const nlohmann::json::exception&) {
  throw Error("{}: this glTF model is damaged: a value is missing or of the wrong kind", name);
} catch (const std::bad_alloc&) {
  throw Error("{}: this glTF model is damaged, or too large for this machine's memory", name);
}

}  // namespace hairpin::formats
