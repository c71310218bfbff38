#pragma once

#include <GLES3/gl3.h>

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace hairpin {

/// What the current context says of itself, such as its `GL_EXTENSIONS`.
[[nodiscard]] inline std::string_view gl_text(GLenum name) {
  const GLubyte* text = glGetString(name);
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

[[nodiscard]] inline bool renderer_is_among(std::initializer_list<const char*> names) {
  // A browser gives the real name only under another number.
  constexpr GLenum unmasked_renderer = 0x9246;
  const bool masked =
      gl_text(GL_EXTENSIONS).find("WEBGL_debug_renderer_info") != std::string_view::npos;
  const std::string_view renderer = gl_text(masked ? unmasked_renderer : GL_RENDERER);
  return std::ranges::any_of(
      names, [&](const char* name) { return renderer.find(name) != std::string_view::npos; });
}

[[nodiscard]] inline bool is_software_renderer() {
  return renderer_is_among({"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"});
}

}  // namespace hairpin
