#include "editor/toolbars.h"

#include "editor/call_palette.h"
#include "editor/editor_pages.h"
#include "editor/model/wording.h"
#include "ui/localisation.h"
#include "ui/palette.h"

namespace hairpin::editor {
namespace {

using content::PaceNote;
using input::PadButton;
using ui::tr;

std::function<void()> only_if(bool is_possible, std::function<void()> action) {
  return is_possible ? std::move(action) : nullptr;
}

/// Returns an action that gives the selected call the words that `change` makes of its own.
std::function<void()> rewording(Document& document,
                                const std::function<std::string(std::string_view)>& change) {
  return [&document, change] {
    document.reword(change(document.notes().calls[document.selected()].words));
  };
}

Button mirror_button(Document& document) {
  return {tr("Mirror"), tr("Swap left and right."), rewording(document, with_sides_swapped), "M"};
}

void add_bend_tools(Document& document, const PaceNote& note, std::vector<Button>& tools) {
  const auto regrading = [&](int step) {
    PaceNote next = note;
    next.grade = static_cast<PaceNote::Grade>(static_cast<int>(note.grade) + step);
    return only_if(
        next.grade >= PaceNote::Grade::six && next.grade <= PaceNote::Grade::hairpin,
        rewording(document, [next](std::string_view words) { return with_bend(words, next); }));
  };
  tools.push_back({tr("Tighter"), tr("Make the bend a grade slower."), regrading(1), "Q"});
  tools.push_back({tr("Faster"), tr("Make the bend a grade faster."), regrading(-1), "E"});
  tools.push_back(mirror_button(document));
  tools.push_back({tr("Length"),
                   tr("Make it long, very long or short. A longer bend turns further."),
                   rewording(document, with_next_length), "L"});
  tools.push_back(
      {tr("Shape"), tr("Make it tighten or open."), rewording(document, with_next_shape), "O"});
  tools.push_back({tr("Don't cut"), tr("Put rocks on the inside, or take them away."),
                   rewording(document, with_dont_cut_toggled), "X"});
}

void add_straight_tools(Document& document, int metres, std::vector<Button>& tools) {
  const auto stepping = [&](int direction) {
    const int next_m = stepped_straight_m(metres, direction);
    return only_if(next_m != metres,
                   [&document, next_m] { document.reword(std::to_string(next_m)); });
  };
  tools.push_back({tr("Shorter"), tr("Shorten the straight."), stepping(-1), "Q"});
  tools.push_back({tr("Longer"), tr("Lengthen the straight."), stepping(1), "E"});
}

void add_other_tools(Document& document, const Call& call, std::vector<Button>& tools) {
  using enum PaceNote::Feature;
  constexpr std::array sized{jump, jump_maybe, crest, dip, bump, bumpy};
  if (std::ranges::count(sized, call.note.feature) > 0)
    tools.push_back(
        {tr("Size"), tr("Make it big or small."), rewording(document, with_next_size), "L"});
  const std::string words = lower_case(call.words);
  if (words.ends_with("left") || words.ends_with("right")) tools.push_back(mirror_button(document));
}

Button card_of(const std::string& words, const std::optional<PaceNote>& sign, int straight_m) {
  if (straight_m > 0) return {.label = tr("straight"), .figure = std::to_string(straight_m)};
  return {.label = words, .sign = sign};
}

}  // namespace

std::vector<Button> stage_buttons(StageEditor& editor, bool has_room) {
  Document& document = editor.document();
  std::vector<Button> buttons{
      {tr("Menu"), tr("Settings, saving and the way out."), [&editor] { open_editor_menu(editor); },
       "Escape", PadButton::b},
      {tr("Undo"), tr("Take back the last change."),
       only_if(document.can_undo(), [&document] { document.undo(); }), "Z", PadButton::y},
      {tr("Redo"), tr("Make that change again."),
       only_if(document.can_redo(), [&document] { document.redo(); }), "Y", PadButton::back},
      {tr("Save"), tr("Save it among your own stages."),
       only_if(!editor.stage().is_saved(), [&editor] { editor.save(); }), "S"}};
  if (has_room) {
    buttons.push_back({tr("Settings"), tr("Its name, country, surface, hour and weather."),
                       [&editor] { open_stage_settings(editor); }});
    buttons.push_back({tr("Time trial"),
                       tr("Save it and set a time, with a ghost for others to beat."),
                       [&editor] { editor.time_trial(); }});
    buttons.push_back({tr("Share"), tr("Save it and give it to a friend, with your best run."),
                       [&editor] { editor.share(); }});
  }
  buttons.push_back({tr("Test drive"), tr("Drive it from the start. The run sets no record."),
                     [&editor] { editor.test_drive({}); }, "T", PadButton::start,
                     Button::Style::primary});
  return buttons;
}

std::vector<Button> view_buttons(StageEditor& editor, Orbit& orbit) {
  constexpr Orbit from_above{.pitch_rad = 0.8F, .distance = 2};
  const bool is_above = orbit.pitch_rad >= from_above.pitch_rad;
  return {{tr("Turn"), tr("Look from another side."),
           [&orbit] { orbit.yaw_rad += glm::radians(45.0F); }, "R"},
          {is_above ? tr("Behind") : tr("Above"), tr("Look from above, or from behind the car."),
           [&orbit, next = is_above ? Orbit() : from_above] { orbit = next; }, "V"},
          {tr("Drive from here"), tr("Test-drive from just before the selected call."),
           only_if(editor.document().selected_call() != nullptr,
                   [&editor] { editor.test_drive(editor.document().selected()); }),
           "H", PadButton::left_stick}};
}

std::vector<Button> map_buttons(MapView& map) {
  constexpr float factor = 1.5F;
  return {
      {"-", tr("Zoom out."), [&map] { map.zoom(1 / factor, map.middle()); }, "-"},
      {"+", tr("Zoom in."), [&map] { map.zoom(factor, map.middle()); }, "+"},
      {tr("Fit"), tr("Show the whole road."), [&map] { map.fit(); }, "F", PadButton::right_stick}};
}

std::vector<Button> call_cards(Document& document) {
  const Survey& survey = document.survey();
  const std::string help = tr("The calls in driving order. Drag one to move it.");
  std::vector<Button> cards;
  for (const Call& call : survey.notes.calls) {
    const std::size_t index = cards.size();
    Button& card = cards.emplace_back(card_of(
        call.words, call.written ? std::optional(call.note) : std::nullopt, call.straight_m));
    card.help = help;
    card.press = [&document, index] { document.select(index); };
    card.style = index == document.selected() ? Button::Style::chosen : Button::Style::placed;
    if (const Problem* problem = survey.problem_of(index))
      card.alert = problem->is_error ? ui::palette::red : ui::palette::orange;
  }
  return cards;
}

std::vector<Button> tool_buttons(StageEditor& editor) {
  Document& document = editor.document();
  const Call* call = document.selected_call();
  if (call == nullptr) return {};
  const std::size_t index = document.selected(), count = document.notes().calls.size();
  // Those that every call has come first, so that they stay under a finger that taps again.
  std::vector<Button> tools{
      {tr("Delete"), tr("Take this call out."),
       only_if(count > 1, [&document] { document.erase(); }), "Delete", PadButton::x},
      {tr("Earlier"), tr("Move it towards the start."),
       only_if(index > 0, [&document, index] { document.move_to(index - 1); }), ","},
      {tr("Later"), tr("Move it towards the finish."),
       only_if(index + 1 < count, [&document, index] { document.move_to(index + 1); }), "."}};
  if (call->mistake.empty()) {
    if (call->is_bend()) add_bend_tools(document, call->note, tools);
    if (call->straight_m > 0) add_straight_tools(document, call->straight_m, tools);
    if (!call->is_bend() && call->straight_m == 0) add_other_tools(document, *call, tools);
  }
  tools.push_back({tr("Copy"), tr("Add the same call again."),
                   [&document, words = call->words] { document.insert(words); }, "D"});
  tools.push_back({tr("Type"), tr("Write the call in words, such as: caution two left over crest."),
                   [&editor] { open_call_entry(editor); }, "W"});
  return tools;
}

std::vector<Button> tab_buttons(std::size_t& group, bool as_one) {
  const std::span<const PaletteGroup> groups = call_palette();
  const std::size_t next = (group + 1) % groups.size();
  if (as_one)
    return {{.label = tr(groups[group].name) + " »",
             .press = [&group, next] { group = next; },
             .key = "Tab"}};
  std::vector<Button> tabs;
  for (const PaletteGroup& each : groups) {
    const std::size_t index = tabs.size();
    tabs.push_back({.label = tr(each.name),
                    .help = tr(each.help),
                    .press = [&group, index] { group = index; },
                    .key = index == next ? "Tab" : "",
                    .style = index == group ? Button::Style::chosen : Button::Style::plain});
  }
  return tabs;
}

std::vector<Button> palette_cards(Document& document, std::size_t group) {
  const PaletteGroup& shown = call_palette()[group];
  const std::string help = tr("Add it after the selected call.") + " " + tr(shown.help);
  std::vector<Button> cards;
  for (const PaletteGroup::Entry& entry : shown.entries) {
    Button& card = cards.emplace_back(card_of(entry.words, entry.sign, entry.straight_m));
    card.help = help;
    card.press = [&document, &entry] { document.insert(entry.words); };
  }
  return cards;
}

}  // namespace hairpin::editor
