#include "ui/pages/assist_items.h"

#include "ui/hud/control_hints.h"
#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

void add_assist(MenuContext& context, Page& page, std::string_view key, bool is_allowed,
                const std::string& why_not) {
  add_options(context, page, "assists", {key});
  Item& item = page.items.back();
  if (!is_allowed)
    item = {.label = item.label, .value = tr("Not here"), .help = why_not, .dimmed = true};
}

}  // namespace

void add_assist_items(MenuContext& context, Page& page, game::AllowedAssists allowed) {
  add_assist(context, page, "braking_line", allowed.braking_line,
             tr("Championships and club events are driven without it."));
  add_assist(context, page, "rewind", allowed.rewind,
             tr("It is for single stages, time trials and quick races."));
  const ControlNames names(context.input.device_in_use(0), context.settings.bindings.front(),
                           context.key_labels);
  if (allowed.rewind)
    page.items.back().help =
        tr("Hold {} to take back a mistake. That run then sets no record or medal.",
           names.of(input::Action::rewind));
}

void open_assists(MenuContext& context) {
  context.menus.open([&context](std::size_t) {
    Page page{"assists", tr("Assists")};
    add_assist_items(context, page, {.braking_line = true, .rewind = true});
    page.card = {.heading = tr("For practice"),
                 .text = tr("Neither works in a championship, online or in a club's event. Rewind "
                            "is also off in a rally and in a challenge.")};
    return page;
  });
}

}  // namespace hairpin::ui
