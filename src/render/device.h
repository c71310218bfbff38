#pragma once

#include <GLES3/gl3.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace hairpin {

/// What the current context says of itself, such as its `GL_RENDERER`.
[[nodiscard]] inline std::string_view gl_text(GLenum name) {
  return reinterpret_cast<const char*>(glGetString(name));
}

[[nodiscard]] inline bool is_software_renderer() {
  return std::ranges::any_of(
      std::array{"llvmpipe", "softpipe", "SwiftShader", "Software"},
      [](const char* name) { return gl_text(GL_RENDERER).find(name) != std::string_view::npos; });
}

}  // namespace hairpin
