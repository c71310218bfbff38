#include "procgen/cars/visuals/livery_layout.h"

#include <array>

namespace hairpin::procgen {

TexelBox chart_box(BodyView chart, bool is_left) {
  constexpr std::array<TexelBox, 4> boxes{{{{0, 340}, {1160, 340}},
                                           {{1160, 0}, {440, 1024}},
                                           {{0, 680}, {580, 344}},
                                           {{580, 680}, {580, 344}}}};
  TexelBox box = boxes[index_of(chart)];
  if (chart == BodyView::side && is_left) box.low.y = 0;
  return box;
}

glm::vec2 chart_texel(BodyView chart, glm::vec3 point, bool is_left) {
  constexpr float texels_per_m = 256, top_texels_per_m = 224, highest_m = 1.45F, margin = 8;
  const TexelBox box = chart_box(chart, is_left);
  const float down = (highest_m - point.y) * texels_per_m;
  const float middle = box.size.x / 2.0F;
  glm::vec2 within{};
  switch (chart) {
    case BodyView::side:
      within = {margin + point.z * texels_per_m, down};
      if (!is_left) within.x = box.size.x - within.x;
      break;
    // The nose is at the bottom, so that lettering on the bonnet is upright.
    case BodyView::top:
      within = {middle - point.x * top_texels_per_m,
                box.size.y - margin - point.z * top_texels_per_m};
      break;
    case BodyView::front: within = {middle - point.x * texels_per_m, down}; break;
    case BodyView::rear: within = {middle + point.x * texels_per_m, down}; break;
  }
  return glm::vec2(box.low) + glm::clamp(within, glm::vec2(0.5F), glm::vec2(box.size) - 0.5F);
}

bool chart_covers(BodyView chart, glm::vec3 point, BodyZone zone, float length_m) {
  constexpr float end_m = 0.5F;
  if (chart < BodyView::front || zone == BodyZone::greenhouse) return true;
  return (chart == BodyView::front ? point.z : length_m - point.z) < end_m;
}

BodyView best_chart(glm::vec3 point, glm::vec3 normal, BodyZone zone, float length_m) {
  const BodyView end = normal.z < 0 ? BodyView::front : BodyView::rear;
  // The point is moved towards the middle, so that a face's far corners are in the chart too.
  if (std::abs(normal.z) > std::max(normal.x, normal.y) &&
      chart_covers(end, point - towards_viewer(end) * 0.1F, zone, length_m))
    return end;
  return normal.y > normal.x ? BodyView::top : BodyView::side;
}

TexelBox livery_tile_box(CarTile tile) {
  constexpr std::array<TexelBox, 7> boxes{{{{1616, 16}, {128, 128}},
                                           {{1760, 16}, {128, 128}},
                                           {{1904, 16}, {128, 128}},
                                           {{1616, 176}, {416, 96}},
                                           {{1616, 304}, {256, 128}},
                                           {{1616, 464}, {416, 96}},
                                           {{1616, 592}, {160, 160}}}};
  return boxes[index_of(tile) - index_of(CarTile::first_colour)];
}

glm::vec2 livery_tile_uv(CarTile tile, glm::vec2 within) {
  const TexelBox box = livery_tile_box(tile);
  if (tile <= CarTile::third_colour) within = glm::vec2(0.5F);
  return (glm::vec2(box.low) + 2.0F + within * (glm::vec2(box.size) - 4.0F)) /
         glm::vec2(livery_size);
}

}  // namespace hairpin::procgen
