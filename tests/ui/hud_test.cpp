#include <utility>

#include "content/visuals/stage_visuals.h"
#include "support/testing.h"
#include "ui/painter.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

TEST(Hud, TheClockShowsHundredthsAndStopsShortOfAnHour) {
  EXPECT_EQ(clock_text(161.08), "2:41.08");
  EXPECT_EQ(clock_text(-3), "0:00.00");
  EXPECT_EQ(clock_text(5000), "59:59.99");
}

TEST(Hud, ADialIsRoundAtAnyShapeOfWindow) {
  const Font font;
  for (const auto& [width, height] :
       {std::pair{3440, 1440}, {5120, 1440}, {1280, 800}, {720, 1280}}) {
    gfx::DrawList list{.viewport = {0, 0, width, height}};
    Painter(font, list).arc({200, 200}, 72, 0, 360, 6, {});
    content::CellBounds bounds;
    for (const gfx::Vertex& vertex : list.overlay.vertices) bounds.include(vertex.position);
    EXPECT_NEAR((bounds.high.x - bounds.low.x) / (bounds.high.y - bounds.low.y), 1, 0.01);
  }
}

}  // namespace
}  // namespace hairpin::ui
