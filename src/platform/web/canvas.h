#pragma once

namespace hairpin::platform {

/// Creates a WebGL 2 context on the page's canvas and makes it current, or throws an Error.
void draw_on_canvas();

}  // namespace hairpin::platform
