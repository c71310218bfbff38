#pragma once

#include <memory>

#include "render/pipeline.h"

namespace hairpin::render {

[[nodiscard]] gfx::SceneSettings basic_scene_settings(gfx::Quality quality);
[[nodiscard]] std::unique_ptr<Pipeline> create_basic_pipeline(gfx::Quality quality);

/// Forward shading in display-encoded colour, with one shadow map and no post-processing. It is
/// fast enough without a graphics card, and it owns the workarounds for software rendering.
inline constexpr PipelineFactory basic_pipeline{basic_scene_settings, create_basic_pipeline};

}  // namespace hairpin::render
