#include "ui/flags.h"

#include <array>
#include <vector>

namespace hairpin::ui {

void draw_flag(Painter& painter, content::Country country, glm::vec2 low, float height) {
  if (painter.presentation != nullptr && painter.presentation->flags.contains(country.id())) {
    const gfx::Material& flag = painter.presentation->flags.at(country.id());
    const glm::vec2 room(height * flag_aspect, height), size = fitted_size(flag, room);
    painter.picture(flag, low + (room - size) / 2.0F, size);
    return;
  }
  constexpr float grid_height = 20;
  const float scale = height / grid_height;
  const auto vector_of = [scale](const TomlValue& pair) {
    const std::vector<TomlValue> numbers = pair.items(2);
    return glm::vec2(numbers[0].number(), numbers[1].number()) * scale;
  };
  for (const TomlValue& shape : country.asset("country.toml").items_of("flag")) {
    const Rgba colour = shape["colour"].colour();
    const glm::vec2 at = low + vector_of(shape["at"]);
    if (shape.has("radius")) {
      painter.disc(at, shape["radius"].number() * scale, colour);
    } else if (shape.has("to")) {
      painter.line(std::array{at, low + vector_of(shape["to"])}, shape["width"].number() * scale,
                   colour);
    } else {
      painter.rectangle(at, vector_of(shape["size"]), colour);
    }
  }
}

}  // namespace hairpin::ui
