#include "formats/gltf/native/gltf_document.h"

#include <meshoptimizer.h>
#include <sodium.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "core/io/byte_reader.h"
#include "core/text.h"
#include "formats/json_depth.h"

namespace hairpin::formats::gltf {
namespace {

enum ComponentType : std::uint16_t {
  signed_byte = 5120,
  unsigned_byte,
  signed_short,
  unsigned_short,
  unsigned_int = 5125,
  single_float
};

constexpr std::string_view truncated_message = "it is cut short";
constexpr std::string_view too_much_geometry_message =
    "it has too much geometry; a model may have 1 million triangles";

/// Decodes a URI's percent escapes, and the backslashes that exporters on Windows write.
std::string path_of_uri(std::string_view uri) {
  std::string path;
  while (!uri.empty()) {
    unsigned char letter = 0;
    const bool is_escape =
        uri.size() >= 3 && uri.front() == '%' &&
        std::from_chars(&uri[1], uri.data() + 3, letter, 16).ptr == uri.data() + 3;
    path += is_escape ? static_cast<char>(letter) : uri.front();
    uri.remove_prefix(is_escape ? 3 : 1);
  }
  std::ranges::replace(path, '\\', '/');
  return path;
}

bool is_supported_extension(std::string_view name) {
  // A texture in a format that cannot be decoded is refused only if it is used.
  constexpr auto supported = std::to_array<std::string_view>(
      {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression",
       "KHR_mesh_quantization", "EXT_mesh_gpu_instancing", "KHR_node_visibility",
       "KHR_texture_transform", "EXT_texture_webp", "EXT_texture_avif", "KHR_texture_basisu",
       "MSFT_texture_dds", "KHR_lights_punctual", "KHR_animation_pointer"});
  return name.starts_with("KHR_materials_") || std::ranges::count(supported, name) > 0;
}

std::size_t component_bytes(int type) {
  if (type == signed_byte || type == unsigned_byte) return 1;
  if (type == signed_short || type == unsigned_short) return 2;
  return type == unsigned_int || type == single_float ? 4 : 0;
}

double read_component(const ByteReader& bytes, std::uint64_t offset, int type) {
  switch (type) {
    case signed_byte: return static_cast<std::int8_t>(bytes.u8(offset));
    case unsigned_byte: return bytes.u8(offset);
    case signed_short: return static_cast<std::int16_t>(bytes.u16(offset));
    case unsigned_short: return bytes.u16(offset);
    case unsigned_int: return bytes.u32(offset);
    default: {
      // Exporters leave such values in the normals and coordinates of degenerate triangles.
      const auto value = std::bit_cast<float>(bytes.u32(offset));
      return std::isfinite(value) ? value : 0;
    }
  }
}

bool undo_meshopt_filter(const std::string& filter, std::string& bytes, std::size_t stride) {
  const std::size_t count = bytes.size() / stride;
  if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
    meshopt_decodeFilterOct(bytes.data(), count, stride);
  else if (filter == "QUATERNION" && stride == 8)
    meshopt_decodeFilterQuat(bytes.data(), count, stride);
  else if (filter == "EXPONENTIAL")
    meshopt_decodeFilterExp(bytes.data(), count, stride);
  else
    return filter == "NONE";
  return true;
}

}  // namespace

const Json& member(const Json& object, const char* key) {
  static const Json none = Json::object();
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? none : *found;
}

const Json& extension(const Json& object, const char* name) {
  return member(member(object, "extensions"), name);
}

glm::dvec4 vector_at(const Json& object, const char* key, glm::dvec4 otherwise) {
  const Json& numbers = member(object, key);
  for (int index = 0; index < 4 && std::cmp_less(index, numbers.size()); ++index)
    otherwise[index] = numbers.at(index);
  return otherwise;
}

double full_scale(const Json& accessor) {
  const int type = accessor.at("componentType");
  if (type == single_float || !accessor.value("normalized", false)) return 1;
  const bool is_signed = type == signed_byte || type == signed_short;
  return std::ldexp(1.0, static_cast<int>(8 * component_bytes(type)) - (is_signed ? 1 : 0)) - 1;
}

Document::Document(std::string name, const ReadBeside& beside)
    : name_(std::move(name)), beside_(beside) {
  const std::string bytes = read_side_file(name_);
  const std::string_view text =
      without_byte_order_mark(bytes.starts_with("glTF") ? split_glb(bytes) : bytes);
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  constexpr std::string_view other_format =
      "this is not a glTF model; export it from your modelling program as .glb or .gltf";
  if (bytes.starts_with("PK")) fail("this is a zip archive; unpack the model from it first");
  if (first == std::string_view::npos || text[first] != '{') fail(other_format);
  if (json_exceeds_depth(text, 64)) fail("its values are nested more than 64 deep");
  root_ = std::make_unique<Json>(Json::parse(text, nullptr, false));
  if (root_->is_discarded()) fail_damaged("its text is cut short or has a mistake");
  if (!root_->contains("asset")) fail(other_format);
  check_support();
}

Document::~Document() = default;

std::string Document::read_side_file(const std::string& path) {
  constexpr std::size_t max_bytes = 64 << 20;
  std::string bytes = beside_(path);
  file_bytes_ += bytes.size();
  if (file_bytes_ > max_bytes) fail("a model's files may be at most 64 MB together");
  return bytes;
}

/// Keeps the binary chunk, and returns the JSON chunk.
std::string_view Document::split_glb(std::string_view bytes) {
  constexpr std::size_t file_header_bytes = 12, chunk_header_bytes = 8;
  if (bytes.size() < file_header_bytes + chunk_header_bytes) fail_damaged(truncated_message);
  if (ByteReader(bytes, name_).u32(4) == 1) fail("this is glTF 1.0; export it again as glTF 2.0");
  bytes.remove_prefix(file_header_bytes);
  const auto take_chunk = [&] {
    const std::size_t size = ByteReader(bytes, name_).u32(0);
    if (size > bytes.size() - chunk_header_bytes) fail_damaged(truncated_message);
    const std::string_view chunk = bytes.substr(chunk_header_bytes, size);
    bytes.remove_prefix(chunk_header_bytes + size);
    return chunk;
  };
  const std::string_view text = take_chunk();
  if (bytes.size() >= chunk_header_bytes && bytes.substr(4, 3) == "BIN")
    binary_chunk_ = take_chunk();
  return text;
}

void Document::check_support() const {
  const std::string version = root_->at("asset").value("version", "2.0");
  if (!version.starts_with('2'))
    fail(fmt::format("this is glTF {:.8}; export it again as glTF 2.0", version));
  for (const Json& required : member(*root_, "extensionsRequired")) {
    if (!is_supported_extension(required.get<std::string>()))
      fail(fmt::format(
          "it needs the glTF extension {:.60}, which Hairpin cannot show; export it without",
          required.dump()));
  }
}

std::size_t Document::size_of(const Json& number) const {
  // The limit keeps the product of two sizes from overflowing.
  constexpr double max_size = 1 << 30;
  const auto value = number.get<double>();
  if (value < 0 || value > max_size) fail_damaged("a count or an index is out of range");
  return static_cast<std::size_t>(value);
}

std::size_t Document::size_at(const Json& object, const char* key) const {
  return object.contains(key) ? size_of(object.at(key)) : 0;
}

const Json& Document::item(const char* array, const Json& index) const {
  const Json& items = member(*root_, array);
  if (size_of(index) >= items.size())
    fail_damaged(fmt::format("it refers to one of its {} that is not there", array));
  return items.at(size_of(index));
}

void Document::charge(std::size_t elements) {
  constexpr std::size_t max_elements = 24'000'000;
  constexpr std::size_t min_cost = 64;  // Even an empty part uses memory.
  elements_ += std::max(elements, min_cost);
  if (elements_ > max_elements) fail(too_much_geometry_message);
}

std::string Document::read_uri(const std::string& uri) {
  if (uri.starts_with("data:")) {
    const std::string_view base64 = std::string_view(uri).substr(uri.find(',') + 1);
    std::string bytes(base64.size(), '\0');
    std::size_t size = 0;
    if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(),
                          base64.data(), base64.size(), "= \r\n", &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL_NO_PADDING) != 0)
      fail_damaged("the data embedded in it cannot be decoded");
    bytes.resize(size);
    return bytes;
  }
  const std::string path = path_of_uri(uri);
  if (path.empty() || path.starts_with('/') || path.find(":/") != std::string::npos ||
      std::ranges::any_of(path, [](unsigned char letter) { return letter < ' '; }))
    fail(fmt::format("{:.100} is not in its own folder; export the model as one .glb file",
                     Json(uri).dump()));
  return read_side_file((std::filesystem::path(name_).parent_path() / path).generic_string());
}

std::string_view Document::buffer_range(const Json& range) {
  const Json& buffer = item("buffers", range.at("buffer"));
  const auto [loaded, is_new] = buffers_.try_emplace(size_at(range, "buffer"));
  if (is_new && buffer.contains("uri")) loaded->second = read_uri(buffer.at("uri"));
  const std::string_view bytes =
      loaded->first == 0 && !buffer.contains("uri") ? binary_chunk_ : loaded->second;
  const std::size_t offset = size_at(range, "byteOffset");
  const std::size_t size = size_at(range, "byteLength");
  if (offset + size > bytes.size()) fail_damaged("its binary data is cut short");
  return bytes.substr(offset, size);
}

std::string Document::decode_meshopt(const Json& compressed) {
  constexpr std::size_t max_vertex_bytes = 256;
  const std::string_view packed = buffer_range(compressed);
  const auto* source = reinterpret_cast<const unsigned char*>(packed.data());
  const std::size_t count = size_at(compressed, "count");
  const std::size_t stride = size_at(compressed, "byteStride");
  const std::string mode = compressed.at("mode");
  charge(count * stride / 16);
  std::string bytes(count * stride, '\0');
  // The library asserts these conditions instead of checking them.
  const bool is_index = stride == 2 || stride == 4;
  bool decoded = false;
  if (mode == "ATTRIBUTES" && stride > 0 && stride % 4 == 0 && stride <= max_vertex_bytes)
    decoded = meshopt_decodeVertexBuffer(bytes.data(), count, stride, source, packed.size()) == 0 &&
              undo_meshopt_filter(compressed.value("filter", "NONE"), bytes, stride);
  else if (mode == "TRIANGLES" && is_index && count % 3 == 0)
    decoded = meshopt_decodeIndexBuffer(bytes.data(), count, stride, source, packed.size()) == 0;
  else if (mode == "INDICES" && is_index)
    decoded = meshopt_decodeIndexSequence(bytes.data(), count, stride, source, packed.size()) == 0;
  if (!decoded)
    fail(
        "its meshopt compression is damaged, or newer than Hairpin reads; export it without "
        "compression");
  return bytes;
}

std::string_view Document::view(const Json& index) {
  const Json& described = item("bufferViews", index);
  for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
    const Json& compressed = extension(described, name);
    // A file that does not require the extension also has the same bytes uncompressed.
    if (compressed.empty() || item("buffers", described.at("buffer")).contains("uri")) continue;
    const auto [decoded, is_new] = decoded_views_.try_emplace(size_of(index));
    if (is_new) decoded->second = decode_meshopt(compressed);
    return decoded->second;
  }
  return buffer_range(described);
}

/// `source` says where the elements are, and `accessor` gives the type of their components.
Elements Document::read_elements(const Json& source, const Json& accessor, std::size_t count,
                                 std::size_t columns, std::size_t rows) {
  const int type = accessor.at("componentType");
  const std::size_t size = component_bytes(type);
  if (size == 0 || rows == 0) fail_damaged("its data is of an unknown type");
  constexpr std::size_t max_count = 3'100'000;  // A million triangles need 3 million indices.
  if (count > max_count) fail(too_much_geometry_message);
  charge(count * columns);
  Elements elements(count * columns,
                    glm::dvec4(0, rows > 1 ? 0 : 1, rows > 2 ? 0 : 1, rows > 3 ? 0 : 1));
  if (!source.contains("bufferView") || count == 0) return elements;

  const ByteReader bytes(view(source.at("bufferView")), name_);
  const std::size_t packed = size * rows * columns;
  const std::size_t stride =
      std::max(size_at(item("bufferViews", source.at("bufferView")), "byteStride"), packed);
  const std::size_t first = size_at(source, "byteOffset");
  if (first + (count - 1) * stride + packed > bytes.size())
    fail_damaged("its binary data is cut short");
  const double one = full_scale(accessor);
  for (std::size_t index = 0; index < elements.size(); ++index) {
    const std::size_t offset = first + index / columns * stride + index % columns * rows * size;
    for (std::size_t row = 0; row < rows; ++row)
      elements[index][static_cast<int>(row)] =
          normalised(read_component(bytes, offset + row * size, type), one);
  }
  return elements;
}

Elements Document::accessor(const Json& index) {
  constexpr auto types = std::to_array<std::string_view>({"SCALAR", "VEC2", "VEC3", "VEC4"});
  const Json& described = item("accessors", index);
  const std::string type = described.at("type");
  const std::size_t columns = type == "MAT4" ? 4 : 1;
  const std::size_t rows =
      type == "MAT4" ? 4
                     : (std::ranges::find(types, type) - types.begin() + 1) % (types.size() + 1);
  const std::size_t count = size_at(described, "count");
  Elements elements = read_elements(described, described, count, columns, rows);

  const Json& sparse = member(described, "sparse");
  if (sparse.empty()) return elements;
  const std::size_t changes = size_at(sparse, "count");
  const Elements places = read_elements(sparse.at("indices"), sparse.at("indices"), changes, 1, 1);
  const Elements values = read_elements(sparse.at("values"), described, changes, columns, rows);
  for (std::size_t value = 0; value < values.size(); ++value) {
    const double place = places[value / columns].x;
    if (place < 0 || place >= static_cast<double>(count))
      fail_damaged("a sparse value is out of range");
    elements[static_cast<std::size_t>(place) * columns + value % columns] = values[value];
  }
  return elements;
}

}  // namespace hairpin::formats::gltf
