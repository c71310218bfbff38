#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>

#include "core/names.h"
#include "render/gl/api.h"
#include "render/gl/program.h"

// The variants of the uber-shader in assets/shaders/basic. A software driver takes a tenth of a
// second to compile each one, so they are few, and smaller differences are `DrawFlags`.

namespace hairpin::render {

enum class SurfaceProgram : std::uint8_t { plain, diffuse, ground, glossy, water, sky };

constexpr auto enum_names(SurfaceProgram /*tag*/) {
  return std::array{"PLAIN", "DIFFUSE", "GROUND", "GLOSSY", "WATER", "SKY"};
}

/// Selects a shader variant. Each field becomes a preprocessor definition.
struct ShaderKey {
  SurfaceProgram program = SurfaceProgram::plain;
  bool alpha_test = false;
  bool pixel_shadows = false;
  bool instanced = false;

  friend auto operator<=>(const ShaderKey&, const ShaderKey&) = default;
};

/// Switches that are set for each draw, and need no variant of their own.
struct DrawFlags {
  bool ramp = false, baked = false, foliage = false;
  bool alpha_blend = false, additive = false;
  bool fogged = false;
  bool shadowed = false;
  bool billboard = false;
  bool at_far_plane = false;
  bool wire = false, terrain_morph = false, cheer = false;

  /// Packs the flags for the `draw_flags` uniform.
  [[nodiscard]] GLint bits() const;
};

/// One variant, with the locations of its per-draw uniforms.
struct SurfaceShader {
  explicit SurfaceShader(const ShaderKey& key);

  GlProgram program;
  GLint draw_flags, transform, object_sun, dirt, alpha_cutoff;
};

inline constexpr int albedo_unit = 0;
inline constexpr int shadow_map_unit = 1;
inline constexpr int frame_uniforms_binding = 0;

/// Compiles each variant when it is first needed.
class SurfaceShaders {
 public:
  [[nodiscard]] const SurfaceShader& operator[](const ShaderKey& key) {
    return variants_.try_emplace(key, key).first->second;
  }

 private:
  std::map<ShaderKey, SurfaceShader> variants_;
};

}  // namespace hairpin::render
