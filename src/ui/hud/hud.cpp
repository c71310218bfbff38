#include "ui/hud/hud.h"

#include <limits>

#include "gfx/colour.h"
#include "ui/hud/banner.h"
#include "ui/hud/classic_hud.h"
#include "ui/hud/note_signs.h"
#include "ui/hud/start_line.h"
#include "ui/hud/targets_display.h"
#include "ui/palette.h"
#include "ui/route_map.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

constexpr float pace_notes_scale = 1.25F;

float aspect_of(HudWidth width) {
  // Displays that are sold as 21:9 are up to 2.4 times as wide as they are tall.
  return std::array{16.0F / 9, 2.4F, std::numeric_limits<float>::infinity()}[index_of(width)];
}

void draw_notes(Painter& painter, const Hud& hud) {
  // The notes stay between the standings and the clock.
  constexpr float corner_width = 296;
  const float scale = hud.split_screen ? 1 : pace_notes_scale;
  Painter large = painter.enlarged(scale);
  // Players cannot share one co-driver, so each reads their own notes.
  const std::vector<content::PaceNote> own =
      hud.split_screen ? notes_ahead(hud.source.stage().route, hud.source.notes_for(hud.index),
                                     hud.car, hud.source.setup().cheats.has(content::Cheat::mirror))
                       : std::vector<content::PaceNote>();
  if (painter.presentation != nullptr && painter.presentation->signs) {
    draw_classic_notes(large, *painter.presentation->signs, hud.split_screen ? own : hud.called,
                       hud.car, {large.size().x / 2, hud_margin / scale});
    return;
  }
  draw_pace_notes(large, hud.split_screen ? own : hud.called, hud.car,
                  {large.size().x / 2, (hud_margin - 12) / scale},
                  (painter.size().x - 2 * corner_width) / scale, hud.split_screen);
}

/// Returns the height that they take.
float draw_chosen_gauges(Painter& painter, const Hud& hud) {
  const RevCounter counter = hud.split_screen ? RevCounter::bar : hud.settings.rev_counter;
  if (const std::optional<float> height = draw_classic_gauges(painter, hud, counter))
    return *height + 6;
  draw_gauges(painter, hud.car, counter, hud.settings.units);
  return counter == RevCounter::dial ? 178 : 118;
}

void draw_map(Painter& painter, const Hud& hud) {
  const view::RaceView& race = hud.source.view();
  const RouteMap map(hud.source.stage().route, {hud_margin, painter.size().y - hud_margin - 150},
                     {190, 150}, hud.source.setup().cheats.has(content::Cheat::mirror));
  map.draw(painter);
  for (const std::optional<view::CarView>& ghost : race.ghosts) {
    if (ghost) map.mark(painter, ghost->position, palette::pale);
  }
  for (const view::CarView& car : race.cars) {
    if (&car != &race.cars[hud.index]) map.mark(painter, car.position, palette::blue);
  }
  map.mark_with_ring(painter, hud.car.position, palette::yellow);
}

}  // namespace

void draw_key_hints(Painter& painter, const KeyHints& keys, glm::vec2 bottom_left) {
  constexpr float row = 24, gap = 16;
  constexpr TextStyle key_style{12, Align::right, palette::yellow, gfx::Face::display, 124};
  constexpr TextStyle meaning_style{12, Align::left, palette::white, gfx::Face::text, 134};
  if (keys.empty()) return;
  glm::vec2 widths{};
  for (const auto& [key, meaning] : keys)
    widths =
        glm::max(widths, {painter.width(key, key_style), painter.width(meaning, meaning_style)});
  widths = glm::min(widths, {key_style.max_width, meaning_style.max_width});
  glm::vec2 place = bottom_left - glm::vec2(0, row * keys.size() + gap);
  painter.rectangle(place, {widths[0] + widths[1] + 3 * gap, row * keys.size() + gap},
                    palette::panel);
  for (const auto& [key, meaning] : keys) {
    place.y += row;
    painter.text(key, place + glm::vec2(widths[0] + gap, 2), key_style);
    painter.text(meaning, place + glm::vec2(widths[0] + 2 * gap, 2), meaning_style);
  }
}

float chosen_hud_scale(const Settings& settings, glm::vec2 view_size) {
  constexpr glm::vec2 smallest_canvas(850, 440);
  const glm::vec2 room = view_size / smallest_canvas;
  return std::min(settings.hud_scale_percent / 100.0F, std::max(std::min(room.x, room.y), 1.0F));
}

void draw_hud(Painter& whole_view, const Hud& hud) {
  const int time_cs = hud.source.view().time_cs;
  if (hud.car.fade > 0) whole_view.rectangle({}, whole_view.size(), gfx::to_rgba({}, hud.car.fade));
  const bool is_half_height = hud.split_screen && hud.settings.split_layout == SplitLayout::stacked;
  Painter painter =
      whole_view.centred(aspect_of(hud.settings.hud_width) * (is_half_height ? 2 : 1));
  draw_timing(painter, hud);
  const float gauges_height = hud.gauges ? draw_chosen_gauges(painter, hud) : 0;
  draw_damage(painter, hud, painter.size() - (hud_margin - 12) - glm::vec2(0, gauges_height));
  if (time_cs >= 0 && hud.settings.standings) draw_standings(painter, hud);
  if (!hud.banners) return;

  draw_start_line(painter, hud);
  if (hud.targets != nullptr) draw_targets(painter, *hud.targets, time_cs);
  if (!hud.keys.empty()) {
    draw_key_hints(painter, hud.keys, {hud_margin, painter.size().y - hud_margin});
  } else if (hud.settings.map && hud.source.stage().route.loop) {
    draw_map(painter, hud);
  }
  if (time_cs >= go_cs && hud.car.is_running() && hud.settings.pace_notes) draw_notes(painter, hud);
  draw_banner(painter, hud);
}

}  // namespace hairpin::ui
