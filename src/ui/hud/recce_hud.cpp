#include "ui/hud/recce_hud.h"

#include "core/math/floats.h"
#include "gfx/colour.h"
#include "ui/hud/note_signs.h"
#include "ui/palette.h"
#include "ui/text_format.h"

namespace hairpin::ui {

void draw_recce_hud(Painter& whole_view, const Hud& hud) {
  constexpr float width = 220, notes_scale = 1.25F, corner_width = 296;
  if (hud.car.fade > 0) whole_view.rectangle({}, whole_view.size(), gfx::to_rgba({}, hud.car.fade));
  Painter painter = whole_view.centred(2.4F);
  const glm::vec2 low(painter.size().x - hud_margin - width, hud_margin);
  painter.rectangle(low - 12.0F, {width + 24, 76}, palette::panel);
  painter.meter(low, {width, 8}, hud.car.progress, palette::yellow);
  painter.text(tr("RECCE"), low + glm::vec2(0, 48),
               {12, Align::left, palette::yellow, gfx::Face::display, 70});
  painter.text(tr("{} m", std::max(std::lround(hud.car.at_m), 0L)), low + glm::vec2(width - 2, 48),
               {24, Align::right, palette::white, gfx::Face::display, 140});
  if (hud.gauges) draw_gauges(painter, hud.car, hud.settings.rev_counter, hud.settings.units);
  draw_key_hints(painter, hud.keys, {hud_margin, painter.size().y - hud_margin});
  Painter large = painter.enlarged(notes_scale);
  draw_pace_notes(large, hud.called, hud.car, {large.size().x / 2, (hud_margin - 12) / notes_scale},
                  (painter.size().x - 2 * corner_width) / notes_scale);
}

}  // namespace hairpin::ui
