#pragma once

#include <memory>

#include "render/pipeline.h"

namespace hairpin::render {

[[nodiscard]] gfx::SceneSettings pbr_scene_settings(gfx::Quality quality);
[[nodiscard]] std::unique_ptr<Pipeline> create_pbr_pipeline(gfx::Quality quality);

/// Physically based forward shading in linear light, after a depth pre-pass. It needs float
/// targets.
inline constexpr PipelineFactory pbr_pipeline{pbr_scene_settings, create_pbr_pipeline};

}  // namespace hairpin::render
