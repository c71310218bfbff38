#pragma once

#include <span>
#include <vector>

#include "render/pipeline.h"

namespace hairpin::render {

/// One draw list for each kind of material, each with a single degenerate triangle. A driver
/// compiles a shader only when it is first drawn with, so drawing these early avoids a stutter.
class ShaderWarmup {
 public:
  explicit ShaderWarmup(WarmupPhase phase);
  ShaderWarmup(const ShaderWarmup&) = delete;

  [[nodiscard]] std::span<const gfx::DrawList> lists() const { return lists_; }

 private:
  std::vector<gfx::Model> models_;
  std::vector<gfx::DrawList> lists_;
  gfx::Material overlay_material_;
};

}  // namespace hairpin::render
