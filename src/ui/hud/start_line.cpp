#include "ui/hud/start_line.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/math/floats.h"
#include "sim/race/progress.h"
#include "ui/data_credits.h"
#include "ui/flags.h"
#include "ui/palette.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

constexpr float countdown_radius = 52;

void draw_countdown(Painter& painter, int time_cs) {
  // The number is on a disc, for contrast, and above the start gantry and its lamps.
  const glm::vec2 middle(painter.size().x / 2, hud_margin - 12 + countdown_radius);
  const float opacity =
      std::exchange(painter.opacity, painter.opacity * std::min(2 - 2.0F * time_cs / go_cs, 1.0F));
  painter.disc(middle, countdown_radius, palette::card);
  if (time_cs >= 0) {
    painter.text(tr("GO"), middle + glm::vec2(0, 17),
                 {34, Align::centre, palette::green, gfx::Face::display, 1.7F * countdown_radius});
  } else {
    painter.text(std::to_string((content::cs_per_s - 1 - time_cs) / content::cs_per_s),
                 middle + glm::vec2(0, 26), {52, Align::centre});
  }
  painter.opacity = opacity;
}

void draw_stage_briefing(Painter& painter, const Hud& hud) {
  constexpr float flag_height = 26, line_height = 20, padding = 12;
  const content::Stage& stage = hud.source.stage();
  const double length_m = to_double(sim::race_length_m(stage.route, hud.source.setup()));
  const std::string facts =
      fmt::format("{}  ·  {}  ·  {}", hud.source.setup().entries[hud.index].driver,
                  stage.region.empty() ? word_for(stage.country) : tr(stage.region),
                  distance_text(length_m, hud.settings.units));
  const float max_width = painter.size().x / 2 - countdown_radius - 2 * hud_margin;
  const float indent = stage.region.empty() ? flag_height * flag_aspect + padding : 0;
  const TextStyle large{.cap_height = flag_height, .max_width = max_width - indent};
  const TextStyle small{12, Align::left, palette::white, gfx::Face::text, max_width};
  const TextStyle prose{11.5F, Align::left, palette::pale, gfx::Face::text,
                        std::min(max_width, 400.0F)};
  const std::string character = stage.character.empty() ? "" : tr(stage.character);
  const std::vector<std::string_view> lines = painter.lines_of(character, prose);
  float width = std::max(indent + painter.width(stage.name, large), painter.width(facts, small));
  for (const std::string_view line : lines) width = std::max(width, painter.width(line, prose));
  const DataCredits credits(painter, stage.credits, prose.max_width);
  width = std::max(width, credits.size().x);
  const float text_height = 52 + line_height * lines.size() + (lines.empty() ? 0 : 6);
  const float credits_height = stage.credits.empty() ? 0 : credits.size().y + 8;

  // It is opaque, because the start's own banner passes behind it.
  painter.rectangle(
      glm::vec2(hud_margin - padding),
      glm::vec2(std::min(width, max_width), text_height + credits_height) + 2 * padding,
      palette::night);
  if (indent > 0) draw_flag(painter, stage.country, glm::vec2(hud_margin), flag_height);
  painter.text(stage.name, {hud_margin + indent, hud_margin + flag_height}, large);
  painter.text(facts, {hud_margin, hud_margin + 52}, small);
  glm::vec2 place(hud_margin, hud_margin + 58);
  for (const std::string_view line : lines)
    painter.text(line, place += glm::vec2(0, line_height), prose);
  credits.draw(painter, {hud_margin, hud_margin + text_height + 8});
}

}  // namespace

void draw_start_line(Painter& painter, const Hud& hud) {
  const int time_cs = hud.source.view().time_cs;
  if (time_cs < go_cs) draw_countdown(painter, time_cs);
  if (time_cs < 0) draw_stage_briefing(painter, hud);
}

}  // namespace hairpin::ui
