#include "formats/gltf_file.h"

#include <stb_image.h>
#include <tiny_gltf.h>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <numeric>

#include "core/byte_reader.h"
#include "core/colour.h"

namespace hairpin {
namespace {

constexpr std::size_t most_model_bytes = 64 << 20, most_model_corners = 1'500'000,
                      most_model_texels = 64 << 20;

/// What the library's callbacks need, and what they have taken so far.
struct Loading {
  const tinygltf::Model& model;
  const ReadBeside& beside;
  std::size_t bytes = 0, texels = 0;
};

/// The library hands an image's bytes over without looking at whether they exist.
bool lies_in_buffer(const tinygltf::Image& image, const tinygltf::Model& model) {
  if (image.bufferView < 0) return true;
  const tinygltf::BufferView& view = model.bufferViews[image.bufferView];
  const std::size_t all = model.buffers[view.buffer].data.size();
  return view.byteOffset <= all && view.byteLength <= all - view.byteOffset;
}

/// The library reads nested values by recursion.
bool nests_too_deep(std::string_view json) {
  constexpr int deepest = 64;
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < json.size() && depth <= deepest; ++at) {
    if (json[at] == '\\')
      ++at;
    else if (json[at] == '"')
      quoted = !quoted;
    else if (!quoted && (json[at] == '[' || json[at] == '{'))
      ++depth;
    else if (!quoted && (json[at] == ']' || json[at] == '}'))
      --depth;
  }
  return depth > deepest;
}

/// The library's own decoder would allocate whatever an image's header asks for.
bool decode_model_image(tinygltf::Image* image, int /*index*/, std::string* problem,
                        std::string* /*warning*/, int /*width*/, int /*height*/,
                        const unsigned char* bytes, int size, void* loading) {
  std::size_t& total = static_cast<Loading*>(loading)->texels;
  if (!lies_in_buffer(*image, static_cast<Loading*>(loading)->model)) return false;
  if (stbi_info_from_memory(bytes, size, &image->width, &image->height, &image->component) != 0)
    total += std::size_t{1} * image->width * image->height;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      total > most_model_texels
          ? nullptr
          : stbi_load_from_memory(bytes, size, &image->width, &image->height, &image->component, 4),
      stbi_image_free);
  if (!pixels) *problem = "its textures are not PNG or JPEG, or are over 64 million texels";
  if (pixels)
    image->image.assign(pixels.get(), pixels.get() + std::size_t{4} * image->width * image->height);
  return pixels != nullptr;
}

tinygltf::Model parse_gltf(const std::string& name, const ReadBeside& beside) {
  const std::string bytes = beside(name);
  if (bytes.size() > most_model_bytes) throw Error("{}: a model may be at most 64 MB", name);
  const bool is_binary = bytes.starts_with("glTF");
  const ByteReader whole(bytes, name);
  if (nests_too_deep(is_binary ? whole.part(20, whole.u32(12)).bytes() : bytes))
    throw Error("{}: its values are nested more than 64 deep", name);
  tinygltf::Model model;
  Loading loading{model, beside};
  tinygltf::TinyGLTF loader;
  loader.SetImageLoader(decode_model_image, &loading);
  tinygltf::FsCallbacks files{};
  files.FileExists = [](const std::string&, void*) { return true; };
  files.ExpandFilePath = [](const std::string& path, void*) { return path; };
  files.ReadWholeFile = [](std::vector<unsigned char>* out, std::string*, const std::string& path,
                           void* shared) {
    Loading& loading = *static_cast<Loading*>(shared);
    const std::string file = loading.beside(path);
    loading.bytes += file.size();
    if (loading.bytes > most_model_bytes)
      throw Error("{}: a model's files may be at most 64 MB together", path);
    out->assign(file.begin(), file.end());
    return true;
  };
  files.user_data = &loading;
  loader.SetFsCallbacks(files);
  std::string problem;
  const std::string folder = std::filesystem::path(name).parent_path().generic_string();
  const bool loaded =
      is_binary ? loader.LoadBinaryFromMemory(&model, &problem, nullptr,
                                              reinterpret_cast<const unsigned char*>(bytes.data()),
                                              bytes.size(), folder)
                : loader.LoadASCIIFromString(&model, &problem, nullptr, bytes.data(), bytes.size(),
                                             folder);
  if (!loaded || model.scenes.empty())
    throw Error("{}: this is not a glTF model with a scene ({:.80})", name,
                problem.substr(0, problem.find('\n')));
  for (const std::string& extension : model.extensionsRequired) {
    if (extension.find("compression") != std::string::npos)
      throw Error("{}: export it again without compression", name);
  }
  return model;
}

glm::mat4 own_transform(const tinygltf::Node& node) {
  if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
  glm::dmat4 transform(1);
  if (node.translation.size() == 3)
    transform = glm::translate(transform, glm::make_vec3(node.translation.data()));
  if (node.rotation.size() == 4)
    transform *= glm::mat4_cast(glm::dquat(node.rotation[3], glm::make_vec3(node.rotation.data())));
  return node.scale.size() == 3 ? glm::scale(transform, glm::make_vec3(node.scale.data()))
                                : transform;
}

/// The library checks no index or length, so all of them are checked here.
class SceneReader {
 public:
  SceneReader(tinygltf::Model model, std::string name)
      : model_(std::move(model)), name_(std::move(name)) {}

  Assembly read() {
    constexpr std::size_t most_nodes = 10'000;
    std::vector<std::pair<int, PlacedModel>> waiting;
    for (const int root : item(model_.scenes, std::max(model_.defaultScene, 0)).nodes)
      waiting.emplace_back(root, PlacedModel());
    Assembly assembly;
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      const tinygltf::Node& node = item(model_.nodes, waiting[next].first);
      if (waiting.size() + node.children.size() > most_nodes)
        throw Error("{}: it has over 10,000 nodes", name_);
      // A wheel's parts may be named only by their parent.
      PlacedModel placed{(waiting[next].second.name + "/" + node.name).substr(0, 200),
                         {},
                         waiting[next].second.transform * own_transform(node)};
      for (const int child : node.children) waiting.emplace_back(child, placed);
      if (node.mesh < 0) continue;
      for (const tinygltf::Primitive& primitive : item(model_.meshes, node.mesh).primitives) {
        if (primitive.mode == TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION"))
          placed.model.push_back(part_of(primitive));
      }
      if (!placed.model.empty()) assembly.push_back(std::move(placed));
    }
    return assembly;
  }

 private:
  template <class Item>
  [[nodiscard]] const Item& item(const std::vector<Item>& items, int index) const {
    if (index < 0 || std::cmp_greater_equal(index, items.size()))
      throw Error("{}: it refers to a part that it does not have", name_);
    return items[index];
  }

  std::vector<glm::dvec4> values_of(int index) {
    const tinygltf::Accessor& accessor = item(model_.accessors, index);
    const tinygltf::BufferView& view = item(model_.bufferViews, accessor.bufferView);
    const std::vector<unsigned char>& buffer = item(model_.buffers, view.buffer).data;
    const ByteReader bytes =
        ByteReader({reinterpret_cast<const char*>(buffer.data()), buffer.size()}, name_)
            .part(view.byteOffset, view.byteLength);
    const int size = tinygltf::GetComponentSizeInBytes(accessor.componentType);
    const int stride = accessor.ByteStride(view);
    const std::size_t cost =
        std::max<std::size_t>(accessor.count, 64);  // An empty part takes room too.
    if (cost > values_left_ || stride <= 0)
      throw Error("{}: it is damaged, or has over 500,000 triangles", name_);
    values_left_ -= cost;
    const auto number = [&](std::uint64_t at) -> double {
      if (accessor.componentType == TINYGLTF_COMPONENT_TYPE_FLOAT) return bytes.f32(at);
      if (size == 4) return bytes.u32(at);
      return (size == 2 ? bytes.u16(at) : bytes.u8(at)) /
             (accessor.normalized ? (1 << 8 * std::min(size, 2)) - 1.0 : 1);
    };
    std::vector<glm::dvec4> values(accessor.count, glm::dvec4(1));
    for (std::size_t element = 0; element < values.size(); ++element) {
      for (int part = 0; part < std::min(tinygltf::GetNumComponentsInType(accessor.type), 4);
           ++part)
        values[element][part] = number(accessor.byteOffset + element * stride + part * size);
    }
    return values;
  }

  Material material_of(const tinygltf::Material& source) {
    Material material{.shading = Shading::glossy, .repeats = true, .two_sided = source.doubleSided};
    if (source.alphaMode == "MASK") material.blend = Blend::cut_out;
    if (source.alphaMode == "BLEND") material.blend = Blend::alpha;
    if (source.pbrMetallicRoughness.roughnessFactor > 0.7) material.shading = Shading::matte;
    if (source.pbrMetallicRoughness.baseColorTexture.index < 0) return material;
    const int index =
        item(model_.textures, source.pbrMetallicRoughness.baseColorTexture.index).source;
    const tinygltf::Image& image = item(model_.images, index);
    if (!textures_[index] && !image.image.empty()) {
      Image texture = Image::filled(image.width, image.height, {});
      std::ranges::copy(image.image, &texture.pixels.front().r);
      textures_[index] = std::make_shared<const Image>(std::move(texture));
    }
    material.texture = textures_[index];
    return material;
  }

  Part part_of(const tinygltf::Primitive& primitive) {
    const tinygltf::Material source =
        primitive.material < 0 ? tinygltf::Material() : item(model_.materials, primitive.material);
    const auto attribute = [&](const char* name) {
      return primitive.attributes.contains(name) ? values_of(primitive.attributes.at(name))
                                                 : std::vector<glm::dvec4>();
    };
    const std::vector<glm::dvec4> positions = attribute("POSITION");
    const std::vector<glm::dvec4> normals = attribute("NORMAL");
    std::vector<glm::dvec4> uvs = attribute("TEXCOORD_0");
    std::vector<glm::dvec4> colours = attribute("COLOR_0");
    uvs.resize(positions.size());
    colours.resize(positions.size(), glm::dvec4(1));
    std::vector<double> factor = source.pbrMetallicRoughness.baseColorFactor;
    factor.resize(4, 1);

    Mesh mesh;
    for (std::size_t index = 0; index < positions.size(); ++index) {
      const glm::vec4 linear = glm::clamp(colours[index] * glm::make_vec4(factor.data()), 0.0, 1.0);
      mesh.vertices.push_back(
          {.position = positions[index],
           .normal = index < normals.size() ? glm::vec3(normals[index]) : glm::vec3(0, 1, 0),
           .uv = uvs[index],
           .colour = to_rgba(glm::pow(glm::vec3(linear), glm::vec3(1 / 2.2F)), linear.a),
           .sway = 90,
           .gloss = 200});
      if (primitive.indices < 0) mesh.indices.push_back(index);
    }
    for (const glm::dvec4 index :
         primitive.indices < 0 ? std::vector<glm::dvec4>() : values_of(primitive.indices)) {
      const bool is_there = index.x >= 0 && index.x < static_cast<double>(positions.size());
      if (!is_there) throw Error("{}: a triangle names a corner that is not there", name_);
      mesh.indices.push_back(static_cast<std::uint32_t>(index.x));
    }
    mesh.indices.resize(mesh.indices.size() / 3 * 3);
    return {std::make_shared<const Mesh>(std::move(mesh)), material_of(source)};
  }

  tinygltf::Model model_;
  std::string name_;
  std::size_t values_left_ = 3 * most_model_corners;
  std::map<int, std::shared_ptr<const Image>> textures_;
};

}  // namespace

Assembly read_gltf(const std::string& name, const ReadBeside& beside) {
  return SceneReader(parse_gltf(name, beside), name).read();
}

}  // namespace hairpin
