#include "ui/dot_map.h"

#include <array>

#include "ui/palette.h"

namespace hairpin::ui {

void draw_dot_map(Painter& painter, const content::DotMap& map, glm::vec2 low, float side) {
  constexpr std::array colours{Rgba{255, 255, 255, 24}, palette::white, palette::red,
                               palette::green};
  const float pitch = side / content::DotMap::side;
  // One kind of dot at a time makes one draw call for each.
  for (std::size_t kind = 0; kind < colours.size(); ++kind) {
    for (int y = 0; y < content::DotMap::side; ++y) {
      for (int x = 0; x < content::DotMap::side; ++x) {
        if (map.rows[y][x] != kind) continue;
        const glm::vec2 place = low + glm::vec2(x, y) * pitch;
        if (map.dots[kind].texture) {
          painter.picture(map.dots[kind], place, glm::vec2(pitch));
        } else {
          painter.rectangle(place, glm::vec2(pitch * 0.8F), colours[kind]);
        }
      }
    }
  }
}

}  // namespace hairpin::ui
