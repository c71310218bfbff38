#include "editor/workspace.h"
#include "ui/palette.h"
#include "ui/text_format.h"

namespace hairpin::editor {
namespace {

using ui::tr;

ui::TextStyle caption_style(Rgba colour, float max_width, ui::Align align = ui::Align::left) {
  return {10.5F, align, colour, gfx::Face::text, max_width};
}

/// Draws at most two lines in the middle of a box.
void draw_message(ui::Painter& painter, const std::string& text, const ui::Box& box, Rgba colour) {
  constexpr float line_height = 17;
  const ui::TextStyle style = caption_style(colour, box.size.x - 24, ui::Align::centre);
  std::vector<std::string_view> lines = painter.lines_of(text, style);
  if (lines.size() > 2) lines = {lines[0], std::string_view(text).substr(lines[0].size())};
  glm::vec2 place = box.low + (box.size - glm::vec2(0, line_height * lines.size() + 7)) / 2.0F;
  for (const std::string_view line : lines)
    painter.text(line, place += glm::vec2(0, line_height), style);
}

}  // namespace

const Problem* Workspace::shown_problem() const {
  const Document& document = editor_.document();
  const std::vector<Problem>& problems = document.survey().problems;
  const Problem* own = document.survey().problem_of(document.selected());
  if (problems.empty()) return nullptr;
  return own != nullptr && own->is_error == problems.front().is_error ? own : problems.data();
}

void Workspace::draw_map_captions(ui::Painter& painter) const {
  const Survey& survey = editor_.document().survey();
  const ui::Box& foot = layout_.problem;
  painter.text(ui::distance_text(to_double(survey.route.length_m), editor_.menu.settings.units),
               layout_.map.low + glm::vec2(12, 25), {14});
  if (const Problem* problem = shown_problem()) {
    painter.rectangle(foot.low, foot.size,
                      problem->is_error ? Rgba{150, 34, 28} : Rgba{128, 70, 16});
    std::string text = problem->text;
    if (problem->call) {
      const Call& call = survey.notes.calls[*problem->call];
      text = fmt::format(
          "{}: {}", call.straight_m > 0 ? tr("{} m straight", call.straight_m) : call.words, text);
    }
    draw_message(painter, text, foot, ui::palette::white);
  } else if (!has_dragged_road_) {
    draw_message(painter, tr("Drag the road to shape it, or the + to draw more."),
                 {foot.low + glm::vec2(0, 8), foot.size}, ui::palette::pale);
  }
}

/// Covers the 3D view while it shows a road that is not the document's.
void Workspace::draw_view_cover(ui::Painter& painter) const {
  const Survey& survey = editor_.document().survey();
  const PreviewBuilder& preview = editor_.preview();
  const std::string failure = survey.can_be_built()
                                  ? preview.failure(survey)
                                  : tr("The stage is built once its mistakes are mended.");
  if (failure.empty()) {
    if (preview.shows(survey) || editor_.document().is_in_gesture()) return;
    const ui::Box badge{layout_.view.low + 4.0F, {120, 30}};
    painter.rectangle(badge.low, badge.size, ui::palette::panel);
    draw_message(painter, tr("Building…"), badge, ui::palette::white);
    return;
  }
  painter.rectangle(layout_.view.low, layout_.view.size,
                    preview.stage() ? ui::palette::panel : ui::palette::night);
  draw_message(painter, failure, layout_.view, ui::palette::white);
}

void Workspace::draw_title(ui::Painter& painter, const ButtonRow& top) const {
  if (layout_.is_narrow) return;
  const std::string state = editor_.stage().is_saved() ? tr("Saved") : tr("Not saved");
  const ui::TextStyle small = caption_style(ui::palette::dim, 100);
  const ui::TextStyle title{.cap_height = 15, .max_width = top.box_of(0).low.x - 120};
  const float baseline = (top.box.size.y + title.cap_height) / 2;
  painter.rectangle({}, {6, top.box.size.y}, ui::palette::yellow);
  painter.text(editor_.name(), {18, baseline}, title);
  painter.text(state,
               {32 + std::min(painter.width(editor_.name(), title), title.max_width), baseline},
               small);
}

void Workspace::draw_hint(ui::Painter& painter, const Rows& all) const {
  const ui::Box& box = layout_.hint;
  if (box.size.y == 0) return;
  const bool has_pad = editor_.menu.input.device_in_use(0) == input::DeviceKind::pad;
  const Button* button = shows_focus_ ? focused(all) : nullptr;
  if (!shows_focus_ && hovered_ && hovered_->second < all[hovered_->first].buttons.size())
    button = &all[hovered_->first].buttons[hovered_->second];
  std::string help = tr("Drag the map to pan it and the 3D view to turn it. The wheel zooms both.");
  if (button != nullptr) {
    const std::string pad = button->pad ? ui::word_for(*button->pad) : "";
    const std::string shortcut = has_pad ? pad : button->key;
    help = shortcut.empty() ? button->help : fmt::format("{}  [ {} ]", button->help, shortcut);
  }
  const float baseline = box.low.y + 18;
  painter.text(help, {12, baseline}, caption_style(ui::palette::pale, box.size.x * 0.68F));
  painter.text(
      has_pad ? tr("Shoulder buttons: select a call") : tr("Page Up, Page Down: select a call"),
      {box.high().x - 12, baseline},
      caption_style(ui::palette::dim, box.size.x * 0.28F, ui::Align::right));
}

void Workspace::draw(ui::Painter& painter) {
  ui::Painter scaled = painter.enlarged(layout_.menu.enlarged);
  scaled.presentation = nullptr;
  const Document& document = editor_.document();
  const Rows all = rows();
  state_.map.draw(scaled, document.survey(), document.selected());
  draw_map_captions(scaled);
  draw_view_cover(scaled);
  const ui::Box& calls = layout_.rows[index_of(RowId::calls)];
  const ui::Box& tools = layout_.rows[index_of(RowId::tools)];
  const glm::vec2 size = layout_.menu.picture;
  constexpr Rgba palette_ground{8, 12, 22};
  scaled.rectangle({}, all[index_of(RowId::top)].box.size, ui::palette::night);
  scaled.rectangle({0, calls.low.y}, {size.x, tools.high().y - calls.low.y}, ui::palette::night);
  scaled.rectangle({0, tools.high().y}, {size.x, size.y - tools.high().y}, palette_ground);
  // A row that has scrolled reaches under what is at its left, so that is drawn after it.
  for (std::size_t row = row_count; row-- > 0;) {
    const auto id = static_cast<RowId>(row);
    std::optional<std::size_t> focus;
    if (shows_focus_ && id == state_.row) focus = focus_in(all, id);
    if (!shows_focus_ && !layout_.menu.is_touch && hovered_ && hovered_->first == row)
      focus = hovered_->second;
    if (id == RowId::tabs && layout_.is_short)
      scaled.rectangle(all[row].box.low, all[row].box.size, palette_ground);
    all[row].draw(scaled, focus);
  }
  const ui::Box& tabs = layout_.rows[index_of(RowId::tabs)];
  for (const auto& [box, caption, ground] : {std::tuple(calls, tr("Stage"), ui::palette::night),
                                             std::tuple(tools, tr("Change"), ui::palette::night),
                                             std::tuple(tabs, tr("Add"), palette_ground)}) {
    if (box.low.x == 0) continue;
    scaled.rectangle({0, box.low.y}, {box.low.x, box.size.y}, ground);
    scaled.text(caption, {12, box.low.y + box.size.y / 2 + 5.5F},
                {11, ui::Align::left, ui::palette::yellow, gfx::Face::display, box.low.x - 16});
  }
  draw_title(scaled, all[index_of(RowId::top)]);
  draw_hint(scaled, all);
}

}  // namespace hairpin::editor
