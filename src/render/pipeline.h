#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "gfx/draw_list.h"
#include "gfx/quality.h"
#include "gfx/scene_settings.h"

namespace hairpin::render {

class GpuResourceCache;

struct FrameStats {
  int draws = 0;
  int triangles = 0;

  void count_draw(std::size_t vertices, std::size_t instances = 1) {
    ++draws;
    triangles += static_cast<int>(vertices / 3 * instances);
  }
};

/// The framebuffer that receives a finished frame.
struct FrameTarget {
  unsigned framebuffer = 0;  ///< An OpenGL name. The window's is 0.
  int width = 0, height = 0;
};

enum class WarmupPhase : std::uint8_t {
  loading,       ///< For the shaders that nearly every frame needs.
  first_frames,  ///< For those that are first needed further along the road.
};

/// Turns the objects, lights and environment of draw lists into pixels, with passes of its own. For
/// each frame `Renderer` calls `draw_world`, draws the overlays, and calls `end_frame`.
class Pipeline {
 public:
  virtual ~Pipeline() = default;

  /// Draws all but the overlays, and fills the whole frame even if no view shows a world. It must
  /// leave bound a framebuffer of the target's size that holds display-encoded colour.
  virtual void draw_world(std::span<const gfx::DrawList> views, const FrameTarget& target,
                          FrameStats& stats) = 0;

  /// Copies the frame to the target, if it was drawn elsewhere.
  virtual void end_frame(const FrameTarget& target) = 0;

  /// The overlay keeps its textures here too, so that they are filtered like the pipeline's.
  [[nodiscard]] virtual GpuResourceCache& resources() = 0;

  /// Returns invisible lists that each make the driver compile one shader ahead of its first use.
  [[nodiscard]] virtual std::span<const gfx::DrawList> warmup_lists(WarmupPhase phase) const = 0;
};

/// The two entry points of a pipeline's folder.
struct PipelineFactory {
  gfx::SceneSettings (*scene_settings)(
      gfx::Quality quality);  ///< This one needs no OpenGL context.
  std::unique_ptr<Pipeline> (*create)(gfx::Quality quality);
};

}  // namespace hairpin::render
