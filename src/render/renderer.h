#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "core/image.h"
#include "draw/draw_list.h"
#include "draw/quality.h"
#include "draw/rehearsal.h"

namespace hairpin {

/// What the last frame cost.
struct FrameCounts {
  int draws = 0;
  int triangles = 0;
};

/// Executes draw lists on the current OpenGL ES 3.0 context, which must outlive it.
class Renderer {
 public:
  explicit Renderer(Quality quality);
  ~Renderer();

  [[nodiscard]] Quality quality() const;

  /// Draws one frame of this size to the window. Its first few frames of the world, which are
  /// usually before the start, each also build a shader that the road will need.
  FrameCounts present(std::span<const DrawList> views, int width, int height);
  /// Draws the same frame to an image instead.
  [[nodiscard]] Image capture(std::span<const DrawList> views, int width, int height);

  /// Has the driver build the shaders that `list` needs.
  void rehearse(const DrawList& list);

  /// Waits until all that has been asked for is drawn.
  static void finish();

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
  Rehearsal later_{Rehearsal::Materials::later};
  std::span<const DrawList> unrehearsed_ = later_.lists();
  bool world_seen_ = false;
};

/// The quality that suits the current context, judged by its renderer's name.
[[nodiscard]] Quality suggested_quality();

}  // namespace hairpin
