#include "support/test_stages.h"

#include <cstdint>
#include <vector>

namespace hairpin {
namespace {

/// Builds ground in strips of `strip_m`, from `range_m` behind the start to as far ahead of it.
content::Stage strip_stage(content::Surface surface, const std::function<Fixed(Fixed)>& height_at,
                           int strip_m, Fixed half_width_m) {
  constexpr int range_m = 4000;
  std::vector<content::GroundVertex> vertices;
  std::vector<content::GroundTriangle> triangles;
  for (int at_m = -range_m; at_m <= range_m; at_m += strip_m) {
    const auto left = static_cast<std::uint32_t>(vertices.size());
    for (const Fixed x : {-half_width_m, half_width_m}) {
      vertices.push_back({{x, height_at(Fixed(at_m)), Fixed(-at_m)}});
    }
    if (left == 0) continue;
    triangles.push_back({{left - 2, left - 1, left + 1}, surface});
    triangles.push_back({{left - 2, left + 1, left}, surface});
  }

  content::Stage stage{.ground{vertices, triangles}};
  for (int at_m = -40; at_m <= 3200; at_m += 4) {
    stage.route.points.push_back(
        {{0_fx, height_at(Fixed(at_m)), Fixed(-at_m)}, Fixed(at_m), 8_fx, surface});
  }
  if (surface == content::Surface::tarmac) stage.tyre = content::Tyre::dry_tarmac;
  if (surface == content::Surface::snow || surface == content::Surface::ice)
    stage.tyre = content::Tyre::studded;
  stage.route.run_off_m = half_width_m;
  stage.route.length_m = 3000_fx;
  stage.route.splits_m = {1000_fx, 2000_fx, 3000_fx};
  stage.route.starts = {{.position{0_fx, height_at(0_fx), 0_fx}}};
  return stage;
}

}  // namespace

content::Stage flat_stage(content::Surface surface) {
  return strip_stage(surface, [](Fixed) { return 0_fx; }, 8000, 4000_fx);
}

content::Stage profiled_stage(content::Surface surface,
                              const std::function<Fixed(Fixed)>& height_at) {
  return strip_stage(surface, height_at, 4, 100_fx);
}

}  // namespace hairpin
