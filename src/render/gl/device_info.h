#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "render/gl/api.h"

namespace hairpin::render {

/// Returns one of the current context's strings, such as `GL_RENDERER`.
[[nodiscard]] inline std::string_view gl_text(GLenum name) {
  const GLubyte* text = glGetString(name);
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

[[nodiscard]] inline bool is_core_profile() {
  return !gl_text(GL_VERSION).starts_with("OpenGL ES");
}

/// `name` may lack its prefix, which differs between vendors.
[[nodiscard]] inline bool has_gl_extension(std::string_view name) {
  GLint count = 0;
  glGetIntegerv(GL_NUM_EXTENSIONS, &count);
  for (GLint index = 0; index < count; ++index) {
    const auto* extension = reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, index));
    if (std::string_view(extension).ends_with(name)) return true;
  }
  return false;
}

/// Returns whether a texture of 16-bit floats can be drawn to.
[[nodiscard]] inline bool has_float_targets() {
  return is_core_profile() || has_gl_extension("EXT_color_buffer_float") ||
         has_gl_extension("EXT_color_buffer_half_float");
}

/// Returns whether the renderer's name contains any of `names`.
[[nodiscard]] inline bool renderer_is_among(std::initializer_list<const char*> names) {
  // A browser reveals the real name only through an extension.
  constexpr GLenum unmasked_renderer = 0x9246;
  const bool masked = has_gl_extension("WEBGL_debug_renderer_info");
  const std::string_view renderer = gl_text(masked ? unmasked_renderer : GL_RENDERER);
  return std::ranges::any_of(
      names, [&](const char* name) { return renderer.find(name) != std::string_view::npos; });
}

[[nodiscard]] inline bool is_software_renderer() {
  return renderer_is_among({"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"});
}

/// Mesa offers it in software, but takes minutes over a frame.
[[nodiscard]] inline bool has_anisotropic_filtering() {
  return has_gl_extension("texture_filter_anisotropic") && !is_software_renderer();
}

}  // namespace hairpin::render
