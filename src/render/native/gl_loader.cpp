#include "render/native/gl_loader.h"

#include "core/error.h"
#include "render/gl/api.h"

namespace hairpin::render {

void load_gl_functions(void* (*find)(const char* name)) {
  const auto load = [find]<class Function>(Function& function, const char* name) {
    function = reinterpret_cast<Function>(find(name));
    if (function == nullptr) throw Error("the graphics driver lacks {}", name);
  };
#define HAIRPIN_LOAD_GL_FUNCTION(name) load(name, #name);
  HAIRPIN_GL_FUNCTIONS(HAIRPIN_LOAD_GL_FUNCTION)
#undef HAIRPIN_LOAD_GL_FUNCTION
}

}  // namespace hairpin::render
