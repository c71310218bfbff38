#include <utility>

#include "content/visuals/stage_visuals.h"
#include "game/race.h"
#include "support/test_rig.h"
#include "support/testing.h"
#include "ui/hud/hud.h"
#include "ui/notices.h"
#include "ui/painter.h"
#include "ui/palette.h"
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

TEST(Hud, TheDamageDisplayMarksAPuncturedWheelOfAnUndamagedCar) {
  const Font font;
  const Settings settings;
  const content::Stage stage = flat_stage(content::Surface::gravel);
  const game::Race race(stage, race_on(stage), {});
  view::CarView car;
  const auto crossed_part = [&] {
    gfx::DrawList list{.viewport = {0, 0, 1280, 720}};
    Painter painter(font, list);
    draw_damage(painter, {race, settings, 0, car}, {200, 200});
    std::optional<glm::vec3> place;
    for (const gfx::Vertex& vertex : list.overlay.vertices) {
      if (vertex.colour == palette::red) place = vertex.position;
    }
    return place;
  };
  EXPECT_FALSE(crossed_part());
  car.wheels[0].punctured = true;
  const glm::vec3 front_left = crossed_part().value();
  std::swap(car.wheels[0], car.wheels[3]);
  const glm::vec3 rear_right = crossed_part().value();
  EXPECT_LT(front_left.x, rear_right.x);
  EXPECT_LT(front_left.y, rear_right.y);
}

TEST(Hud, ALongNoticeInARaceStaysLowAndBetweenTheKeyHintsAndTheGauges) {
  const Font font;
  Notices notices;
  std::string text;
  for (int word = 0; word < 100; ++word) text += "chatter ";
  notices.show(text);
  for (const auto& [width, height] : {std::pair{640, 360}, {800, 600}, {3440, 1440}}) {
    gfx::DrawList list{.viewport = {0, 0, width, height}};
    Painter painter(font, list);
    notices.draw(painter, Notices::Placement::below_hud);
    content::CellBounds bounds;
    for (const gfx::Vertex& vertex : list.overlay.vertices)
      bounds.include(vertex.position / Painter::pixels_per_unit(list.viewport));
    EXPECT_GT(bounds.low.y, painter.size().y * 0.7F);
    EXPECT_GT(bounds.low.x, 336) << "the widest key hints end here";
    EXPECT_LT(bounds.high.x, painter.size().x - 262) << "the widest gauges begin here";
  }
}

}  // namespace
}  // namespace hairpin::ui
