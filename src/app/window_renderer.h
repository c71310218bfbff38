#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <span>
#include <string>

#include "app/application.h"
#include "render/renderer.h"

namespace hairpin::app {

/// Draws the application's frames to the window, with the quality and the effects that it asks for.
/// If the driver refuses a quality, this tells the player and holds the game to the low one.
class WindowRenderer {
 public:
  /// Creates the renderer if need be. It throws an Error if the driver refuses even the low
  /// quality.
  render::Renderer& with_quality(gfx::Quality quality);

  /// Call it before asking for the application's picture, which depends on the quality. It also
  /// takes any picture that the photo mode has asked for.
  void fit_to(Application& app);
  void present(std::span<const gfx::DrawList> picture, glm::ivec2 size);

 private:
  std::optional<render::Renderer> renderer_;
  std::optional<std::string> refusal_;  ///< It is the driver's reason.
};

}  // namespace hairpin::app
