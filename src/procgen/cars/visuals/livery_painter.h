#pragma once

#include "gfx/image.h"
#include "procgen/cars/visuals/body_outlines.h"
#include "procgen/cars/visuals/livery.h"
#include "procgen/cars/visuals/skin.h"

namespace hairpin::procgen {

/// Paints a livery's texture, whose alpha is a `gfx::TextureAlpha::gloss_mask`. `skin` is the body
/// before its openings are cut.
[[nodiscard]] gfx::Image paint_livery(const Livery& livery, const BodyDesign& body,
                                      const BodyOutlines& outlines, const Skin& skin);

/// Paints the same as an opaque picture for a user to paint over, with the charts and tiles named.
[[nodiscard]] gfx::Image paint_template(const Livery& livery, const BodyDesign& body,
                                        const BodyOutlines& outlines, const Skin& skin);

}  // namespace hairpin::procgen
