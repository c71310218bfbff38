#include "formats/gltf/native/gltf_material.h"

#include <stb_image.h>
#include <webp/decode.h>

#include <cmath>
#include <cstring>
#include <glm/glm.hpp>
#include <nlohmann/json.hpp>

namespace hairpin::formats::gltf {
namespace {

constexpr int wrap_repeat = 10'497, wrap_clamp = 33'071, wrap_mirror = 33'648;
constexpr int filter_nearest = 9728;

double brightest_of(glm::dvec3 colour) { return std::max({colour.r, colour.g, colour.b}); }

/// Returns the roughness.
double read_specular_glossiness(const Json& model, BaseColour& colour) {
  colour.factor = vector_at(model, "diffuseFactor", glm::dvec4(1));
  colour.texture = &member(model, "diffuseTexture");
  // In the specular-glossiness model a metal's diffuse is black, and its colour is the specular.
  const glm::dvec3 specular = vector_at(model, "specularFactor", glm::dvec4(1));
  const bool is_tinted = brightest_of(specular) + brightest_of(-specular) > 0.1;
  if (is_tinted && brightest_of(colour.factor) < 0.04 && colour.texture->empty())
    colour.factor = {specular, colour.factor.a};
  return 1 - model.value("glossinessFactor", 1.0);
}

double read_metallic_roughness(const Json& model, BaseColour& colour) {
  colour.factor = vector_at(model, "baseColorFactor", glm::dvec4(1));
  colour.texture = &member(model, "baseColorTexture");
  // With a roughness map the factor is only an upper bound, and is usually left at 1.
  return model.value("roughnessFactor", 1.0) *
         (model.contains("metallicRoughnessTexture") ? 0.5 : 1);
}

void read_emission(const Json& source, BaseColour& colour) {
  const glm::dvec3 emission = vector_at(source, "emissiveFactor", glm::dvec4(0));
  const Json& texture = member(source, "emissiveTexture");
  if (texture.empty()) {
    colour.emission = emission;
  } else if (colour.texture->empty() && brightest_of(colour.factor) < 0.01) {
    // A model with baked lighting keeps its colours in the emissive texture.
    colour.texture = &texture;
    colour.factor = {emission, colour.factor.a};
  }
}

void transform_uvs(const Json& transform, Elements& uvs) {
  const glm::dvec2 offset = vector_at(transform, "offset", glm::dvec4(0));
  const glm::dvec2 scale = vector_at(transform, "scale", glm::dvec4(1));
  const double angle = transform.value("rotation", 0.0);
  const glm::dmat2 rotation(std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle));
  for (glm::dvec4& uv : uvs) uv = {offset + rotation * (scale * glm::dvec2(uv)), 0, 0};
}

int wrapped_texel(int texel, int size, int wrap) {
  if (wrap == wrap_mirror && texel >= size) return 2 * size - 1 - texel;
  return std::clamp(texel, 0, size - 1);
}

const char* undecodable_format(std::string_view bytes) {
  if (bytes.starts_with("\xabKTX")) return "KTX2 (Basis Universal)";
  if (bytes.starts_with("DDS ")) return "DDS";
  return bytes.substr(0, 12).ends_with("ftypavif") ? "AVIF" : "damaged or in an unknown format";
}

}  // namespace

BaseColour read_base_colour(const Document& document, const Json& primitive) {
  constexpr double max_glossy_roughness = 0.7, max_transparency = 0.7;
  const Json& source = primitive.contains("material")
                           ? document.item("materials", primitive.at("material"))
                           : member(primitive, "material");
  BaseColour colour{.material{.repeats = true, .two_sided = source.value("doubleSided", false)},
                    .alpha_cutoff = source.value("alphaCutoff", 0.5)};
  constexpr const char* older_model = "KHR_materials_pbrSpecularGlossiness";
  const double roughness =
      member(source, "extensions").contains(older_model)
          ? read_specular_glossiness(extension(source, older_model), colour)
          : read_metallic_roughness(member(source, "pbrMetallicRoughness"), colour);
  read_emission(source, colour);
  const bool is_coated =
      extension(source, "KHR_materials_clearcoat").value("clearcoatFactor", 0.0) > 0;
  if (roughness <= max_glossy_roughness || is_coated)
    colour.material.shading = gfx::Shading::glossy;

  const std::string alpha_mode = source.value("alphaMode", "OPAQUE");
  if (alpha_mode == "MASK") colour.material.blend = gfx::Blend::cut_out;
  if (alpha_mode == "BLEND") colour.material.blend = gfx::Blend::alpha;
  if (alpha_mode == "OPAQUE") colour.factor.a = 1;
  const double transmission =
      extension(source, "KHR_materials_transmission").value("transmissionFactor", 0.0);
  if (transmission > 0) {
    colour.material.blend = gfx::Blend::alpha;
    colour.factor.a *= 1 - max_transparency * transmission;
  }

  const Json& transform = extension(*colour.texture, "KHR_texture_transform");
  colour.uv_set =
      document.size_at(transform.contains("texCoord") ? transform : *colour.texture, "texCoord");
  if (colour.texture->empty()) colour.texture = nullptr;
  return colour;
}

gfx::Material TextureCache::apply_texture(const BaseColour& colour, Elements& uvs) {
  gfx::Material material = colour.material;
  if (colour.texture == nullptr) return material;
  transform_uvs(extension(*colour.texture, "KHR_texture_transform"), uvs);
  const Json& texture = document_.item("textures", colour.texture->at("index"));
  const Json& sampler = texture.contains("sampler")
                            ? document_.item("samplers", texture.at("sampler"))
                            : member(texture, "sampler");
  Variant variant{.image = image_of(texture),
                  .nearest = sampler.value("magFilter", 0) == filter_nearest};
  if (material.blend == gfx::Blend::opaque) variant.min_alpha = 0;
  if (material.blend == gfx::Blend::cut_out)
    variant.min_alpha = static_cast<int>(std::clamp(
        std::ceil(255 * colour.alpha_cutoff / std::max(colour.factor.a, 1e-6)), 0.0, 256.0));

  const std::array wraps{sampler.value("wrapS", wrap_repeat), sampler.value("wrapT", wrap_repeat)};
  material.repeats = wraps[0] != wrap_clamp || wraps[1] != wrap_clamp;
  for (int axis = 0; axis < 2 && material.repeats; ++axis) {
    const Tiling tiling = variant.axes[axis] = tiling_of(wraps[axis], uvs, axis);
    for (glm::dvec4& uv : uvs) uv[axis] = (uv[axis] - tiling.first_tile) / tiling.tiles;
  }
  std::shared_ptr<const gfx::Image>& image = variants_[variant];
  if (!image) image = std::make_shared<const gfx::Image>(baked(variant));
  material.texture = image;
  return material;
}

/// Returns the PNG or JPEG if there is one, and otherwise the image that an extension gives.
std::size_t TextureCache::image_of(const Json& texture) const {
  for (const Json* holder : {&texture, &extension(texture, "EXT_texture_webp")}) {
    if (holder->contains("source")) return document_.size_at(*holder, "source");
  }
  for (const Json& other : member(texture, "extensions")) {
    if (other.contains("source")) return document_.size_at(other, "source");
  }
  document_.fail_damaged("a texture has no image");
}

/// The renderer repeats both axes or neither, so a clamped axis is padded as far as it is used.
TextureCache::Tiling TextureCache::tiling_of(int wrap, const Elements& uvs, int axis) const {
  constexpr double max_tiles = 1024, rounding = 1e-3;
  if (wrap == wrap_mirror) return {.wrap = wrap, .tiles = 2};
  if (wrap != wrap_clamp) return {};
  double low = 0;
  double high = 1;
  for (const glm::dvec4& uv : uvs) {
    low = std::min(low, std::floor(uv[axis] + rounding));
    high = std::max(high, std::ceil(uv[axis] - rounding));
  }
  if (high - low > max_tiles)
    document_.fail("a texture is clamped one way and repeated the other, over too wide a range");
  return {wrap, static_cast<int>(low), static_cast<int>(high - low)};
}

void TextureCache::check_size(std::size_t width, std::size_t height, std::size_t& total) const {
  constexpr std::size_t max_texels = 64 << 20, max_side = 16'384;
  total += width * height;
  if (total > max_texels || std::max(width, height) > max_side)
    document_.fail("its colour textures may have at most 64 million texels, and 16,384 a side");
}

const gfx::Image& TextureCache::decoded(std::size_t index) {
  gfx::Image& image = images_[index];
  if (!image.pixels.empty()) return image;
  const Json& source = document_.item("images", index);
  const std::string bytes = source.contains("uri")
                                ? document_.read_uri(source.at("uri"))
                                : std::string(document_.view(source.at("bufferView")));
  document_.charge(bytes.size() / 16);
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  // The size is checked first, as either decoder would allocate whatever the header asks for.
  const bool is_webp = bytes.starts_with("RIFF") && WebPGetInfo(data, size, &width, &height) != 0;
  std::unique_ptr<unsigned char, void (*)(void*)> pixels(nullptr,
                                                         is_webp ? WebPFree : stbi_image_free);
  if (is_webp || stbi_info_from_memory(data, size, &width, &height, nullptr) != 0) {
    check_size(std::abs(width), std::abs(height), decoded_texels_);
    pixels.reset(is_webp ? WebPDecodeRGBA(data, size, &width, &height)
                         : stbi_load_from_memory(data, size, &width, &height, nullptr, 4));
  }
  if (!pixels || width < 1 || height < 1)
    document_.fail(
        fmt::format("one of its textures is {}; export it with PNG, JPEG or WebP textures",
                    undecodable_format(bytes)));
  image = gfx::Image::filled(width, height, {});
  std::memcpy(&image.pixels.front().r, pixels.get(), image.pixels.size() * sizeof(Rgba));
  return image;
}

gfx::Image TextureCache::baked(const Variant& variant) {
  // A palette texture of a few texels is enlarged, or bilinear filtering would blend its colours.
  constexpr int min_unfiltered_side = 512;
  const gfx::Image& source = decoded(variant.image);
  const auto& [across, down] = variant.axes;
  const int zoom = variant.nearest
                       ? std::max(min_unfiltered_side / std::max(source.width, source.height), 1)
                       : 1;
  const int width = source.width * across.tiles * zoom;
  const int height = source.height * down.tiles * zoom;
  check_size(width, height, baked_texels_);
  gfx::Image image = gfx::Image::filled(width, height, {});
  for (int y = 0; y < height; ++y) {
    const int row =
        wrapped_texel(y / zoom + down.first_tile * source.height, source.height, down.wrap);
    for (int x = 0; x < width; ++x) {
      Rgba texel = source.at(
          wrapped_texel(x / zoom + across.first_tile * source.width, source.width, across.wrap),
          row);
      if (variant.min_alpha >= 0) texel.a = texel.a >= variant.min_alpha ? 255 : 0;
      image.at(x, y) = texel;
    }
  }
  return image;
}

}  // namespace hairpin::formats::gltf
