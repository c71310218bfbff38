#pragma once

#include <span>

#include "gfx/draw_list.h"

namespace hairpin::render {

/// An invisible view that uses every pass and every kind of material. A driver finishes compiling a
/// shader only when it is first drawn with.
class PbrWarmup {
 public:
  PbrWarmup();
  PbrWarmup(const PbrWarmup&) = delete;

  [[nodiscard]] std::span<const gfx::DrawList> lists() const { return {&list_, 1}; }

 private:
  gfx::Model parts_;
  gfx::DrawList list_{.viewport{0, 0, 8, 8}};
};

}  // namespace hairpin::render
