#include "input/binding_capture.h"
#include "ui/pages/pages.h"

// This file has the page on which the keys of the menus and the replay viewer are changed.

namespace hairpin::ui {
namespace {

std::string menu_action_name(input::MenuAction action) {
  constexpr std::array names{tr_noop("Up"),
                             tr_noop("Right"),
                             tr_noop("Down"),
                             tr_noop("Left"),
                             tr_noop("Choose"),
                             tr_noop("Back"),
                             tr_noop("Page up"),
                             tr_noop("Page down"),
                             tr_noop("Full screen"),
                             tr_noop("Pause a replay"),
                             tr_noop("Follow the next car"),
                             tr_noop("Hide a replay's HUD"),
                             tr_noop("Photograph a replay"),
                             tr_noop("Photo: move left"),
                             tr_noop("Photo: move right"),
                             tr_noop("Photo: move down"),
                             tr_noop("Photo: move up"),
                             tr_noop("Photo: move back"),
                             tr_noop("Photo: move forward"),
                             tr_noop("Photo: look left"),
                             tr_noop("Photo: look right"),
                             tr_noop("Photo: look down"),
                             tr_noop("Photo: look up"),
                             tr_noop("Photo: roll left"),
                             tr_noop("Photo: roll right"),
                             tr_noop("Photo: take it"),
                             tr_noop("Photo: hide the menu")};
  static_assert(names.size() == count_of<input::MenuAction>);
  return tr(names[index_of(action)]);
}

void rebind_menu_action(MenuContext& context, input::MenuAction action,
                        const input::InputSource& source) {
  const input::MenuBindings before = context.settings.menu_bindings;
  context.change_settings(
      [&](Settings& settings) { settings.menu_bindings.rebind(action, source); });
  for (const input::MenuAction other : all_of<input::MenuAction>()) {
    if (other != action && before.of(other) != context.settings.menu_bindings.of(other))
      context.notices.show(tr("That was for {}, which has changed too.", menu_action_name(other)));
  }
}

void open_menu_capture(MenuContext& context, input::MenuAction action) {
  static constexpr std::chrono::seconds patience{10};
  const auto waited = std::make_shared<std::chrono::nanoseconds>();
  context.menus.open([&context, action, waited](std::size_t) {
    Page page{"capture", menu_action_name(action), tr("Menus and replays")};
    page.items.push_back(
        {.label = tr("Press it now"),
         .value = tr("{} s", std::chrono::ceil<std::chrono::seconds>(patience - *waited).count()),
         .help = tr("A key or a button. Escape leaves it as it is.")});
    page.on_input = [&context, action, waited](const input::DeviceState& devices,
                                               std::chrono::nanoseconds elapsed) {
      *waited += elapsed;
      // A new capture has seen no axis move, so it can only return a key or a button.
      const std::optional<input::InputSource> source =
          input::BindingCapture(input::Action::pause).watch(devices);
      const bool gives_up = devices.pressed(input::Key::escape) || devices.pointer.clicked ||
                            devices.pointer.right_clicked || *waited > patience;
      if (source && !gives_up) rebind_menu_action(context, action, *source);
      if (source || gives_up) context.menus.close_page();
      return true;
    };
    return page;
  });
}

}  // namespace

void open_menu_controls(MenuContext& context) {
  context.menus.open([&context](std::size_t) {
    Page page{"menu-controls", tr("Menus and replays")};
    for (const input::MenuAction action : all_of<input::MenuAction>()) {
      Item& item = page.add(menu_action_name(action),
                            [&context, action] { open_menu_capture(context, action); });
      for (const input::InputSource& source : context.settings.menu_bindings.of(action))
        item.value +=
            (item.value.empty() ? "" : "  ·  ") + input::label_of(source, context.key_labels);
      if (item.value.empty()) item.value = "–";
    }
    page.add(tr("Back to the defaults"), [&context] {
      context.change_settings(
          [](Settings& settings) { settings.menu_bindings = input::MenuBindings::defaults(); });
    });
    page.card = {
        .heading = tr("You cannot be locked out"),
        .text = tr("The arrows, Enter, Escape, Tab and P keep their usual meaning, unless you "
                   "give them another. The mouse and the left stick always work. In a "
                   "replay, left and right skip, and up and down change the speed.")};
    return page;
  });
}

}  // namespace hairpin::ui
