#include "export/encoders.h"

#include <tiny_gltf.h>

#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <sstream>

#include "content/visuals/stage_visuals.h"
#include "core/error.h"
#include "gfx/colour.h"

namespace hairpin::exporter {
namespace {

constexpr const char* unlit_extension = "KHR_materials_unlit";

/// A glTF node's matrix may only translate, rotate and scale. It cannot shear.
bool is_plain_transform(const glm::mat4& transform) {
  const auto square = [&](int a, int b) {
    return std::abs(glm::dot(glm::normalize(glm::vec3(transform[a])),
                             glm::normalize(glm::vec3(transform[b])))) < 1e-6F;
  };
  return square(0, 1) && square(1, 2) && square(2, 0);
}

/// glTF only multiplies a texture by a colour, so the ground's two colours are blended at each
/// vertex.
glm::vec4 linear_colour_of(const gfx::Vertex& vertex, const gfx::Material& material) {
  glm::vec3 colour = gfx::to_rgb(vertex.colour);
  float alpha = vertex.colour.a / 255.0F;
  if (material.texture_alpha() == gfx::TextureAlpha::road_mask && material.texture) {
    const glm::ivec2 last(material.texture->width - 1, material.texture->height - 1);
    const glm::ivec2 texel(glm::fract(vertex.uv) * glm::vec2(last));
    colour = 2.0F *
             glm::mix(colour, glm::vec3(alpha), material.texture->at(texel.x, texel.y).a / 255.0F);
  }
  if (material.blend < gfx::Blend::alpha) alpha = 1;
  return {glm::pow(glm::min(colour, 1.0F), glm::vec3(2.2F)), alpha};
}

/// glTF has no additive blending, so such a texture's brightness becomes its alpha. An opaque
/// material's alpha has other meanings, so it is set to 1.
gfx::Image image_for(const gfx::Material& material) {
  gfx::Image image = *material.texture;
  for (Rgba& texel : image.pixels) {
    if (material.blend == gfx::Blend::add)
      texel.a = texel.a * std::max({texel.r, texel.g, texel.b}) / 255;
    if (material.blend == gfx::Blend::opaque || material.shading == gfx::Shading::water)
      texel.a = 255;
  }
  return image;
}

class GlbWriter {
 public:
  GlbWriter() {
    file_.asset.generator = "Hairpin";
    file_.buffers.resize(1);
    file_.scenes.resize(1);
    file_.defaultScene = 0;
    file_.samplers.resize(2);
    file_.samplers[0].wrapS = file_.samplers[0].wrapT = TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
  }

  void add(const gfx::PlacedModel& placed) {
    gfx::Model model = placed.model;
    std::erase_if(model, [](const gfx::Part& part) { return part.mesh->indices.empty(); });
    if (model.empty() || !std::isnormal(glm::determinant(placed.transform))) return;
    tinygltf::Node node;
    // Names in a game's files have no known encoding, so only ASCII is kept.
    std::ranges::replace_copy_if(
        placed.name, std::back_inserter(node.name),
        [](char letter) { return letter < ' ' || letter > '~'; }, '_');
    if (is_plain_transform(placed.transform)) {
      if (placed.transform != glm::mat4(1))
        node.matrix.assign(glm::value_ptr(placed.transform), glm::value_ptr(placed.transform) + 16);
      const auto [shared, is_new] = meshes_.try_emplace({model.front().mesh.get(), model.size()});
      if (is_new) shared->second = add_mesh(model, glm::mat4(1));
      node.mesh = shared->second;
    } else {
      node.mesh = add_mesh(model, placed.transform);
    }
    file_.scenes[0].nodes.push_back(append(file_.nodes, std::move(node)));
  }

  std::string finish() {
    if (file_.nodes.empty()) throw Error("there is nothing in it to be seen");
    std::ostringstream out;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&file_, out, false, true);
    return std::move(out).str();
  }

 private:
  template <class Item>
  static int append(std::vector<Item>& items, Item item) {
    items.push_back(std::move(item));
    return static_cast<int>(items.size()) - 1;
  }

  int add_view(std::span<const std::byte> bytes, int target) {
    std::vector<unsigned char>& data = file_.buffers[0].data;
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    data.resize((data.size() + bytes.size() + 3) / 4 * 4);
    std::memcpy(&data[view.byteOffset], bytes.data(), bytes.size());
    return append(file_.bufferViews, view);
  }

  template <class Value>
  int add_accessor(const std::vector<Value>& values, int type,
                   int component = TINYGLTF_COMPONENT_TYPE_FLOAT) {
    tinygltf::Accessor accessor;
    accessor.bufferView =
        add_view(std::as_bytes(std::span(values)), type == TINYGLTF_TYPE_SCALAR
                                                       ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER
                                                       : TINYGLTF_TARGET_ARRAY_BUFFER);
    accessor.componentType = component;
    accessor.type = type;
    accessor.count = values.size();
    accessor.normalized = component == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    return append(file_.accessors, accessor);
  }

  int add_texture(const gfx::Material& material) {
    const auto [image, is_new] = images_.try_emplace({material.texture.get(), material.blend});
    if (is_new) {
      tinygltf::Image picture;
      picture.mimeType = "image/png";
      const std::string png = encode_png(image_for(material));
      picture.bufferView = add_view(std::as_bytes(std::span(png)), 0);
      image->second = append(file_.images, picture);
    }
    tinygltf::Texture texture;
    texture.source = image->second;
    texture.sampler = material.repeats ? 1 : 0;
    return append(file_.textures, texture);
  }

  /// Water's texture holds ripple slopes, which only our shader can use.
  static bool shows_texture(const gfx::Material& material) {
    return material.texture && material.shading != gfx::Shading::water;
  }

  int material_index(const gfx::Material& material) {
    const auto [entry, is_new] =
        materials_.try_emplace({material.texture.get(), material.shading, material.blend,
                                material.repeats, material.two_sided});
    if (!is_new) return entry->second;
    constexpr std::array alpha_modes{"OPAQUE", "MASK", "BLEND", "BLEND"};
    tinygltf::Material made;
    // A wire is blended only because our shader widens it.
    const gfx::Blend blend =
        material.shading == gfx::Shading::wire ? gfx::Blend::opaque : material.blend;
    made.alphaMode = alpha_modes[static_cast<std::size_t>(blend)];
    made.doubleSided = material.two_sided;
    made.pbrMetallicRoughness.metallicFactor = 0;
    made.pbrMetallicRoughness.roughnessFactor =
        material.shading == gfx::Shading::glossy || material.shading == gfx::Shading::water ? 0.25
                                                                                            : 0.95;
    if (shows_texture(material))
      made.pbrMetallicRoughness.baseColorTexture.index = add_texture(material);
    if (material.shading == gfx::Shading::unlit || material.shading == gfx::Shading::baked) {
      made.extensions[unlit_extension] = tinygltf::Value(tinygltf::Value::Object());
      file_.extensionsUsed = {unlit_extension};
    }
    return entry->second = append(file_.materials, made);
  }

  tinygltf::Primitive primitive_of(const gfx::Part& part, const glm::mat4& transform) {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    std::vector<glm::u16vec4> colours;
    content::CellBounds bounds{glm::vec3(std::numeric_limits<float>::max()),
                               glm::vec3(std::numeric_limits<float>::lowest())};
    for (const gfx::Vertex& vertex : part.mesh->vertices) {
      bounds.include(positions.emplace_back(transform * glm::vec4(vertex.position, 1)));
      const glm::vec3 normal = glm::mat3(transform) * vertex.normal;
      normals.push_back(std::isnormal(glm::dot(normal, normal)) ? glm::normalize(normal)
                                                                : glm::vec3(0, 1, 0));
      uvs.push_back(vertex.uv);
      colours.emplace_back(linear_colour_of(vertex, part.material) * 65'535.0F);
    }
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = material_index(part.material);
    primitive.indices = add_accessor(part.mesh->indices, TINYGLTF_TYPE_SCALAR,
                                     TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
    primitive.attributes["POSITION"] = add_accessor(positions, TINYGLTF_TYPE_VEC3);
    file_.accessors.back().minValues = {bounds.low.x, bounds.low.y, bounds.low.z};
    file_.accessors.back().maxValues = {bounds.high.x, bounds.high.y, bounds.high.z};
    // Meshes with baked lighting have no normals, so the viewer is left to compute them.
    if (part.material.shading != gfx::Shading::ramp && part.material.shading != gfx::Shading::baked)
      primitive.attributes["NORMAL"] = add_accessor(normals, TINYGLTF_TYPE_VEC3);
    if (shows_texture(part.material))
      primitive.attributes["TEXCOORD_0"] = add_accessor(uvs, TINYGLTF_TYPE_VEC2);
    primitive.attributes["COLOR_0"] =
        add_accessor(colours, TINYGLTF_TYPE_VEC4, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
    return primitive;
  }

  int add_mesh(const gfx::Model& model, const glm::mat4& transform) {
    tinygltf::Mesh mesh;
    for (const gfx::Part& part : model) mesh.primitives.push_back(primitive_of(part, transform));
    return append(file_.meshes, std::move(mesh));
  }

  tinygltf::Model file_;
  std::map<std::pair<const gfx::Mesh*, std::size_t>, int> meshes_;
  std::map<std::pair<const gfx::Image*, gfx::Blend>, int> images_;
  std::map<std::tuple<const gfx::Image*, gfx::Shading, gfx::Blend, bool, bool>, int> materials_;
};

}  // namespace

std::string encode_glb(const gfx::Assembly& assembly) {
  GlbWriter writer;
  for (const gfx::PlacedModel& placed : assembly) writer.add(placed);
  return writer.finish();
}

}  // namespace hairpin::exporter
