#pragma once

#include <cmath>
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
  /// The render scale: the target's size as a fraction of the size that the viewports were laid
  /// out for.
  float scale = 1;

  [[nodiscard]] gfx::Viewport scaled(const gfx::Viewport& port) const {
    // Edges are rounded, and not sizes, so that neighbouring views still meet.
    const auto edge = [this](int pixels) { return static_cast<int>(std::ceil(pixels * scale)); };
    return {edge(port.x), edge(port.y), edge(port.x + port.width) - edge(port.x),
            edge(port.y + port.height) - edge(port.y)};
  }
};

enum class WarmupPhase : std::uint8_t {
  loading,       ///< For the shaders that nearly every frame needs.
  first_frames,  ///< For those that are first needed further along the road.
};

/// Turns the objects, lights and environment of draw lists into pixels, with passes of its own. For
/// each frame `Renderer` calls `draw_world` and then `end_frame`. It draws the overlays between
/// the two, or afterwards if the world is scaled.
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
