#include "procgen/roadside/visuals/house_plan.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "procgen/roadside/roadside_props.h"

namespace hairpin::procgen {
namespace {

using OpeningKind = HouseOpening::Kind;

/// Returns what the ground floor has in one bay of the front, which is a door in `door_bay`.
HouseOpening street_opening(const HousePlan& plan, const HouseBlock& block, HouseOpening window,
                            bool is_door) {
  const float x = (window.low.x + window.high.x) / 2;
  const auto resized = [&](OpeningKind kind, float half_m, float low_m, float high_m) {
    return HouseOpening{kind, {x - half_m, low_m}, {x + half_m, high_m}, window.seed};
  };
  if (is_door && (plan.barn || (!plan.blocks.empty() && block.seed % 3 != 0)))
    return resized(OpeningKind::cart_door, 1.05F, 0.05F, 2.3F);
  if (is_door) return resized(OpeningKind::door, 0.52F, 0.2F, 2.35F);
  const bool is_shop = !plan.barn && !plan.timber && block.seed % 8 == 2 && block.half.y > 4;
  return is_shop ? resized(OpeningKind::shop_window, 0.9F, 0.7F, 2.35F) : window;
}

void cut_openings(const HousePlan& plan, const HouseBlock& block, int storeys, HouseWall& wall) {
  const bool is_front = block.walls.empty();
  const int seed = 4 * block.seed + static_cast<int>(block.walls.size());
  const auto chance = [seed](int number, int draw) { return hash_noise(96 + draw, seed, number); };
  const int bays = std::max(static_cast<int>(wall.half_m / (is_front ? 1.25F : 1.6F)), 1);
  const int door_bay = is_front ? static_cast<int>(chance(0, 0) * bays) : -1;
  const float storey_m = (block.half.y - 0.3F) / storeys;
  for (int number = 0; number < bays * storeys; ++number) {
    const int bay = number % bays, storey = number / bays;
    const bool is_door = number == door_bay,
               is_small = plan.barn || storey == 2 || chance(number, 1) < 0.12F;
    if (!is_door && chance(number, 2) < (is_front ? 0.08F : 0.4F)) continue;
    const float x =
        wall.half_m * (2 * bay + 1 - bays) / bays * 0.94F + 0.24F * (chance(bay, 3) - 0.5F);
    const float half_m = is_small ? 0.36F : 0.44F + 0.08F * chance(0, 4);
    const float head_m = storey_m * (storey + 1) - 0.3F;
    HouseOpening opening{OpeningKind::window,
                         {x - half_m, head_m - (is_small ? 0.8F : 1.4F)},
                         {x + half_m, head_m},
                         static_cast<int>(1000 * chance(number, 5))};
    if (is_front && storey == 0) opening = street_opening(plan, block, opening, is_door);
    if (is_front && storey == 1 && plan.pantiles && !is_small && chance(number, 6) < 0.35F) {
      opening.kind = OpeningKind::balcony_door;
      opening.low.y = storey_m + 0.35F;
    }
    wall.openings.push_back(opening);
  }
}

/// A wall that the next block stands against has no openings.
void raise_walls(const HousePlan& plan, int storeys, HouseBlock& block) {
  for (int number = 0; number < 4; ++number) {
    const bool is_side = number % 2 == 1;
    const glm::mat4 turned = glm::rotate(glm::translate(glm::mat4(1), block.middle),
                                         glm::radians(90.0F * number), {0, 1, 0});
    HouseWall wall{glm::translate(turned, {0, 0, is_side ? -block.half.x : -block.half.z}),
                   is_side ? block.half.z : block.half.x,
                   is_side != block.gable_in_front && !block.hipped ? block.rise_m() : 0};
    if (!is_side || std::abs(wall.frame[3].x) > plan.half_m.x - 0.1F)
      cut_openings(plan, block, storeys, wall);
    block.walls.push_back(std::move(wall));
  }
}

/// Returns a block with its roof and its colours, but with no size.
HouseBlock styled_block(const TomlValue& style, const HousePlan& plan, int seed) {
  constexpr std::array<Rgba, 4> other_shutters{
      {{108, 80, 58}, {132, 140, 142}, {110, 58, 48}, {150, 146, 124}}};
  const auto chance = [seed](int draw) { return hash_noise(92, seed, draw); };
  const std::vector<TomlValue> paints = style["walls"].items();
  const std::size_t paint = plan.barn ? 0 : static_cast<std::size_t>(chance(0) * paints.size());
  const Rgba trim =
      plan.timber || chance(1) < 0.5F ? style["trim"].colour() : other_shutters[seed / 2 % 4];
  return {.pitch = (plan.pantiles && !plan.timber ? 0.36F : 0.62F) + 0.14F * chance(2),
          .hipped = !plan.barn && chance(3) < (plan.pantiles ? 0.35F : 0.15F),
          .bare_stone = !plan.timber && paint == 0,
          .paint = gfx::to_rgba(gfx::to_rgb(paints[paint].colour()) * (0.93F + 0.07F * chance(4))),
          .trim = trim,
          .seed = seed};
}

}  // namespace

glm::mat4 HouseBlock::roof_frame() const {
  return glm::rotate(glm::translate(glm::mat4(1), middle + glm::vec3(0, half.y, 0)),
                     glm::radians(gable_in_front ? 90.0F : 0.0F), {0, 1, 0});
}

HousePlan::HousePlan(const TomlValue& style, bool is_barn, int variant)
    : barn(is_barn),
      timber(style["timber"].boolean()),
      round_huts(style.has("round_huts") && style["round_huts"].boolean()),
      pantiles(style["roof"].colour().r > style["roof"].colour().b + 40),
      roof(style["roof"].colour()),
      half_m(barn ? glm::vec2(4.2F, 3) : glm::vec2(4.8F, 3.5F)) {
  const auto chance = [variant](int draw) { return hash_noise(91, variant, draw); };
  const int storeys =
      barn ? 1 : 1 + variant % RoadsideProp::house_variants % style["storeys"].integer();
  const float wing_half_m = barn || variant % 5 == 4 ? 0 : 1.6F + 0.7F * chance(0);
  const float side = chance(1) < 0.5F ? -1 : 1;

  HouseBlock main = styled_block(style, *this, 2 * variant);
  main.middle.x = -side * wing_half_m;
  main.half = {half_m.x - wing_half_m, 0.6F + storeys * (2.55F + 0.3F * chance(2)), half_m.y};
  main.gable_in_front = (barn || wing_half_m > 0) && chance(3) < 0.4F;
  raise_walls(*this, storeys, main);
  blocks.push_back(main);
  if (wing_half_m == 0) return;

  // The wing is lower, and stands back a little. A timber house is one colour all over.
  HouseBlock wing = styled_block(style, *this, 2 * variant + 1);
  if (timber) wing.paint = main.paint;
  const int wing_storeys = std::max(storeys - (chance(4) < 0.6F ? 1 : 0), 1);
  wing.middle.x = side * (half_m.x - wing_half_m);
  wing.half = {wing_half_m, 0.35F + 2.45F * wing_storeys, half_m.y - 0.15F - 0.25F * chance(5)};
  wing.hipped = false;
  wing.pitch = std::min(wing.pitch, main.pitch);
  raise_walls(*this, wing_storeys, wing);
  blocks.push_back(wing);
}

}  // namespace hairpin::procgen
