#pragma once

#include <memory>
#include <span>

#include "gfx/draw_list.h"
#include "gfx/image.h"
#include "gfx/quality.h"
#include "gfx/scene_settings.h"
#include "render/pipeline.h"

namespace hairpin::render {

class OverlayPass;

/// Draws frames with the pipeline that a quality selects, and then their overlays. It uses the
/// current OpenGL ES 3.0 context, which must outlive it.
class Renderer {
 public:
  explicit Renderer(gfx::Quality quality);
  ~Renderer();

  [[nodiscard]] gfx::Quality quality() const { return quality_; }

  /// Draws one frame of this size to the window. Each of the first few frames of a world, which
  /// usually come before the start, also compiles a shader that the road will need.
  FrameStats present(std::span<const gfx::DrawList> views, int width, int height);
  /// Draws one frame to an image.
  [[nodiscard]] gfx::Image capture(std::span<const gfx::DrawList> views, int width, int height);

  /// Compiles the next of the shaders that nearly every frame needs. Returns false if none is left.
  bool warm_up_shader();

  /// Waits until the driver has drawn everything.
  static void finish();

 private:
  FrameStats draw(std::span<const gfx::DrawList> views, const FrameTarget& target);
  /// Draws and removes the first of `pending`, if there is one.
  bool draw_next_warmup(std::span<const gfx::DrawList>& pending, const FrameTarget& target);

  gfx::Quality quality_;
  std::unique_ptr<Pipeline> pipeline_;
  std::unique_ptr<OverlayPass> overlay_;
  std::span<const gfx::DrawList> loading_warmups_, first_frame_warmups_;
  bool world_seen_ = false;
};

/// Returns what the quality's pipeline asks of the scene. It needs no OpenGL context.
[[nodiscard]] gfx::SceneSettings scene_settings_for(gfx::Quality quality);

/// Returns the quality that suits the current context, judging by the name of its renderer.
[[nodiscard]] gfx::Quality suggested_quality();

}  // namespace hairpin::render
