// This file has the choice of a handling model, and of the aids and damage that go with it.

#include <algorithm>
#include <array>

#include "net/online_session.h"
#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

constexpr std::array<const char*, count_of<content::Handling>> handling_meanings{
    tr_noop("Arcade grip and easy slides. Anyone can be quick."),
    tr_noop("A real rally car, with real weight and grip. Brake early.")};

struct AidWording {
  const char *label, *meaning;
};

constexpr std::array<AidWording, content::named_aids.size()> aid_wordings{
    {{tr_noop("Steering help"), tr_noop("It keeps the front tyres gripping, and catches slides.")},
     {tr_noop("ABS"), tr_noop("It stops the wheels from locking under braking.")},
     {tr_noop("Traction control"), tr_noop("It eases the throttle when the wheels spin too fast.")},
     {tr_noop("Automatic clutch"),
      tr_noop("It works the clutch with a manual gearbox, so you cannot stall.")}}};

Page aids_page(MenuContext& context, std::size_t player) {
  game::Session& session = context.session;
  const content::Aids aids = aids_of(context, player);
  Page page{"aids", tr("Driving aids"), session.profile(player).name};
  for (std::size_t index = 0; index < aid_wordings.size(); ++index) {
    const auto is_on = content::named_aids[index].is_on;
    content::Aids changed = aids;
    changed.*is_on = !(aids.*is_on);
    page.add(
        tr(aid_wordings[index].label), word_for_switch(aids.*is_on),
        [&session, player, changed](int) { session.set_aids(player, changed); },
        tr(aid_wordings[index].meaning));
  }
  page.add(
      tr("Back to the defaults"), [&session, player] { session.set_aids(player, std::nullopt); },
      tr("They are all on with keys or a gamepad, and all off with a wheel."));
  return page;
}

}  // namespace

content::Handling shown_handling(const MenuContext& context) {
  net::OnlineSession* const online = net::online_session_of(context.session);
  return online == nullptr ? context.session.handling() : online->client().lobby().handling;
}

Card handling_card() {
  Card card{tr("Two kinds of handling")};
  for (const content::Handling handling : all_of<content::Handling>())
    card.text +=
        fmt::format("{}: {}\n", word_for(handling), tr(handling_meanings[index_of(handling)]));
  return card;
}

void add_handling_item(MenuContext& context, Page& page, content::Handling shown,
                       const std::function<void(content::Handling)>& then) {
  page.add(
      tr("Handling"), word_for(shown),
      [&context, shown, then](int direction) {
        context.session.set_handling(cycled(shown, direction));
        if (then) then(context.session.handling());
      },
      tr(handling_meanings[index_of(shown)]));
}

void add_terminal_damage_item(MenuContext& context, Page& page, bool shown,
                              const std::function<void(bool)>& then) {
  page.add(
      tr("Terminal damage"), word_for_switch(shown),
      [&context, shown, then](int) {
        context.session.set_terminal_damage(!shown);
        if (then) then(!shown);
      },
      shown ? tr("A bad crash ends the stage.")
            : tr("The car always limps on. A record says that this was off."));
}

content::Aids aids_of(const MenuContext& context, std::size_t player) {
  const game::MenuSelection& selection = context.session.selection;
  return context.session.aids(context.session.profile(player).name,
                              selection.split ? context.drives_with_wheel(player, selection.players)
                                              : context.drives_with_wheel(0, 1));
}

void add_aids_item(MenuContext& context, Page& page, std::size_t player,
                   content::Handling handling) {
  if (handling == content::Handling::classic) return;
  const content::Aids aids = aids_of(context, player);
  const auto on = std::ranges::count_if(
      content::named_aids, [aids](const content::NamedAid& aid) { return aids.*aid.is_on; });
  page.add(
          tr("Driving aids"),
          [&context, player] {
            context.menus.open(
                [&context, player](std::size_t) { return aids_page(context, player); });
          },
          tr("Steering help, ABS, traction control and an automatic clutch."))
      .value = tr("{} of {} on", on, content::named_aids.size());
}

}  // namespace hairpin::ui
