#pragma once

#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "core/error.h"
#include "formats/gltf/gltf_file.h"

namespace hairpin {

/// Builds a .gltf file and its side files in memory.
struct SyntheticGltf {
  using Json = nlohmann::json;

  Json json{{"asset", {{"version", "2.0"}}}, {"buffers", {{{"uri", "data.bin"}}}}};
  std::map<std::string, std::string> files;

  int add(const char* array, const Json& item) {
    json[array].push_back(item);
    return static_cast<int>(json[array].size()) - 1;
  }

  template <class Component>
  Json append(const std::vector<Component>& values) {
    std::string& bytes = files["data.bin"];
    const std::size_t size = values.size() * sizeof(Component);
    Json range{{"buffer", 0}, {"byteOffset", bytes.size()}, {"byteLength", size}};
    bytes.append(reinterpret_cast<const char*>(values.data()), size);
    return range;
  }

  template <class Component = float>
  int accessor(const std::vector<Component>& values, int width, bool normalised = false) {
    const int integer = 5120 + 2 * (sizeof(Component) - 1) + (std::is_signed_v<Component> ? 0 : 1);
    const std::string type = width == 16  ? "MAT4"
                             : width == 1 ? "SCALAR"
                                          : fmt::format("VEC{}", width);
    return add("accessors",
               {{"bufferView", add("bufferViews", append(values))},
                {"componentType", std::is_floating_point_v<Component> ? 5126 : integer},
                {"normalized", normalised},
                {"count", values.size() / width},
                {"type", type}});
  }

  /// Adds a node with a mesh of one primitive, and returns the primitive.
  Json& add_primitive(int positions, Json node = Json::object()) {
    node["mesh"] = add("meshes", {{"primitives", {{{"attributes", {{"POSITION", positions}}}}}}});
    add("nodes", node);
    return json["meshes"].back()["primitives"][0];
  }

  /// Adds a triangle that faces +z.
  Json& add_triangle(const Json& node = Json::object()) {
    return add_primitive(accessor({0, 0, 0, 1, 0, 0, 0, 1, 0}, 3), node);
  }

  /// Adds one mesh that has a box around each of `middles`.
  void add_boxes(const std::string& name, glm::vec3 size, const std::vector<glm::vec3>& middles) {
    std::vector<float> positions;
    for (const glm::vec3 middle : middles) {
      for (const char corner : std::string_view("021123456576014154263367042246135375")) {
        for (const int axis : {0, 1, 2})
          positions.push_back(middle[axis] +
                              size[axis] * ((corner >> axis & 1) != 0 ? 0.5F : -0.5F));
      }
    }
    add_primitive(accessor(positions, 3), {{"name", name}});
  }

  /// Adds a root node, and makes all the existing nodes its children.
  void add_root(Json root) {
    for (std::size_t node = 0; node < json["nodes"].size(); ++node)
      root["children"].push_back(node);
    add("nodes", root);
  }

  [[nodiscard]] formats::ReadBeside beside() const {
    return [this](const std::string& name) {
      if (name == "m.gltf") return json.dump();
      if (!files.contains(name)) throw Error("{}: there is no such file", name);
      return files.at(name);
    };
  }
  [[nodiscard]] gfx::Assembly read() const { return formats::read_gltf("m.gltf", beside()); }
};

}  // namespace hairpin
