#include "ui/hud/targets_display.h"

#include <algorithm>
#include <cmath>

#include "game/trial/race_targets.h"
#include "ui/hud/hud.h"
#include "ui/medal_icon.h"
#include "ui/palette.h"
#include "ui/text_format.h"
#include "ui/trial/target_names.h"

namespace hairpin::ui {
namespace {

constexpr float targets_width = 244, target_padding = 12;

Rgba live_gap_colour(int gap_cs) { return gap_cs <= 0 ? palette::green : palette::red; }

constexpr float start_row_height = 32;

void draw_time_to_beat(Painter& painter, const std::string& name, int time_cs, bool is_target,
                       float indent, glm::vec2 low) {
  const Rgba colour = is_target ? palette::yellow : palette::white;
  painter.rectangle(low, {targets_width, start_row_height}, palette::card);
  if (is_target) painter.rectangle(low, {4, start_row_height}, palette::yellow);
  painter.text(name, low + glm::vec2(indent, 22),
               {12, Align::left, colour, gfx::Face::text, 140 - indent});
  painter.text(time_text(time_cs), low + glm::vec2(targets_width - target_padding, 22),
               {13, Align::right, colour});
}

/// They are under the clock. The one to aim at is marked, which is a replay's or else a medal's.
void draw_times_to_beat(Painter& painter, const game::RaceTargets& targets) {
  glm::vec2 low(painter.size().x - hud_margin + target_padding - targets_width, 128);
  const game::Target* challenge = targets.challenge();
  if (challenge != nullptr) {
    draw_time_to_beat(painter, target_name(*challenge),
                      challenge->run.replay->runs[challenge->run.car].splits_cs.back(), true, 14,
                      low);
    low.y += start_row_height + 6;
  }
  const std::optional<game::MedalStanding>& medals = targets.medals();
  if (!medals || !medals->times_cs) return;
  const game::MedalTimes& times_cs = *medals->times_cs;
  for (std::size_t index = times_cs.size(); index-- > 0; low.y += start_row_height) {
    const auto tier = static_cast<game::MedalTier>(index);
    draw_time_to_beat(painter, medal_name(tier), times_cs[index],
                      challenge == nullptr && game::next_medal(medals->won) == tier, 44, low);
    draw_medal(painter, tier, low + glm::vec2(24, start_row_height / 2), 11, medals->won >= tier);
  }
}

/// The bar under the figure grows to the left for a lead, and to the right for a deficit.
void draw_live_gap(Painter& painter, const game::Target& target, std::optional<int> gap_cs,
                   glm::vec2 low) {
  constexpr float height = 42, full_bar_cs = 300, bar_width = 90;
  painter.rectangle(low, {targets_width, height}, palette::panel);
  const float indent = target.medal ? 42 : target_padding;
  if (target.medal) draw_medal(painter, *target.medal, low + glm::vec2(22, height / 2), 11);
  const float name_width = targets_width - indent - bar_width - 2 * target_padding;
  painter.text(target_name(target), low + glm::vec2(indent, 19),
               {11.5F, Align::left, palette::white, gfx::Face::text, name_width});
  if (const std::optional<int> time_cs = target.run.replay->runs[target.run.car].finish_cs())
    painter.text(time_text(*time_cs), low + glm::vec2(indent, 35),
                 {10, Align::left, palette::pale, gfx::Face::text});
  if (!gap_cs) return;
  const glm::vec2 end = low + glm::vec2(targets_width - target_padding, 25);
  painter.text(gap_text(*gap_cs), end,
               {17, Align::right, live_gap_colour(*gap_cs), gfx::Face::display, bar_width + 6});
  const float bar = std::clamp(*gap_cs / full_bar_cs, -1.0F, 1.0F) * bar_width / 2;
  const glm::vec2 middle = end + glm::vec2(-bar_width / 2, 7);
  painter.rectangle(middle - glm::vec2(bar_width / 2, 0), {bar_width, 4}, palette::faint);
  painter.rectangle(middle + glm::vec2(std::min(bar, 0.0F), 0), {std::abs(bar), 4},
                    live_gap_colour(*gap_cs));
}

}  // namespace

void draw_targets(Painter& painter, const game::RaceTargets& targets, int time_cs) {
  if (time_cs < 0) {
    draw_times_to_beat(painter, targets);
    return;
  }
  // The rows begin under the standings.
  glm::vec2 low(hud_margin - target_padding, 116);
  for (const game::RaceTargets::Entry& entry : targets.entries()) {
    if (!entry.is_ghost && !entry.target.medal) continue;
    draw_live_gap(painter, entry.target, targets.gap_cs(entry), low);
    low.y += 44;
  }
}

void draw_name_tag(Painter& painter, const gfx::Camera& camera, const view::CarView& ghost,
                   const std::string& name) {
  const glm::vec3 above = ghost.position + glm::vec3(0, ghost.half_size_m.y + 0.35F, 0);
  const glm::vec3 seen = glm::inverse(camera.orientation) * (above - camera.position);
  // It fades out with the ghost beside the car, and before hills are likely to hide the ghost.
  const float opacity =
      glm::smoothstep(8.0F, 11.0F, -seen.z) * (1 - glm::smoothstep(60.0F, 80.0F, -seen.z));
  if (opacity <= 0) return;
  const glm::vec2 half = painter.size() / 2.0F;
  const glm::vec2 offset =
      glm::vec2(seen) / (-seen.z * std::tan(camera.vertical_fov_rad / 2)) * half.y +
      camera.shift * half;
  const glm::vec2 foot = half + offset * glm::vec2(camera.mirrored ? -1 : 1, -1);
  const TextStyle style{10, Align::centre, palette::white, gfx::Face::text, 150};
  const float width = std::min(painter.width(name, style), style.max_width) + 12;
  Painter faded = painter;
  faded.opacity *= opacity;
  faded.rectangle(foot - glm::vec2(width / 2, 20), {width, 20}, palette::panel);
  faded.text(name, foot - glm::vec2(0, 5), style);
}

void draw_ghost_names(Painter& painter, const gfx::Camera& camera, const game::RaceTargets& targets,
                      std::span<const std::optional<view::CarView>> ghosts) {
  std::size_t index = 0;
  for (const game::RaceTargets::Entry& entry : targets.entries()) {
    if (!entry.is_ghost || index == ghosts.size()) continue;
    if (const std::optional<view::CarView>& ghost = ghosts[index++])
      draw_name_tag(painter, camera, *ghost, target_name(entry.target));
  }
}

void draw_clip_title(Painter& painter, const std::string& title, int gap_cs) {
  const TextStyle style{.cap_height = 17, .max_width = painter.size().x - 460};
  const float width = std::min(painter.width(title, style), style.max_width);
  const std::string gap = gap_text(gap_cs);
  const glm::vec2 foot(hud_margin, hud_margin + 20);
  painter.rectangle(glm::vec2(hud_margin - target_padding),
                    {width + painter.width(gap, style) + 4 * target_padding, 47}, palette::card);
  painter.text(title, foot, style);
  painter.text(gap, foot + glm::vec2(width + 2 * target_padding, 0),
               {17, Align::left, live_gap_colour(gap_cs)});
}

}  // namespace hairpin::ui
