#include <glm/glm.hpp>

#include <array>
#include <cmath>

#include "content/visuals/assembly.h"
#include "content/visuals/people/figure.h"
#include "support/testing.h"

namespace hairpin::content {
namespace {

TEST(Figure, HasAPersonsSizeAndStaysWithinItsTrianglesAtEachDetail) {
  constexpr std::array most_triangles{200U, 1200U, 4500U, 13'000U};
  for (std::size_t level = 0; level < most_triangles.size(); ++level) {
    const gfx::Model model = build_figure({}, {}, static_cast<FigureDetail>(level));
    std::size_t triangles = 0;
    for (const gfx::Part& part : model) triangles += part.mesh->indices.size() / 3;
    EXPECT_LT(triangles, most_triangles[level]);
    const CellBounds bounds = bounds_of(gfx::Assembly{{"", model}});
    EXPECT_NEAR(bounds.high.y, 1.8F, 0.03F);
    EXPECT_LT(bounds.low.y, 0);
    EXPECT_NEAR(bounds.high.x - bounds.low.x, 0.58F, 0.07F);
  }
}

TEST(Figure, EveryPoseHasUnitNormals) {
  for (const Arm& arm :
       {arms::hanging, arms::in_pocket, arms::folded, arms::on_hip, arms::at_face, arms::raised}) {
    const Pose pose{arm, arm, stances::kneeling, {-0.4F, 0.2F, 0}};
    for (const gfx::Part& part : build_figure({.top = Top::tee_shirt}, pose, FigureDetail::near)) {
      for (const gfx::Vertex& vertex : part.mesh->vertices)
        ASSERT_NEAR(glm::length(vertex.normal), 1, 1e-3);
    }
  }
}

}  // namespace
}  // namespace hairpin::content
