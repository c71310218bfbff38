#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "gfx/draw_list.h"
#include "gfx/effects.h"
#include "gfx/quality.h"
#include "gfx/scene_settings.h"

namespace hairpin::render {

class GpuResourceCache;

struct PassTime {
  std::string_view name;
  double ms = 0;
};

/// Adds to the pass of that name, or appends one.
inline void add_pass_time(std::vector<PassTime>& times, std::string_view name, double ms) {
  auto time = std::ranges::find(times, name, &PassTime::name);
  if (time == times.end()) time = times.insert(time, {name});
  time->ms += ms;
}

class PassTimer {
 public:
  virtual ~PassTimer() = default;
  /// Ends the last pass, and starts one whose name must outlive the timer's results.
  virtual void begin(std::string_view name) = 0;
};

struct FrameStats {
  int draws = 0;
  int triangles = 0;
  PassTimer* timer = nullptr;  ///< Only a frame that is being profiled has one.

  void begin_pass(std::string_view name) const {
    if (timer != nullptr) timer->begin(name);
  }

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

/// Turns the objects, lights and environment of draw lists into pixels, with passes of its own.
class Pipeline {
 public:
  virtual ~Pipeline() = default;

  /// Draws all but the overlays, in display-encoded colour, and leaves the target bound. It fills
  /// the whole frame even if no view shows a world.
  virtual void draw_world(std::span<const gfx::DrawList> views, const FrameTarget& target,
                          const gfx::EffectChoices& effects, FrameStats& stats) = 0;

  /// Changes to another of this pipeline's qualities, and builds no shader.
  virtual void set_quality(gfx::Quality /*quality*/) {}

  /// Returns the memory of the pipeline's own render targets and textures.
  [[nodiscard]] virtual std::size_t target_bytes() const = 0;

  /// The overlay keeps its textures here too, so that they are filtered like the pipeline's.
  [[nodiscard]] virtual GpuResourceCache& resources() = 0;

  /// Returns invisible lists that each make the driver compile one shader ahead of its first use.
  [[nodiscard]] virtual std::span<const gfx::DrawList> warmup_lists(WarmupPhase phase) const = 0;
};

/// The two entry points of a pipeline's folder.
struct PipelineFactory {
  /// This one needs no OpenGL context.
  gfx::SceneSettings (*scene_settings)(gfx::Quality quality);
  std::unique_ptr<Pipeline> (*create)(gfx::Quality quality);
};

}  // namespace hairpin::render
