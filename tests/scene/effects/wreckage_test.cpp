#include "scene/effects/wreckage.h"

#include <glm/glm.hpp>

#include "content/visuals/stage_visuals.h"
#include "support/test_stages.h"
#include "support/testing.h"

namespace hairpin::scene {
namespace {

TEST(Wreckage, FliesThenLiesOnTheRoadAndNeverOutgrowsItsLimit) {
  const content::Stage stage = flat_stage(content::Surface::tarmac);
  Wreckage wreckage(false);
  const auto bounds_after = [&](int ticks) {
    for (; ticks > 0; --ticks) wreckage.advance(stage.ground);
    gfx::DrawList list;
    wreckage.draw(1, list);
    return content::CellBounds().include(gfx::Mesh{.vertices = list.stream_vertices});
  };
  const Wreckage::Burst burst{{0, 0.7F, 0}, {0, 0, -8}, 5};
  wreckage.scatter(burst, 40, 0.5F, glm::vec3(1));
  EXPECT_GT(bounds_after(8).high.y, 1.5F);
  const content::CellBounds fallen = bounds_after(1000);
  EXPECT_LT(fallen.high.y, 0.2F);
  EXPECT_GT(fallen.low.y, -0.1F);
  EXPECT_GT(fallen.high.x - fallen.low.x, 3);
  EXPECT_LT(fallen.middle().z, -2);

  // Fragments as small as these have six triangles and no edge.
  wreckage.scatter(burst, 2000, 0.09F, glm::vec3(1));
  gfx::DrawList list;
  wreckage.draw(1, list);
  EXPECT_EQ(list.stream_vertices.size(), 18 * Wreckage::max_fragments);
  EXPECT_EQ(list.streams.size(), 1);
}

}  // namespace
}  // namespace hairpin::scene
