#pragma once

#include "content/visuals/people/figure.h"

namespace hairpin::scene {

inline constexpr Rgba team_blue{26, 50, 118}, team_yellow{236, 188, 44}, team_white{226, 228, 232};
inline constexpr Rgba team_navy{14, 22, 48};

/// The team's overalls, with their sponsors' patches.
class TeamKit {
 public:
  explicit TeamKit(Rgba chest);

  [[nodiscard]] content::Figure worn_by(Rgba skin, content::Visage visage) const;
  /// Builds a member of the crew, in gloves and a full-face helmet. `frame` is as for a
  /// `MeshBuilder`.
  [[nodiscard]] gfx::Model helmeted(const content::Pose& pose, const glm::mat4& frame) const;

 private:
  content::Figure dressed_;
  std::shared_ptr<const gfx::Image> helmet_texture_;
};

}  // namespace hairpin::scene
