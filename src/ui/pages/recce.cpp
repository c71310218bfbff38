#include "content/stage/call_parser.h"
#include "core/math/floats.h"
#include "ui/hud/note_signs.h"
#include "ui/pages/pages.h"
#include "ui/pages/recce_pages.h"
#include "ui/pages/share_pages.h"
#include "ui/palette.h"
#include "ui/route_map.h"

namespace hairpin::ui {
namespace {

using SharedRecce = std::shared_ptr<game::Recce>;
using RecceCall = content::NoteBook::Call;

std::string call_timing_text(int earlier_m) {
  if (earlier_m == 0) return tr("As usual");
  return earlier_m > 0 ? tr("{} m earlier", earlier_m) : tr("{} m later", -earlier_m);
}

void add_share_notes_item(MenuContext& context, Page& page,
                          const std::function<content::NoteBook()>& book_to_share) {
  page.add(
      tr("Share the notes"),
      [&context, book_to_share] {
        context.attempt([&] {
          const content::NoteBook book = book_to_share();
          context.notices.show(give_file(context, book.stage_name + " notes", ".txt", book.text()));
        });
      },
      tr("A text file that anyone can read, change, and drop on their game."));
}

void add_reset_notes_item(MenuContext& context, Page& page, const std::string& stage_name,
                          const std::function<void()>& reset) {
  page.add(
      tr("Reset the notes"),
      [&context, stage_name, reset] {
        ask(context, {"reset-notes", tr("Reset the notes?"), stage_name}, tr("No, go back"),
            tr("Yes"), [&context, reset] {
              context.menus.close_page();
              context.attempt(reset);
            });
      },
      tr("Goes back to the stage's own. Yours go to your backups."));
}

void open_call_list(MenuContext& context, const SharedRecce& recce) {
  context.menus.open(
      [&context, recce](std::size_t focus) {
        Page page{"recce-calls", tr("All calls"), recce->stage().name};
        for (const RecceCall& call : recce->book().calls)
          page.add(call.words, [&context] { context.menus.close_page(); }).value =
              tr("{} m", call.at_m);
        recce->select(std::min(focus, page.items.size() - 1));
        show_recce_call(page, recce);
        return page;
      },
      recce->selected());
}

void add_call_items(MenuContext& context, Page& page, const SharedRecce& recce) {
  const RecceCall call = *recce->selected_call();
  const int last = static_cast<int>(recce->book().calls.size()) - 1;
  const auto moving = [&context, recce, call](int RecceCall::* metres, int stride_m) {
    return [&context, recce, call, metres, stride_m](int direction) {
      RecceCall changed = call;
      changed.*metres += direction * stride_m;
      context.attempt([&] { recce->replace(changed); });
    };
  };
  page.add(
          tr("Call"), tr("{} of {}", recce->selected() + 1, last + 1),
          [recce, last](int direction) {
            recce->select(cycled(static_cast<int>(recce->selected()), direction, 0, last));
          },
          tr("Choose it to see them all."))
      .choose = [&context, recce] { open_call_list(context, recce); };
  page.add(
          tr("Wording"), [&context, recce] { open_recce_wording(context, recce); },
          tr("Pick its words, or type them."))
      .value = call.words;
  page.add(tr("Timing"), call_timing_text(call.earlier_m), moving(&RecceCall::earlier_m, -10),
           tr("How much sooner or later than usual your co-driver says it."));
  page.add(tr("Place"), tr("{} m", call.at_m), moving(&RecceCall::at_m, 5),
           tr("Where its corner or its hazard begins."));
  page.add(
      tr("Drive up to it"),
      [&context, recce, call] {
        recce->approach_m = call.at_m;
        context.menus.close_all();
      },
      tr("Puts the car a little before it, so that you hear it again."));
  page.add(
      tr("Delete it"), [&context, recce] { context.attempt([&] { recce->remove(); }); },
      tr("Your co-driver will say nothing here."));
}

Page recce_notes_page(MenuContext& context, const SharedRecce& recce) {
  Page page{"recce", tr("Recce"), recce->stage().name};
  page.add(
      recce->is_at_finish ? tr("Drive it again") : tr("Drive on"),
      [&context, recce] {
        if (recce->is_at_finish) recce->approach_m = 0;
        context.menus.close_all();
      },
      tr("Every change is saved at once, and is used in every mode."));
  if (recce->selected_call() != nullptr) add_call_items(context, page, recce);
  page.add(
          tr("Add a call here"),
          [&context, recce] {
            context.attempt([&] {
              recce->add({recce->car_at_m, "care"});
              open_recce_wording(context, recce);
            });
          },
          tr("A new call, where the car is."))
      .value = tr("{} m", std::max(recce->car_at_m, 0));
  page.add(
      tr("Speed limit"), word_for_switch(recce->limits_speed),
      [recce](int) { recce->limits_speed = !recce->limits_speed; },
      tr("Turn it off to try the timing at full speed."));
  add_share_notes_item(context, page, [recce] { return recce->book(); });
  if (recce->is_changed())
    add_reset_notes_item(context, page, recce->stage().name, [recce] { recce->reset(); });
  page.add(tr("Photo mode"), [&context] { context.navigate(PhotoRequest()); });
  page.add(tr("Main menu"), [&context] { open_main_menu(context); });
  if (recce->is_at_finish) make_last_item_the_exit(context, page);
  show_recce_call(page, recce);
  return page;
}

Page recce_setup_page(MenuContext& context) {
  game::ContentIndex& index = context.session.content_index;
  std::string& chosen = context.session.selection.stage;
  Page page{"recce-setup", tr("Recce"), tr("Write your own pace notes")};
  page.add(
      tr("Start"),
      [&context, &chosen] {
        context.menus.close_all();
        context.navigate(RecceRequest{chosen});
      },
      tr("Drive slowly, with no clock. Pause at any call to change it."));
  page.add(
          tr("Stage"), index.stage_name(chosen),
          [&index, &chosen](int direction) {
            chosen = cycled(content::forward_id(chosen), direction, index.stage_ids(""));
          },
          tr("Choose it to see them all."))
      .choose = [&context, &chosen] { open_countries(context, chosen); };
  add_direction_item(context, page, chosen);
  page.card = stage_card(context, chosen);
  const std::uint64_t road = content::road_hash(index.outline(chosen).route);
  game::NoteStore& notes = context.session.notes;
  const bool has_own = notes.has(road);
  page.card.facts.emplace_back(tr("Pace notes"), has_own ? tr("Yours") : tr("The stage's own"));
  if (!has_own) return page;
  add_share_notes_item(context, page, [&notes, road] {
    std::optional<content::NoteBook> book = notes.find(road);
    if (!book) throw Error("the notes cannot be shared until their file is mended");
    return std::move(*book);
  });
  add_reset_notes_item(context, page, index.stage_name(chosen),
                       [&notes, road] { notes.reset(road); });
  add_folder_item(context, page, "notes");
  return page;
}

void draw_recce_call(Painter& painter, const Box& room, const game::Recce& recce) {
  constexpr float margin = 26, sign_scale = 1.5F;
  const content::Route& route = recce.stage().route;
  const float side = std::min({room.size.x * 0.4F, room.size.y * 0.4F, 260.0F});
  const glm::vec2 low = room.high() - margin - side;
  painter.rectangle(low - 12.0F, glm::vec2(side + 24), palette::card);
  const RouteMap map(route, low, glm::vec2(side));
  map.draw(painter);
  map.mark(painter, to_float(route.position_at(1_fx * recce.car_at_m)), palette::blue);
  const RecceCall* call = recce.selected_call();
  if (call == nullptr) return;
  map.mark_with_ring(painter, to_float(route.position_at(1_fx * call->at_m)), palette::yellow);
  Painter large = painter.enlarged(sign_scale);
  const std::array note{content::parse_call(call->words)};
  // It is low enough to leave room for a notice.
  draw_pace_notes(large, note, {}, (room.low + room.size * glm::vec2(0.5F, 0.16F)) / sign_scale,
                  (room.size.x - 2 * margin) / sign_scale);
}

}  // namespace

void show_recce_call(Page& page, const std::shared_ptr<game::Recce>& recce) {
  page.draw_beside = [recce](Painter& painter, const Box& room) {
    draw_recce_call(painter, room, *recce);
  };
}

void open_recce_setup(MenuContext& context) {
  context.menus.open([&context](std::size_t) { return recce_setup_page(context); });
}

void open_recce_notes(MenuContext& context, const std::shared_ptr<game::Recce>& recce) {
  context.menus.open_alone(
      [&context, recce](std::size_t) { return recce_notes_page(context, recce); });
}

}  // namespace hairpin::ui
