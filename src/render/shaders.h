#pragma once

#include <GLES3/gl3.h>

#include <map>

#include "core/model.h"

namespace hairpin {

/// All that selects a shader.
struct ShaderKey {
  Shading shading = Shading::unlit;
  Blend blend = Blend::opaque;
  bool textured = false;
  bool fogged = false;
  bool shadowed = false;
  bool copies = false;
  bool billboard = false;
  bool behind_all = false;
  bool fine = false;  ///< Polish and shadows are worked out for each pixel.
  bool multisampled = false;

  friend auto operator<=>(const ShaderKey&, const ShaderKey&) = default;
};

struct Shader {
  GLuint program = 0;
  GLint transform = -1, sun_share = -1, dirt = -1;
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
