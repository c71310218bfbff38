#include "platform/web/canvas.h"

#include <emscripten/html5.h>

#include "core/error.h"

namespace hairpin::platform {

void draw_on_canvas() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = false;
  attributes.antialias = false;  // The renderer does its own anti-aliasing.
  attributes.powerPreference = EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE;
  const auto context = emscripten_webgl_create_context("#picture", &attributes);
  if (context == 0) throw Error("this browser does not offer WebGL 2");
  emscripten_webgl_make_context_current(context);
  emscripten_webgl_enable_extension(context, "WEBGL_debug_renderer_info");
}

}  // namespace hairpin::platform
