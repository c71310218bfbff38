#pragma once

namespace hairpin {

/// Makes a WebGL 2 context on the page's canvas current, or throws an Error.
void draw_on_canvas();

}  // namespace hairpin
