#pragma once

#include <array>
#include <span>

#include "content/stage/ground.h"
#include "gfx/draw_list.h"
#include "view/braking_mark.h"

namespace hairpin::scene {

/// Draws the braking line as decals. Shape and width give the advice as well as colour does: narrow
/// arrows, wider diamonds, and bars across the line.
class BrakingMarks {
 public:
  BrakingMarks();

  /// The list borrows this object's materials.
  void draw(std::span<const view::BrakingMark> marks, const content::Ground& ground,
            gfx::DrawList& list) const;

 private:
  std::array<gfx::Material, 3> materials_;  ///< There is one for each `view::PedalAdvice`.
};

}  // namespace hairpin::scene
