#include "ui/pages/pages.h"
#include "ui/school/school_pages.h"
#include "ui/school/school_panels.h"

namespace hairpin::ui {
namespace {

/// Adds an item that leaves the welcome, which then does not come again.
Item& add_welcome_exit(Storage& folder, Page& page, const std::string& label,
                       const std::function<void()>& go, const std::string& help = {}) {
  return page.add(
      label,
      [&folder, go] {
        folder.remove(welcome_marker);
        go();
      },
      help);
}

Item& add_welcome_skip(MenuContext& context, Storage& folder, Page& page) {
  return add_welcome_exit(
      folder, page, tr("Skip to the start line"),
      [&context] { begin_mode(context, *game::find_mode(game::ModeGroup::rally, "single-stage")); },
      tr("The first drive stays in the rally school, on the main menu."));
}

Page welcome_drive_page(MenuContext& context, Storage& folder) {
  const game::Lesson& first_drive = game::all_lessons().front();
  Page page{"welcome-drive", tr("New to rallying?"), tr("Learn the calls in two minutes")};
  add_welcome_exit(
      folder, page, tr("Take the first drive"),
      [&context, &first_drive] { drive_lesson(context, first_drive); },
      tr("A wide road, with each call explained as it comes."));
  add_welcome_skip(context, folder, page);
  add_welcome_exit(folder, page, tr("Main menu"), [&context] { open_main_menu(context); });
  page.card = {.heading = tr(first_drive.name), .text = tr(first_drive.briefing)};
  page.draw_beside = [](Painter& painter, const Box& room) { draw_sign_key(painter, room); };
  return page;
}

Page welcome_handling_page(MenuContext& context, Storage& folder) {
  Page page{"welcome-handling", tr("Handling"), tr("How should the car feel?")};
  for (const content::Handling handling : all_of<content::Handling>())
    page.add(
        word_for(handling),
        [&context, &folder, handling] {
          context.session.set_handling(handling);
          context.menus.open(
              [&context, &folder](std::size_t) { return welcome_drive_page(context, folder); });
        },
        tr("If in doubt, begin with Classic. You can change it on the main menu."));
  add_welcome_skip(context, folder, page);
  page.card = handling_card();
  return page;
}

Page welcome_page(MenuContext& context, Storage& folder) {
  const auto go_on = [&context, &folder] {
    context.menus.open(
        [&context, &folder](std::size_t) { return welcome_handling_page(context, folder); },
        index_of(context.session.handling()));
  };
  Page page{"welcome", tr("Welcome to Hairpin"), tr("What is your name?")};
  page.add(
      tr("Enter your name"),
      [&context, go_on] {
        // The next question waits underneath, so that an empty name leads on as well.
        go_on();
        open_text_entry(
            context, tr("What is your name?"), game::Profile::max_name_length,
            [&context](const std::string& name) { rename_active_driver(context, name); });
      },
      tr("Your times and medals are saved under it."));
  page.add(tr("Go on as {}", context.session.profile().name), go_on,
           tr("You can change it later, under Drivers."));
  Item& skip = add_welcome_skip(context, folder, page);
  const input::DeviceKind device = context.input.device_in_use(0);
  if (device == input::DeviceKind::pad) skip.value = "B";
  if (device == input::DeviceKind::keyboard && context.menus.touch_scale == 0) skip.value = "Esc";
  page.back = skip.choose;
  page.offers_back = false;
  add_welcome_exit(folder, page, tr("Main menu"), [&context] { open_main_menu(context); });
  return page;
}

}  // namespace

void open_welcome(MenuContext& context, Storage& folder) {
  context.menus.open_alone(
      [&context, &folder](std::size_t) { return welcome_page(context, folder); });
}

}  // namespace hairpin::ui
