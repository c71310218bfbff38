#include "ui/hud/replay_bar.h"

#include "ui/data_credits.h"
#include "ui/hud/hud.h"
#include "ui/palette.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

constexpr float bar_from_bottom = 42;
/// This leaves the corner free for the gauges.
constexpr float bar_from_right = 290;

}  // namespace

void draw_replay_bar(Painter& painter, const game::Playback& playback, int car, float speed) {
  const game::Replay& replay = playback.replay();
  const glm::vec2 low(hud_margin, painter.size().y - bar_from_bottom);
  const float width = painter.size().x - bar_from_right - hud_margin;
  const auto blend_at = [&](int time_cs) {
    return std::min(1.0F,
                    (time_cs + sim::countdown_cs) / (replay.end_cs() + sim::countdown_cs + 1e-3F));
  };
  painter.rectangle(low - glm::vec2(12, 38), {width + 24, 62}, palette::panel);
  painter.meter(low, {width, 8}, blend_at(playback.view().time_cs), palette::yellow);
  for (const int split : replay.runs[car].splits_cs)
    painter.rectangle(
        low + glm::vec2(width * blend_at(replay.runs[car].race_time_at(split)) - 1, -3), {2, 14},
        palette::white);
  painter.text(fmt::format("{}  ·  {}", replay.setup.entries[car].driver, replay.stage_name),
               low - glm::vec2(0, 14),
               {12, Align::left, palette::white, gfx::Face::text, width - 140});
  painter.text(playback.paused ? tr("PAUSED") : fmt::format("{}×", speed),
               low + glm::vec2(width, -14), {13, Align::right, palette::yellow});
}

std::optional<float> replay_bar_fraction(glm::vec2 picture_size, glm::vec2 place) {
  const float fraction = (place.x - hud_margin) / (picture_size.x - bar_from_right - hud_margin);
  if (std::abs(place.y - (picture_size.y - bar_from_bottom)) > 24 || fraction < 0 || fraction > 1)
    return std::nullopt;
  return fraction;
}

void draw_inputs(Painter& painter, sim::Controls controls) {
  constexpr float width = 130;
  glm::vec2 low(painter.size().x - bar_from_right - width, painter.size().y - 186);
  painter.rectangle(low - glm::vec2(112, 14), {width + 124, 112}, palette::panel);
  const auto row = [&](const std::string& label, float fraction, Rgba colour) {
    painter.text(label, low + glm::vec2(-100, 9),
                 {10, Align::left, palette::pale, gfx::Face::text, 92});
    painter.meter(low, {width, 8}, fraction, colour);
    low.y += 25;
  };
  const float lock = width / 2 * controls.steer / sim::Controls::full_lock;
  painter.rectangle(low + glm::vec2(width / 2 + std::min(lock, 0.0F) - 1, 0),
                    {std::abs(lock) + 2, 8}, palette::yellow);
  row(tr("Steering"), 0, {});
  row(tr("Throttle"), controls.throttle / float{sim::Controls::full}, palette::green);
  row(tr("Brake"), controls.brake / float{sim::Controls::full}, palette::red);
  row(tr("Handbrake"), controls.handbrake / float{sim::Controls::full}, palette::orange);
}

void draw_replay_credits(Painter& painter, std::span<const std::string> credits) {
  if (credits.empty()) return;
  constexpr float padding = 10;
  const DataCredits small_print(painter, credits, 400);
  const glm::vec2 low(painter.size().x - hud_margin + 12 - small_print.size().x - 2 * padding, 170);
  painter.rectangle(low, small_print.size() + 2 * padding, palette::card);
  small_print.draw(painter, low + padding);
}

}  // namespace hairpin::ui
