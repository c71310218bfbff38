#include "import/user_files/packed_model.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "content/car/packed_car.h"
#include "content/visuals/assembly.h"
#include "core/io/byte_reader.h"
#include "core/io/serialise.h"

namespace hairpin::importer {
namespace {

constexpr std::size_t max_packed_parts = 20'000, max_packed_texture_bytes = 4 << 20;
constexpr int max_packed_texture_side = 2048;
constexpr std::size_t packed_vertex_bytes = 23, packed_triangle_bytes = 12;
constexpr float position_steps = 32'767, normal_steps = 127;
/// Values are stored as indices into these tables, so that the enumerations are free to change.
constexpr std::array packed_shadings{gfx::Shading::matte, gfx::Shading::glossy,
                                     gfx::Shading::unlit};
constexpr std::array packed_blends{gfx::Blend::opaque, gfx::Blend::cut_out, gfx::Blend::alpha,
                                   gfx::Blend::add};

float finite_or_zero(float value) { return std::isfinite(value) ? value : 0; }

/// Quantises a value between -1 and 1.
template <class Integer>
Integer quantised(float value, float steps) {
  return static_cast<Integer>(std::lround(std::clamp(finite_or_zero(value), -1.0F, 1.0F) * steps));
}

std::uint8_t packed_index_of(const auto& choices, auto value) {
  return static_cast<std::uint8_t>((std::ranges::find(choices, value) - choices.begin()) %
                                   choices.size());
}

class ModelPacker {
 public:
  explicit ModelPacker(const content::CellBounds& bounds) : middle_(bounds.middle()) {
    const glm::vec3 size = bounds.high - bounds.low;
    radius_ = std::max({size.x, size.y, size.z}) / 2;
  }

  void add(const gfx::PlacedModel& node, const gfx::Part& part, bool starts_node) {
    const gfx::Material& material = part.material;
    const gfx::Mesh& mesh = *part.mesh;
    const auto [texture, is_new] = numbers_.try_emplace(material.texture.get(), numbers_.size());
    if (is_new) textures_.push_back(material.texture);
    ++part_count_;
    append_bytes(parts_, starts_node, node.name.starts_with("wheel"),
                 static_cast<std::uint32_t>(texture->second),
                 packed_index_of(packed_shadings, material.shading),
                 packed_index_of(packed_blends, material.blend), material.repeats,
                 material.two_sided, static_cast<std::uint32_t>(mesh.vertices.size()),
                 static_cast<std::uint32_t>(mesh.indices.size() / 3));
    for (const gfx::Vertex& vertex : mesh.vertices) add(vertex, node.transform);
    for (const std::uint32_t index : mesh.indices) append_bytes(parts_, index);
    // The smallest textures take 8 bytes each, and they and the two counts must still fit.
    if (part_count_ > max_packed_parts ||
        parts_.size() + 8 * (textures_.size() + 1) > content::PackedCar::max_model_bytes)
      throw Error("its model is over the {} MB or {} parts that a replay can carry",
                  content::PackedCar::max_model_bytes >> 20, max_packed_parts);
  }

  std::string finish() {
    shrink_textures(std::min(max_packed_texture_bytes + 4 * textures_.size(),
                             content::PackedCar::max_model_bytes - 8 - parts_.size()));
    std::string bytes;
    append_bytes(bytes, static_cast<std::uint32_t>(textures_.size()), part_count_);
    for (const auto& image : textures_) {
      append_bytes(bytes, static_cast<std::uint16_t>(image->width),
                   static_cast<std::uint16_t>(image->height));
      for (const Rgba texel : image->pixels)
        append_bytes(bytes, texel.r, texel.g, texel.b, texel.a);
    }
    return bytes + parts_;
  }

 private:
  void add(const gfx::Vertex& vertex, const glm::mat4& transform) {
    const glm::vec3 position = glm::vec3(transform * glm::vec4(vertex.position, 1)) - middle_;
    const glm::vec3 normal = glm::mat3(transform) * vertex.normal;
    for (int axis = 0; axis < 3; ++axis) {
      append_bytes(parts_, quantised<std::int16_t>(position[axis] / radius_, position_steps),
                   quantised<std::int8_t>(normal[axis], normal_steps));
    }
    const Rgba colour = vertex.colour;
    append_bytes(parts_, std::bit_cast<std::uint32_t>(finite_or_zero(vertex.uv.x)),
                 std::bit_cast<std::uint32_t>(finite_or_zero(vertex.uv.y)), colour.r, colour.g,
                 colour.b, colour.a, vertex.weight, vertex.gloss);
  }

  /// Halves the largest textures until they all fit in the budget.
  void shrink_textures(std::size_t budget_bytes) {
    for (int side = max_packed_texture_side; side > 0; side /= 2) {
      std::size_t bytes = 0;
      for (auto& image : textures_) {
        while (std::max(image->width, image->height) > side)
          image = std::make_shared<const gfx::Image>(downsample_by_two(*image));
        bytes += 4 + 4 * image->pixels.size();
      }
      if (bytes <= budget_bytes) return;
    }
  }

  glm::vec3 middle_;
  float radius_ = 0;
  std::map<const gfx::Image*, std::size_t> numbers_{{nullptr, 0}};
  std::vector<std::shared_ptr<const gfx::Image>> textures_;
  std::string parts_;
  std::uint32_t part_count_ = 0;
};

class ModelUnpacker {
 public:
  explicit ModelUnpacker(std::string_view bytes) : bytes_(bytes, "a replay's model") {}

  gfx::Assembly read() {
    const ByteReader counts = take(8);
    require(counts.u32(0) <= max_packed_parts && counts.u32(4) <= max_packed_parts);
    while (textures_.size() <= counts.u32(0)) textures_.push_back(read_texture());
    gfx::Assembly model;
    for (std::uint32_t part = 0; part < counts.u32(4); ++part) {
      const ByteReader node = take(2);
      if (node.u8(0) != 0 || model.empty()) model.push_back({node.u8(1) != 0 ? "wheel" : "body"});
      model.back().model.push_back(read_part());
    }
    require(at_ == bytes_.size() && !model.empty());
    return model;
  }

 private:
  /// Nothing is allocated for a count until its bytes are known to be there.
  ByteReader take(std::uint64_t size) {
    ByteReader taken = bytes_.part(at_, size);
    at_ += taken.size();
    return taken;
  }

  void require(bool holds) const {
    if (!holds) bytes_.fail(at_, "a number is out of range");
  }

  static Rgba colour_at(const ByteReader& bytes, std::size_t at) {
    return {bytes.u8(at), bytes.u8(at + 1), bytes.u8(at + 2), bytes.u8(at + 3)};
  }

  std::shared_ptr<const gfx::Image> read_texture() {
    const ByteReader size = take(4);
    gfx::Image image{size.u16(0), size.u16(2)};
    require(std::min(image.width, image.height) > 0 &&
            std::max(image.width, image.height) <= max_packed_texture_side);
    const ByteReader texels = take(4 * image.width * image.height);
    for (std::size_t at = 0; at < texels.size(); at += 4)
      image.pixels.push_back(colour_at(texels, at));
    return std::make_shared<const gfx::Image>(std::move(image));
  }

  static gfx::Vertex vertex_of(const ByteReader& bytes) {
    gfx::Vertex vertex{.uv{bytes.f32(9), bytes.f32(13)},
                       .colour = colour_at(bytes, 17),
                       .weight = bytes.u8(21),
                       .gloss = bytes.u8(22)};
    for (int axis = 0; axis < 3; ++axis) {
      vertex.position[axis] = static_cast<std::int16_t>(bytes.u16(3 * axis)) / position_steps;
      vertex.normal[axis] = static_cast<std::int8_t>(bytes.u8(3 * axis + 2)) / normal_steps;
    }
    return vertex;
  }

  gfx::Part read_part() {
    const ByteReader head = take(16);
    require(head.u32(0) < textures_.size() && head.u8(4) < packed_shadings.size() &&
            head.u8(5) < packed_blends.size() && head.u32(12) > 0);
    gfx::Mesh mesh{take(std::uint64_t{head.u32(8)} * packed_vertex_bytes)
                       .records(packed_vertex_bytes, vertex_of),
                   take(std::uint64_t{head.u32(12)} * packed_triangle_bytes)
                       .records(4, [](const ByteReader& index) { return index.u32(0); })};
    require(std::ranges::max(mesh.indices) < mesh.vertices.size());
    return {std::make_shared<const gfx::Mesh>(std::move(mesh)),
            {.texture = textures_[head.u32(0)],
             .shading = packed_shadings[head.u8(4)],
             .blend = packed_blends[head.u8(5)],
             .repeats = head.u8(6) != 0,
             .two_sided = head.u8(7) != 0}};
  }

  ByteReader bytes_;
  std::size_t at_ = 0;
  std::vector<std::shared_ptr<const gfx::Image>> textures_{1};  ///< Index 0 means no texture.
};

}  // namespace

gfx::Image downsample_by_two(const gfx::Image& image) {
  gfx::Image half = gfx::Image::filled((image.width + 1) / 2, (image.height + 1) / 2, {});
  for (int y = 0; y < half.height; ++y) {
    for (int x = 0; x < half.width; ++x) {
      const int right = std::min(2 * x + 1, image.width - 1);
      const int below = std::min(2 * y + 1, image.height - 1);
      for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a}) {
        const int sum = image.at(2 * x, 2 * y).*channel + image.at(right, 2 * y).*channel +
                        image.at(2 * x, below).*channel + image.at(right, below).*channel;
        half.at(x, y).*channel = static_cast<std::uint8_t>((sum + 2) / 4);
      }
    }
  }
  return half;
}

std::string pack_model(const gfx::Assembly& model) {
  ModelPacker packer(content::bounds_of(model));
  for (const gfx::PlacedModel& placed : model) {
    bool starts_node = true;
    for (const gfx::Part& part : placed.model) {
      if (!part.mesh->indices.empty()) packer.add(placed, part, std::exchange(starts_node, false));
    }
  }
  return packer.finish();
}

gfx::Assembly unpack_model(std::string_view bytes) { return ModelUnpacker(bytes).read(); }

}  // namespace hairpin::importer
