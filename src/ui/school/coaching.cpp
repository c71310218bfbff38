#include "ui/school/coaching.h"

#include <fmt/args.h>

#include <algorithm>

#include "ui/hud/note_parts.h"
#include "ui/hud/note_signs.h"
#include "ui/localisation.h"
#include "ui/palette.h"

namespace hairpin::ui {
namespace {

constexpr float coaching_padding = 12;

std::string tip_text(const game::Lesson::Tip& tip, const ControlNames& names) {
  using enum input::Action;
  // A touch screen's buttons have labels of their own, whatever the bindings are.
  const bool is_touch = names.device() == input::DeviceKind::touch;
  const auto control = [&](input::Action action, const std::string& touch_label) {
    return fmt::format("[{}]", is_touch ? touch_label : names.of(action));
  };
  std::string steer = control(left, "<");
  if (steer != control(right, ">")) steer += " " + control(right, ">");
  fmt::dynamic_format_arg_store<fmt::format_context> controls;
  controls.push_back(fmt::arg("steer", steer));
  controls.push_back(fmt::arg("throttle", control(throttle, "Go")));
  controls.push_back(fmt::arg("brake", control(brake, "Brake")));
  controls.push_back(fmt::arg("handbrake", control(handbrake, "Handbrake")));
  controls.push_back(fmt::arg("recover", control(recover, "Reset")));
  return tr_with(tip.text, controls);
}

/// Returns the height that it takes.
float draw_tip(Painter& painter, const Coaching& coaching, glm::vec2 top) {
  constexpr float line_height = 27, sign_scale = 0.7F, sign_height = 78;
  const TextStyle style{15, Align::left, palette::white, gfx::Face::text, 600};
  const std::vector<std::string_view> lines = painter.lines_of(coaching.tip, style);
  glm::vec2 text_size(0, line_height * static_cast<float>(lines.size()));
  for (const std::string_view line : lines)
    text_size.x = std::max(text_size.x, painter.width(line, style));
  float sign_width = 0;
  if (coaching.sign != nullptr) sign_width = parts_of(*coaching.sign).size() > 1 ? 140 : 66;
  const glm::vec2 size(
      sign_width + text_size.x + 3 * coaching_padding,
      std::max(text_size.y + coaching_padding, coaching.sign != nullptr ? sign_height : 0));
  const glm::vec2 low = top - glm::vec2(size.x / 2, 0);
  painter.rectangle(low, size, palette::card);
  painter.rectangle(low, {4, size.y}, palette::yellow);
  if (coaching.sign != nullptr) {
    Painter small = painter.enlarged(sign_scale);
    draw_pace_notes(small, {coaching.sign, 1}, {},
                    (low + glm::vec2(coaching_padding + sign_width / 2, 4)) / sign_scale,
                    sign_width / sign_scale);
  }
  glm::vec2 place =
      low + glm::vec2(sign_width + 1.5F * coaching_padding, (size.y - text_size.y) / 2 - 6);
  for (const std::string_view line : lines)
    painter.text(line, place += glm::vec2(0, line_height), style);
  return size.y;
}

}  // namespace

Coaching coaching_for(const game::LessonCourse& course, const view::CarView& car,
                      const ControlNames& names) {
  Coaching coaching;
  if (!car.is_running()) return coaching;
  if (const game::Lesson::Tip* tip = course.tip_at(car.at_m)) {
    const std::vector<content::PaceNote>& calls = course.stage()->route.notes;
    coaching.tip = tip_text(*tip, names);
    if (course.lesson().shows_signs && tip->call > 0 && tip->call <= calls.size())
      coaching.sign = &calls[tip->call - 1];
  }
  if (!car.wrong_way && course.calls_for_braking(car.at_m, glm::length(car.velocity)))
    coaching.prompt = tr("BRAKE");
  return coaching;
}

void draw_coaching(Painter& painter, const Coaching& coaching, int time_cs) {
  constexpr float under_signs = 164;
  constexpr int lights_matter_until_cs = 100, slide_cs = 50;
  const float under_lights = std::max(painter.size().y * 0.39F, under_signs);
  const float risen =
      std::clamp(static_cast<float>(time_cs - lights_matter_until_cs) / slide_cs, 0.0F, 1.0F);
  glm::vec2 top(painter.size().x / 2, glm::mix(under_lights, under_signs, risen));
  if (!coaching.tip.empty()) top.y += draw_tip(painter, coaching, top) + 6;
  if (coaching.prompt.empty()) return;
  const TextStyle urgent{26, Align::centre};
  const glm::vec2 size(painter.width(coaching.prompt, urgent) + 3 * coaching_padding,
                       26 + 2 * coaching_padding);
  painter.rectangle(top - glm::vec2(size.x / 2, 0), size, palette::red);
  painter.text(coaching.prompt, top + glm::vec2(0, size.y - coaching_padding), urgent);
}

}  // namespace hairpin::ui
