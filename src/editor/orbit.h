#pragma once

namespace hairpin::editor {

/// How the player has turned the 3D view about the selected call.
struct Orbit {
  float yaw_rad = 0, pitch_rad = 0.32F;
  float distance = 1;  ///< A factor of the distance that frames the call.
};

}  // namespace hairpin::editor
