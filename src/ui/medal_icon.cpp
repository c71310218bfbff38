#include "ui/medal_icon.h"

#include <array>
#include <vector>

#include "ui/localisation.h"

namespace hairpin::ui {
namespace {

/// Returns the corners of a star. Its notches are `notch` times as far out as its points.
std::vector<glm::vec2> star_corners(glm::vec2 middle, float radius, int points, float notch) {
  std::vector<glm::vec2> corners(static_cast<std::size_t>(points) * 2);
  for (std::size_t index = 0; index < corners.size(); ++index)
    corners[index] =
        middle + clock_hand(180.0F * index / points) * radius * (index % 2 == 0 ? 1 : notch);
  return corners;
}

std::vector<glm::vec2> medal_corners(game::MedalTier tier, glm::vec2 middle, float radius) {
  switch (tier) {
    case game::MedalTier::bronze: return star_corners(middle, radius * 0.8F, 12, 1);
    case game::MedalTier::silver: return star_corners(middle, radius, 2, 0.85F);
    case game::MedalTier::gold: return star_corners(middle, radius * 1.08F, 5, 0.48F);
    default: return star_corners(middle, radius * 0.74F, 5, 0.46F);
  }
}

}  // namespace

std::string medal_name(game::MedalTier tier) {
  constexpr std::array names{tr_noop("Bronze"), tr_noop("Silver"), tr_noop("Gold"),
                             tr_noop("Platinum")};
  return tr(names[index_of(tier)]);
}

Rgba medal_colour(game::MedalTier tier) {
  constexpr std::array colours{Rgba{214, 134, 76}, Rgba{208, 216, 228}, Rgba{255, 200, 40},
                               Rgba{128, 236, 240}};
  return colours[index_of(tier)];
}

void draw_medal(Painter& painter, game::MedalTier tier, glm::vec2 middle, float radius, bool won) {
  const Rgba colour = medal_colour(tier);
  const float stroke = radius * 0.13F;
  const std::vector<glm::vec2> corners = medal_corners(tier, middle, radius);
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const std::array edge{corners[index], corners[(index + 1) % corners.size()]};
    if (won) {
      painter.triangle(middle, edge[0], edge[1], colour);
    } else {
      painter.line(edge, stroke, colour);
    }
  }
  if (tier == game::MedalTier::platinum)
    painter.arc(middle, radius - stroke / 2, 0, 360, won ? 1.4F * stroke : stroke, colour);
}

}  // namespace hairpin::ui
