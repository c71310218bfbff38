#include <algorithm>
#include <array>
#include <initializer_list>
#include <string_view>
#include <utility>

#include "core/math/floats.h"
#include "ui/hud/hud.h"
#include "ui/palette.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

/// Less damage than this does not change how the car drives.
constexpr float shown_damage = 0.1F;

/// A group of parts, which is drawn as one block in a plan view of the car.
struct DamageBlock {
  std::string_view name;
  glm::vec2 middle, size;
  float damage;
  bool punctured = false;
};

/// Returns 0 for a sound part, and up to 3 for a badly damaged one.
int damage_level(float damage) {
  constexpr std::array thresholds{shown_damage, 0.35F, 0.65F};
  return static_cast<int>(std::ranges::upper_bound(thresholds, damage) - thresholds.begin());
}

Rgba damage_colour(float damage) {
  return std::array{palette::faint, palette::yellow, palette::orange,
                    palette::red}[damage_level(damage)];
}

/// A sound part is an outline. A damaged one is filled, and is in more pieces the worse it is. A
/// punctured tyre is a cross. So none of them needs its colour to be read.
void draw_damage_block(Painter& painter, const DamageBlock& block, glm::vec2 middle) {
  constexpr float crack = 2.5F;
  const Rgba colour = damage_colour(block.damage);
  const glm::vec2 half = block.size / 2.0F;
  const glm::vec2 across(half.x, -half.y);
  const int pieces = damage_level(block.damage);
  if (block.punctured) {
    for (const glm::vec2 corner : {half, across})
      painter.line(std::array{middle - corner, middle + corner}, 3, colour);
  } else if (pieces == 0) {
    for (const glm::vec2 side : {glm::vec2(block.size.x, 1), glm::vec2(1, block.size.y)}) {
      painter.rectangle(middle - half, side, colour);
      painter.rectangle(middle + half - side, side, colour);
    }
  } else {
    const int along = block.size.x > block.size.y ? 0 : 1;
    glm::vec2 piece = block.size;
    piece[along] = (piece[along] + crack) / static_cast<float>(pieces) - crack;
    glm::vec2 low = middle - half;
    for (int drawn = 0; drawn < pieces; ++drawn, low[along] += piece[along] + crack)
      painter.rectangle(low, piece, colour);
  }
}

std::array<DamageBlock, 9> damage_blocks(const view::CarView& car, bool mirrored) {
  const content::Damage& damage = car.damage;
  using enum content::CarPart;
  const auto worst = [&](std::initializer_list<content::CarPart> parts) {
    return to_float(
        damage.of(std::ranges::max(parts, {}, [&](auto part) { return damage.of(part); })));
  };
  constexpr std::string_view suspension = tr_noop("SUSPENSION");
  constexpr glm::vec2 wheel(8, 17);
  const float left = mirrored ? 21 : -21;
  std::array<DamageBlock, 9> blocks{
      {{tr_noop("ENGINE"), {0, -29}, {22, 15}, worst({electrics, turbo})},
       {tr_noop("STEERING"), {0, -16}, {26, 4}, worst({steering})},
       {tr_noop("GEARBOX"), {0, -3}, {12, 14}, worst({gearbox})},
       {tr_noop("DRIVELINE"), {0, 17}, {5, 20}, worst({drive_shaft, differential})},
       {tr_noop("BRAKES"), {0, 33}, {26, 4}, worst({front_brakes, rear_brakes})},
       {suspension, {left, -23}, wheel, worst({suspension_front_left, axle_front_left})},
       {suspension, {-left, -23}, wheel, worst({suspension_front_right, axle_front_right})},
       {suspension, {left, 23}, wheel, worst({suspension_rear_left, axle_rear_left})},
       {suspension, {-left, 23}, wheel, worst({suspension_rear_right, axle_rear_right})}}};
  for (std::size_t index = 0; index < car.wheels.size(); ++index) {
    DamageBlock& block = blocks[blocks.size() - car.wheels.size() + index];
    if (car.wheels[index].punctured) block = {tr_noop("PUNCTURE"), block.middle, wheel, 1, true};
  }
  return blocks;
}

}  // namespace

void draw_damage(Painter& painter, const Hud& hud, glm::vec2 bottom_right) {
  constexpr glm::vec2 size(92, 128);
  const auto blocks = damage_blocks(hud.car, hud.source.setup().cheats.has(content::Cheat::mirror));
  const DamageBlock& worst = *std::ranges::max_element(blocks, {}, [](const DamageBlock& block) {
    return std::pair(block.damage, block.punctured);
  });
  if (worst.damage < shown_damage) return;

  painter.rectangle(bottom_right - size, size, palette::panel);
  const glm::vec2 middle = bottom_right - glm::vec2(size.x / 2, 80);
  for (const DamageBlock& block : blocks) draw_damage_block(painter, block, middle + block.middle);
  // The worst part is also named, so that the display does not rest on colour alone.
  const TextStyle style{9, Align::centre, palette::white, gfx::Face::display, size.x - 8};
  painter.text(tr(worst.name), middle + glm::vec2(0, 56), style);
  if (!worst.punctured)
    painter.text(fmt::format("{:.0f}%", worst.damage * 100), middle + glm::vec2(0, 72), style);
}

}  // namespace hairpin::ui
