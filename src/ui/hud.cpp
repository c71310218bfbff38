#include "ui/hud.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/colour.h"
#include "core/floats.h"
#include "sim/course/progress.h"
#include "ui/note_signs.h"
#include "ui/palette.h"

namespace hairpin {
namespace {

constexpr float hud_margin = 30;
constexpr int split_shown_steps = 3 * steps_per_second;

std::string title_of(const Stage& stage) { return to_plain_ascii(stage.name); }

void draw_gauges(Painter& painter, const CarView& car) {
  constexpr float radius = 72;
  constexpr float highest_rpm = 8000;
  const glm::vec2 middle =
      painter.size() - glm::vec2(hud_margin + radius + 10, hud_margin + radius);
  const auto angle_deg = [](float rpm) { return -135 + 270 * rpm / highest_rpm; };
  painter.arc(middle, (radius + 12) / 2, 0, 360, radius + 12, ink::panel);
  painter.arc(middle, radius, angle_deg(0), angle_deg(limiter_rpm), 7, ink::faint);
  painter.arc(middle, radius, angle_deg(limiter_rpm), angle_deg(highest_rpm), 7,
              {236, 56, 44, 150});
  painter.arc(middle, radius, angle_deg(0), angle_deg(car.rpm), 7,
              car.rpm > limiter_rpm * 0.95F ? ink::orange : ink::white);
  for (int thousands = 0; thousands <= 8; ++thousands) {
    const glm::vec2 hand = clock_hand(angle_deg(thousands * 1000.0F));
    painter.text(std::to_string(thousands), middle + hand * (radius - 16) + glm::vec2(0, 4),
                 {8, Align::centre, ink::pale, Face::text});
  }
  const glm::vec2 needle = clock_hand(angle_deg(car.rpm));
  painter.line(std::array{middle + needle * (radius - 10), middle + needle * (radius + 8)}, 4,
               ink::yellow);
  const std::string gear =
      car.gear > 0 ? std::to_string(car.gear) : std::string(1, "RN"[car.gear + 1]);
  painter.text(gear, middle + glm::vec2(-1, 10), {38, Align::centre, ink::yellow});
  painter.text(fmt::format("{:.0f}", car.speedometer_km_per_h), middle + glm::vec2(-1, 52),
               {21, Align::centre});
  painter.text("km/h", middle + glm::vec2(0, 68), {8, Align::centre, ink::pale, Face::text});
}

void draw_countdown(Painter& painter, const Race& race) {
  const int step = race.state().step;
  const glm::vec2 place(painter.size().x / 2, painter.size().y * 0.46F);
  if (step >= 0) {
    if (step < steps_per_second)
      painter.text("GO", place, {72, Align::centre, to_rgba(to_rgb(ink::green), 2 - step * 0.08F)});
    return;
  }
  painter.text(std::to_string((steps_per_second - 1 - step) / steps_per_second), place,
               {72, Align::centre});
  painter.text(title_of(race.stage()), {hud_margin, hud_margin + 26}, {26});
  const double length_km = to_double(race_length_m(race.stage().route, race.setup())) / 1000;
  painter.text(fmt::format("{}   {:.1f} km", to_plain_ascii(race.stage().id), length_km),
               {hud_margin, hud_margin + 52}, {12, Align::left, ink::white, Face::text});
}

void draw_keys(Painter& painter, glm::vec2 place,
               std::initializer_list<std::pair<const char*, const char*>> rows) {
  for (const auto& [key, meaning] : rows) {
    painter.text(key, place - glm::vec2(8, 0), {12, Align::right, ink::yellow});
    painter.text(meaning, place + glm::vec2(8, 0), {12, Align::left, ink::white, Face::text});
    place.y += 24;
  }
}

void draw_driving_keys(Painter& painter, glm::vec2 place) {
  draw_keys(painter, place,
            {{"Arrows", "drive"},
             {"Space", "handbrake"},
             {"]  [", "gears"},
             {"C  B", "camera, behind"},
             {"R", "recover"},
             {"Backspace", "restart"},
             {"Esc", "pause"}});
}

void draw_pause(Painter& painter) {
  const glm::vec2 middle = painter.size() / 2.0F;
  painter.rectangle({}, painter.size(), {12, 18, 30, 205});
  painter.text("PAUSED", middle - glm::vec2(0, 130), {40, Align::centre});
  draw_keys(painter, middle - glm::vec2(10, 70),
            {{"Esc", "continue"}, {"Enter", "restart"}, {"F11", "full screen"}, {"Q", "quit"}});
  draw_driving_keys(painter, middle + glm::vec2(-10, 60));
}

}  // namespace

std::string clock_text(double seconds) {
  constexpr long most_hundredths = 60 * 60 * 100 - 1;
  const long hundredths = std::clamp(std::lround(seconds * 100), 0L, most_hundredths);
  return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

void Hud::draw(const Race& race, int player, const CarView& car, std::span<const PaceNote> called,
               DrawList& list) const {
  Painter painter(font_, list);
  if (car.fade > 0) painter.rectangle({}, painter.size(), to_rgba({}, car.fade));
  const Phase phase = race.phase(player);
  if (phase == Phase::results) {
    draw_results(painter, race, player);
    return;
  }
  draw_timing(painter, race, player, car);
  if (shows_gauges) draw_gauges(painter, car);
  if (race.paused) {
    draw_pause(painter);
    return;
  }
  draw_countdown(painter, race);
  const glm::vec2 banner(painter.size().x / 2, painter.size().y * 0.3F);
  if (phase == Phase::stage) draw_pace_notes(painter, called, car, {banner.x, hud_margin});
  if (phase == Phase::finish_braking) painter.text("FINISH", banner, {48, Align::centre});
  if (car.wrong_way) painter.text("WRONG WAY", banner, {36, Align::centre, ink::red});
  if (phase < Phase::stage && shows_keys) {
    painter.rectangle({hud_margin, painter.size().y - 214}, {270, 184}, ink::panel);
    draw_driving_keys(painter, {hud_margin + 120, painter.size().y - 188});
  }
}

void Hud::draw_gap(Painter& painter, std::size_t split, int steps, glm::vec2 place) const {
  if (split >= best_split_steps.size()) return;
  const int gap = steps - best_split_steps[split];
  painter.text(fmt::format("{:+.2f}", seconds_of(gap)), place,
               {15, Align::right, gap <= 0 ? ink::green : ink::red});
}

void Hud::draw_timing(Painter& painter, const Race& race, int player, const CarView& car) const {
  constexpr float bar_width = 220;
  const Route& route = race.stage().route;
  const Progress& progress = race.state().cars[player].progress;
  const auto& splits = progress.split_steps;
  const glm::vec2 corner(painter.size().x - hud_margin, hud_margin);
  const glm::vec2 bar = corner - glm::vec2(bar_width, 0);
  const bool shows_gap = !splits.empty() && splits.size() <= best_split_steps.size() &&
                         race.state().step - splits.end()[-1] < split_shown_steps;
  const int extra_rows = (splits.empty() ? 0 : 1) + (shows_gap ? 1 : 0);
  painter.rectangle(bar - 12.0F, {bar_width + 24, 76 + 26 * extra_rows}, ink::panel);

  const float race_m = to_float(race_length_m(route, race.setup()));
  float from = 0;
  for (std::size_t sector = 0; from < bar_width - 1; ++sector) {
    const Fixed to_m = route.length_m * static_cast<int>(sector / route.splits_m.size()) +
                       route.splits_m[sector % route.splits_m.size()];
    const float to = to_float(to_m) / race_m * bar_width;
    Rgba colour = ink::white;
    if (sector < splits.size() && sector < best_split_steps.size())
      colour = is_ahead(sector, splits[sector]) ? ink::green : ink::red;
    painter.rectangle(bar + glm::vec2(from, 0), {to - from - 3, 8}, ink::faint);
    painter.rectangle(
        bar + glm::vec2(from, 0),
        {std::clamp(car.progress * bar_width - from, 0.0F, std::max(to - from - 3, 0.0F)), 8},
        colour);
    from = to;
  }
  painter.rectangle(bar + glm::vec2(car.progress * bar_width - 2, -3), {4, 14}, ink::yellow);

  const int clock_steps = progress.finished ? splits[splits.size() - 1] : race.state().step;
  painter.text(clock_text(seconds_of(clock_steps)), corner + glm::vec2(-2, 51), {29, Align::right});
  if (splits.empty()) return;
  const std::size_t last = splits.size() - 1;
  painter.text(progress.finished
                   ? "FINISH"
                   : fmt::format("SPLIT {}   {}", last + 1, clock_text(seconds_of(splits[last]))),
               corner + glm::vec2(0, 78), {14, Align::right});
  if (shows_gap) draw_gap(painter, last, splits[last], corner + glm::vec2(0, 104));
}

void Hud::draw_results(Painter& painter, const Race& race, int player) const {
  constexpr std::size_t most_rows = 10;
  const auto& splits = race.state().cars[player].progress.split_steps;
  painter.rectangle({}, {440, painter.size().y}, {12, 18, 30, 200});
  painter.text(title_of(race.stage()), {50, 90}, {22});
  painter.text(clock_text(seconds_of(splits[splits.size() - 1])), {50, 170},
               {52, Align::left, ink::yellow});
  float y = 230;
  for (std::size_t split = splits.size() - std::min(splits.size(), most_rows);
       split < splits.size(); ++split, y += 32) {
    painter.text(split + 1 == splits.size() ? "Finish" : fmt::format("Split {}", split + 1),
                 {50, y}, {15, Align::left, ink::pale, Face::text});
    painter.text(clock_text(seconds_of(splits[split])), {280, y}, {15, Align::right});
    draw_gap(painter, split, splits[split], {390, y});
  }
  const int damage_percent = (race.state().cars[player].damage.overall() * 100).round();
  painter.text(fmt::format("Damage {}%", damage_percent), {50, y + 16},
               {15, Align::left, ink::pale, Face::text});
  if (shows_keys)
    draw_keys(painter, {110, painter.size().y - 84}, {{"Enter", "drive it again"}, {"Q", "quit"}});
}

void Hud::draw_loading(const Stage& stage, float share, DrawList& list) const {
  Painter painter(font_, list);
  const glm::vec2 middle = painter.size() / 2.0F;
  painter.rectangle({}, painter.size(), ink::night);
  painter.text("HAIRPIN", middle - glm::vec2(0, 40), {56, Align::centre});
  painter.text(title_of(stage), middle + glm::vec2(0, 50),
               {18, Align::centre, ink::pale, Face::text});
  painter.rectangle(middle - glm::vec2(170, 6), {340, 6}, ink::faint);
  painter.rectangle(middle - glm::vec2(170, 6), {340 * share, 6}, ink::yellow);
}

}  // namespace hairpin
