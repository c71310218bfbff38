#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "gfx/draw_list.h"
#include "gfx/image.h"
#include "gfx/quality.h"
#include "gfx/scene_settings.h"
#include "render/pipeline.h"

namespace hairpin::render {

class ColourTarget;
class OverlayPass;

/// Draws frames with the pipeline that a quality selects, and then their overlays. It uses the
/// current OpenGL context, which must outlive it.
class Renderer {
 public:
  explicit Renderer(gfx::Quality quality);
  ~Renderer();

  [[nodiscard]] gfx::Quality quality() const { return quality_; }
  /// Returns false, and changes nothing, if that quality needs another pipeline.
  bool try_set_quality(gfx::Quality quality);
  /// The render scale sets the resolution of the world. The overlays always have the frame's own.
  int scale_percent = 100;
  gfx::EffectChoices effects{};

  /// Draws one frame of this size to the window. Each of the first few frames of a world, which
  /// usually come before the start, also compiles a shader that the road will need.
  FrameStats present(std::span<const gfx::DrawList> views, int width, int height);
  /// Like `present`, but waits for the frame and returns the time of each pass.
  [[nodiscard]] std::vector<PassTime> profile(std::span<const gfx::DrawList> views, int width,
                                              int height);
  /// Returns the memory of all textures and render targets, without the window's own.
  [[nodiscard]] std::size_t texture_bytes() const;
  /// Draws one frame to an image.
  [[nodiscard]] gfx::Image capture(std::span<const gfx::DrawList> views, int width, int height);

  /// Compiles the next of the shaders that nearly every frame needs. Returns false if none is left.
  bool warm_up_shader();

  /// Waits until the driver has drawn everything.
  static void finish();
  /// Waits until the window has a buffer for the next frame. Otherwise `present` would.
  static void acquire_back_buffer();

 private:
  FrameStats draw(std::span<const gfx::DrawList> views, const FrameTarget& target,
                  PassTimer* timer = nullptr);
  /// Leaves the target bound.
  void draw_scaled_world(std::span<const gfx::DrawList> views, const FrameTarget& target,
                         FrameStats& stats);
  /// Draws and removes the first of `pending`, if there is one.
  bool draw_next_warmup(std::span<const gfx::DrawList>& pending, const FrameTarget& target);

  gfx::Quality quality_;
  std::unique_ptr<Pipeline> pipeline_;
  std::unique_ptr<OverlayPass> overlay_;
  std::unique_ptr<ColourTarget> scaled_world_;
  std::span<const gfx::DrawList> loading_warmups_, first_frame_warmups_;
  bool world_seen_ = false;
};

/// Returns what the quality's pipeline asks of the scene. It needs no OpenGL context.
[[nodiscard]] gfx::SceneSettings scene_settings_for(gfx::Quality quality);

/// Returns the best quality that the current context can draw. It is low without float targets.
[[nodiscard]] gfx::Quality highest_quality();

/// Returns the quality to try before any frame has been measured. It is low for a software
/// renderer.
[[nodiscard]] gfx::Quality first_quality();

/// Names the current context's device and version, for a log.
[[nodiscard]] std::string driver_description();

}  // namespace hairpin::render
