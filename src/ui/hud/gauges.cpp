#include "ui/hud/hud.h"
#include "ui/palette.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

Rgba rev_colour(const view::CarView& car, float rpm) {
  return rpm > car.limiter_rpm * 0.95F ? palette::orange : palette::white;
}

void draw_dial(Painter& painter, glm::vec2 middle, const view::CarView& car) {
  constexpr float radius = 72;
  const auto angle_deg = [&car](float at_rpm) { return -135 + 270 * at_rpm / car.dial_top_rpm(); };
  painter.disc(middle, radius + 12, palette::panel);
  painter.arc(middle, radius, angle_deg(0), angle_deg(car.limiter_rpm), 7, palette::faint);
  painter.arc(middle, radius, angle_deg(car.limiter_rpm), angle_deg(car.dial_top_rpm()), 7,
              {236, 56, 44, 150});
  painter.arc(middle, radius, angle_deg(0), angle_deg(car.rpm), 7, rev_colour(car, car.rpm));
  for (int thousands = 0; thousands * 1000.0F <= car.dial_top_rpm(); ++thousands) {
    const glm::vec2 hand = clock_hand(angle_deg(thousands * 1000.0F));
    painter.text(std::to_string(thousands), middle + hand * (radius - 16) + glm::vec2(0, 4),
                 {8, Align::centre, palette::pale, gfx::Face::text});
  }
  const glm::vec2 needle = clock_hand(angle_deg(car.rpm));
  painter.line(std::array{middle + needle * (radius - 10), middle + needle * (radius + 8)}, 4,
               palette::yellow);
}

/// Draws a row of lamps that grow taller towards the limiter.
void draw_rev_lamps(Painter& painter, glm::vec2 base, float width, const view::CarView& car) {
  constexpr int lamps = 22;
  for (int lamp = 0; lamp < lamps; ++lamp) {
    const float at_rpm = car.limiter_rpm * 1.06F * lamp / (lamps - 1);
    const float height = 8 + 22.0F * lamp * lamp / (lamps * lamps);
    painter.rectangle(base + glm::vec2(width * lamp / lamps, -height), {width / lamps - 3, height},
                      car.rpm < at_rpm ? palette::faint : rev_colour(car, at_rpm));
  }
}

}  // namespace

std::string gear_text(const view::CarView& car) {
  return car.gear > 0 ? std::to_string(car.gear) : std::string(1, "RN"[car.gear + 1]);
}

std::string speed_text(const view::CarView& car, Units units) {
  return fmt::format("{:.0f}",
                     car.speedometer_km_per_h / (units == Units::metric ? 1 : km_per_mile));
}

std::string_view speed_unit(Units units) { return units == Units::metric ? "km/h" : "mph"; }

void draw_gauges(Painter& painter, const view::CarView& car, RevCounter counter, Units units) {
  const std::string gear = gear_text(car), speed = speed_text(car, units);
  const std::string_view unit = speed_unit(units);
  const glm::vec2 corner = painter.size() - hud_margin;
  if (counter == RevCounter::dial) {
    const glm::vec2 middle = corner - glm::vec2(82, 72);
    draw_dial(painter, middle, car);
    painter.text(gear, middle + glm::vec2(-1, 10), {38, Align::centre, palette::yellow});
    painter.text(speed, middle + glm::vec2(-1, 52), {21, Align::centre});
    painter.text(unit, middle + glm::vec2(0, 68),
                 {8, Align::centre, palette::pale, gfx::Face::text});
    return;
  }
  constexpr float width = 220;
  const glm::vec2 base = corner - glm::vec2(width, 54);
  const float revs_height = counter == RevCounter::digital ? 30 : 12;
  painter.rectangle(base - glm::vec2(12, revs_height + 12), {width + 24, revs_height + 78},
                    palette::panel);
  if (counter == RevCounter::digital) {
    draw_rev_lamps(painter, base, width, car);
  } else {
    painter.meter(base - glm::vec2(0, revs_height), {width, revs_height}, car.rpm / car.limiter_rpm,
                  rev_colour(car, car.rpm));
  }
  painter.text(gear, base + glm::vec2(0, 52), {38, Align::left, palette::yellow});
  painter.text(speed, corner - glm::vec2(46, 2), {30, Align::right});
  painter.text(unit, corner - glm::vec2(0, 2), {11, Align::right, palette::pale, gfx::Face::text});
}

}  // namespace hairpin::ui
