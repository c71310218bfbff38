#pragma once

#include <span>
#include <vector>

#include "content/stage/ground.h"
#include "content/visuals/crowd.h"
#include "gfx/draw_list.h"

namespace hairpin::scene {

/// Draws the footprints and slush round crowds that stand in snow, as one decal.
class TroddenSnow {
 public:
  /// Borrows both arguments.
  TroddenSnow(std::span<const content::Crowd> crowds, const content::Ground& ground)
      : crowds_(crowds), ground_(ground), patches_(crowds.size()) {}

  /// `list` must already have its camera.
  void draw(gfx::DrawList& list);

 private:
  [[nodiscard]] std::vector<gfx::Vertex> tread(const content::Crowd& crowd) const;

  std::span<const content::Crowd> crowds_;
  const content::Ground& ground_;
  gfx::Material material_;
  std::vector<std::vector<gfx::Vertex>> patches_;  ///< Each is made when its crowd is first near.
};

}  // namespace hairpin::scene
