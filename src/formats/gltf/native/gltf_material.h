#pragma once

#include <array>
#include <compare>
#include <map>

#include "formats/gltf/native/gltf_document.h"

namespace hairpin::formats::gltf {

/// The parts of a glTF material that the game's materials can represent.
struct BaseColour {
  gfx::Material material;  ///< It has no texture yet.
  glm::dvec4 factor{1};    ///< It is in linear colour space.
  glm::dvec3 emission{0};
  const Json* texture = nullptr;  ///< The texture reference, with its UV transform.
  std::size_t uv_set = 0;
  double alpha_cutoff = 0.5;
};

[[nodiscard]] BaseColour read_base_colour(const Document& document, const Json& primitive);

/// Decodes only the images that are used. Sampler modes that the renderer lacks, such as mirrored
/// repeat, are baked into a copy of the image.
class TextureCache {
 public:
  explicit TextureCache(Document& document) : document_(document) {}

  /// Returns the material with its texture, and remaps `uvs` to match.
  [[nodiscard]] gfx::Material apply_texture(const BaseColour& colour, Elements& uvs);

 private:
  /// How one axis of an image is copied.
  struct Tiling {
    int wrap = 0;
    int first_tile = 0, tiles = 1;

    friend auto operator<=>(const Tiling&, const Tiling&) = default;
  };
  struct Variant {
    std::size_t image = 0;
    std::array<Tiling, 2> axes;
    bool nearest = false;
    int min_alpha =
        /// The alpha cutoff: texels from this value up become opaque, and the rest transparent. If
        /// it is negative, alpha is unchanged.
        -1;

    friend auto operator<=>(const Variant&, const Variant&) = default;
  };

  [[nodiscard]] std::size_t image_of(const Json& texture) const;
  [[nodiscard]] Tiling tiling_of(int wrap, const Elements& uvs, int axis) const;
  const gfx::Image& decoded(std::size_t index);
  gfx::Image baked(const Variant& variant);
  void check_size(std::size_t width, std::size_t height, std::size_t& total) const;

  Document& document_;
  std::map<std::size_t, gfx::Image> images_;
  std::map<Variant, std::shared_ptr<const gfx::Image>> variants_;
  std::size_t decoded_texels_ = 0, baked_texels_ = 0;
};

}  // namespace hairpin::formats::gltf
