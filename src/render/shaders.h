#pragma once

#include <GLES3/gl3.h>

#include <array>
#include <cstdint>
#include <map>

#include "core/names.h"

namespace hairpin {

// In software a shader takes a tenth of a second to build. So there is one for each way of working
// out a pixel, and the smaller differences are a `Manner` that it is told at each draw.

enum class Program : std::uint8_t { plain, sunlit, ground, glossy, water, sky };

template <>
inline constexpr auto names_of<Program> =
    std::array{"PLAIN", "SUNLIT", "GROUND", "GLOSSY", "WATER", "SKY"};

/// All that selects a shader.
struct ShaderKey {
  Program program = Program::plain;
  bool cut_out = false;
  bool pixel_shadows = false;
  bool fine = false;  ///< Polish and puddles are worked out for each pixel.
  bool multisampled = false;
  bool copies = false;  ///< It reads placements.

  friend auto operator<=>(const ShaderKey&, const ShaderKey&) = default;
};

struct Manner {
  bool ramp = false, baked = false, leafy = false;
  bool see_through = false, added = false;
  bool fogged = false;
  bool shadowed = false;
  bool billboard = false;
  bool behind_all = false;
  bool wire = false, rises = false, lively = false;

  /// As the shaders' `manner` holds it.
  [[nodiscard]] GLint bits() const;
};

struct Shader {
  GLuint program = 0;
  GLint manner = -1, transform = -1, sun_share = -1, dirt = -1, least_alpha = -1;
};

inline constexpr int picture_unit = 0;
inline constexpr int shadows_unit = 1;

/// Builds each variant of assets/shaders/surface.* when it is first needed.
class ShaderCache {
 public:
  ShaderCache() = default;
  ShaderCache(const ShaderCache&) = delete;
  ~ShaderCache();

  [[nodiscard]] const Shader& operator[](const ShaderKey& key);

 private:
  std::map<ShaderKey, Shader> shaders_;
};

}  // namespace hairpin
