#include "content/stage/call_parser.h"
#include "ui/pages/pages.h"
#include "ui/pages/recce_pages.h"

namespace hairpin::ui {
namespace {

/// The call that is being worded, part by part.
struct CallWording {
  MenuContext& context;
  std::shared_ptr<game::Recce> recce;
  /// It remembers parts that the words do not show, such as the grade of a square turn.
  content::PaceNote note;

  /// Throws an Error, and changes nothing, if the co-driver could not say it.
  void set(const content::PaceNote& changed) {
    content::NoteBook::Call call = *recce->selected_call();
    call.words = content::text_of(content::parse_call(content::text_of(changed)));
    if (call.words.size() > content::NoteBook::max_call_letters)
      throw Error("a call may have {} letters", content::NoteBook::max_call_letters);
    recce->replace(call);
    note = changed;
  }
};

bool can_be_said(const content::PaceNote& note) try {
  static_cast<void>(content::parse_call(content::text_of(note)));
  return true;
} catch (const Error&) {
  return false;
}

/// Left and right go through the part's words, and skip any that would leave no call to say.
template <class Part>
void add_call_part(Page& page, const std::shared_ptr<CallWording>& wording,
                   const std::string& label, Part content::PaceNote::* part, Part last) {
  content::PaceNote alone;
  alone.*part = wording->note.*part;
  std::string word = content::text_of(alone);
  if (alone.layout != content::PaceNote::Layout::none) word.erase(word.rfind(" straight"));
  page.add(label, word.empty() ? "–" : word, [wording, part, last](int direction) {
    const int highest = static_cast<int>(last);
    content::PaceNote next = wording->note;
    for (int tries = 0; tries < highest; ++tries) {
      next.*part = static_cast<Part>(cycled(static_cast<int>(next.*part), direction, 0, highest));
      if (!can_be_said(next)) continue;
      wording->context.attempt([&] { wording->set(next); });
      return;
    }
  });
}

void type_call(const std::shared_ptr<CallWording>& wording, const std::string& so_far) {
  open_text_entry(
      wording->context, tr("The call, such as: 4 left tightens"),
      content::NoteBook::max_call_letters,
      [wording](const std::string& text) {
        try {
          wording->set(content::parse_call(text));
        } catch (const Error& error) {
          wording->context.notices.show(error.what());
          type_call(wording, text);
        }
      },
      {}, so_far);
}

Page wording_page(const std::shared_ptr<CallWording>& wording) {
  using Note = content::PaceNote;
  Page page{"recce-wording", tr("Wording"), wording->recce->selected_call()->words};
  const auto add = [&](const std::string& label, auto part, auto last) {
    add_call_part(page, wording, label, part, last);
  };
  page.add(
      tr("Type it"), [wording] { type_call(wording, {}); },
      tr("Or change its parts below. Six is the fastest bend, and one the slowest."));
  add(tr("Grade"), &Note::grade, Note::Grade::hairpin);
  add(tr("Side"), &Note::side, content::Side::right);
  add(tr("Plus or minus"), &Note::trim, Note::Trim::minus);
  add(tr("Length"), &Note::length, Note::Length::short_bend);
  add(tr("Change"), &Note::change, Note::Change::widens);
  add(tr("Warning"), &Note::warning, Note::Warning::caution);
  add(tr("Distance before"), &Note::lead, Note::Lead::m500);
  add(tr("Feature"), &Note::feature, Note::Feature::village);
  add(tr("Don't cut"), &Note::dont_cut, true);
  add(tr("Line"), &Note::line, Note::Line::keep_middle);
  add(tr("Braking"), &Note::braking, Note::Braking::slowing);
  add(tr("Flat"), &Note::flat, true);
  add(tr("Apex"), &Note::apex, Note::Apex::early);
  add(tr("Changes to"), &Note::changed_grade, Note::Grade::hairpin);
  add(tr("Second change"), &Note::second_change, Note::Change::widens);
  add(tr("Then changes to"), &Note::second_changed_grade, Note::Grade::hairpin);
  add(tr("Over or through"), &Note::passage, Note::Passage::through);
  add(tr("Feature's size"), &Note::size, Note::Size::big);
  add(tr("Feature's side"), &Note::place, Note::Place::right);
  add(tr("Second feature"), &Note::second_feature, Note::Feature::village);
  add(tr("Its side"), &Note::second_place, Note::Place::right);
  add(tr("Slope"), &Note::gradient, Note::Gradient::downhill);
  add(tr("Junction"), &Note::layout, Note::Layout::fork);
  add(tr("Turn"), &Note::junction, true);
  add(tr("Square"), &Note::square, true);
  add(tr("Straight"), &Note::straight, true);
  add(tr("Ending"), &Note::tail, Note::Tail::onto_ice);
  show_recce_call(page, wording->recce);
  return page;
}

}  // namespace

void open_recce_wording(MenuContext& context, const std::shared_ptr<game::Recce>& recce) {
  const auto wording = std::make_shared<CallWording>(
      CallWording{context, recce, content::parse_call(recce->selected_call()->words)});
  context.menus.open([wording](std::size_t) { return wording_page(wording); });
}

}  // namespace hairpin::ui
