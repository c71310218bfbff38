#pragma once

#include <glm/glm.hpp>

#include <memory>
#include <optional>
#include <vector>

#include "content/visuals/car_visuals.h"

namespace hairpin::scene {

/// One level of detail of a car, with the dents and scrapes that its hits have made.
class DamagedCar {
 public:
  explicit DamagedCar(std::shared_ptr<const content::CarVisuals> undamaged);

  /// Dents the car anew if the hits have changed, which invalidates its parts.
  void update(const content::HitLog& hits, glm::vec3 half_size_m);

  content::CarVisuals visuals;
  std::vector<gfx::Part> cracked, broken;  ///< The cracked and broken form of each window.
  std::vector<glm::vec3> lamp_dents;       ///< How far the dents have moved each lamp.
  /// The bare metal that is drawn over the shell and over each panel, if they are scraped.
  std::optional<gfx::Part> shell_scrapes;
  std::vector<std::optional<gfx::Part>> piece_scrapes;

 private:
  void rebuild(glm::vec3 half_size_m);

  std::shared_ptr<const content::CarVisuals> undamaged_;
  content::HitLog hits_;
};

}  // namespace hairpin::scene
