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

Rgba damage_colour(float damage) {
  if (damage < shown_damage) return palette::faint;
  if (damage < 0.35F) return palette::yellow;
  return damage < 0.65F ? palette::orange : palette::red;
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
  for (const DamageBlock& block : blocks) {
    painter.rectangle(middle + block.middle - block.size / 2.0F, block.size,
                      damage_colour(block.damage));
    // A punctured tyre is hollow, to tell it from broken suspension.
    if (block.punctured)
      painter.rectangle(middle + block.middle - block.size / 2.0F + 2.0F, block.size - 4.0F,
                        palette::night);
  }
  // The worst part is also named, so that the display does not rest on colour alone.
  const TextStyle style{9, Align::centre, damage_colour(worst.damage), gfx::Face::display,
                        size.x - 8};
  painter.text(tr(worst.name), middle + glm::vec2(0, 56), style);
  if (!worst.punctured)
    painter.text(fmt::format("{:.0f}%", worst.damage * 100), middle + glm::vec2(0, 72), style);
}

}  // namespace hairpin::ui
