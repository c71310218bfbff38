#pragma once

namespace hairpin::render {

/// Looks up the current context's functions. Throws an Error if one is missing.
void load_gl_functions(void* (*find)(const char* name));

}  // namespace hairpin::render
