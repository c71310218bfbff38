#include <iterator>

#include "ui/pages/pages.h"

// This file has the pages for the player's own stages and cars, and for moving their saves.

namespace hairpin::ui {
namespace {

using FileList = std::shared_ptr<std::vector<std::string>>;

std::vector<std::string> own_files_in(const Storage& storage) {
  std::vector<std::string> names;
  for (const char* folder : {"stages", "roads", "cars", "notes", "backups"})
    std::ranges::copy(storage.list_below(folder), std::back_inserter(names));
  return names;
}

std::string kind_of_own_file(const std::string& name) {
  if (name.starts_with("backups/")) return tr("Backup");
  if (name.starts_with("notes/")) return tr("Pace notes");
  if (name.starts_with("cars/")) return name.ends_with(".toml") ? tr("Car") : tr("Part of a car");
  return name.ends_with(".toml") ? tr("Stage") : tr("Route");
}

std::string file_name_of(const std::string& name) { return name.substr(name.rfind('/') + 1); }

void open_own_file(MenuContext& context, const std::string& name, const FileList& list) {
  const auto remove = [&context, name, list] {
    context.attempt([&] { context.files->remove(name); });
    *list = own_files_in(context.storage);
    context.menus.close_page();
    context.menus.close_page();
  };
  context.menus.open([&context, name, remove](std::size_t) {
    Page page{"file", kind_of_own_file(name), file_name_of(name)};
    if (context.in_browser())
      page.add(tr("Download"), [&context, name] { download_file(context, name); });
    page.add(
        tr("Delete"),
        [&context, name, remove] {
          ask(context, {"delete", tr("Delete it?"), file_name_of(name)}, tr("No, go back"),
              tr("Yes"), remove);
        },
        tr("Your records and replays stay."));
    return page;
  });
}

void export_all_saves(MenuContext& context) {
  const std::string stem = "hairpin-saves-" + context.session.save_data.today();
  const std::string zip = context.files->export_saves();
  if (context.in_browser()) {
    context.download(stem + ".zip", zip);
  } else {
    context.notices.show(tr("Your saves are in {}", context.files->keep_backup(stem, zip)));
  }
}

Card files_card(const MenuContext& context) {
  return {.heading = context.in_browser() ? tr("What you can open") : tr("What you can drop here"),
          .facts{{tr("Stage or car"), "TOML"},
                 {tr("Car model"), "glTF, GLB"},
                 {tr("Route"), "GPX, FIT, TCX, KML, KMZ, GeoJSON"},
                 {tr("Replay"), "HAIRPIN"},
                 {tr("From a friend"), "HAIRPIN-SHARE, TXT"},
                 {tr("Your saves"), "ZIP"}},
          .text = context.in_browser()
                      ? tr("Your files stay in this browser, and are sent nowhere. Export your "
                           "saves to move them to another browser, or to the installed game.")
                      : tr("To import your saves, drop their zip on this window.")};
}

}  // namespace

void download_file(MenuContext& context, const std::string& name) {
  if (const std::optional<std::string> bytes = context.storage.read(name)) {
    context.download(file_name_of(name), *bytes);
  } else {
    context.log(tr("It has been deleted."));
  }
}

void add_picker_item(MenuContext& context, Page& page, const std::string& label, Picking picking,
                     const std::string& help) {
  if (context.pick) page.add(label, [&context, picking] { context.pick(picking); }, help);
}

void open_files(MenuContext& context) {
  const auto list = std::make_shared<std::vector<std::string>>(own_files_in(context.storage));
  context.menus.open([&context, list](std::size_t) {
    Page page{"files", tr("Your files"), "", {}, files_card(context)};
    add_picker_item(context, page, tr("Open files"), Picking::files,
                    tr("Choose a car together with its model and pictures."));
    add_picker_item(context, page, tr("Open a folder"), Picking::folder,
                    tr("For a car whose pictures are in a folder of their own."));
    page.add(
        tr("Export all saves"), [&context] { context.attempt([&] { export_all_saves(context); }); },
        tr("One zip of your drivers, records, replays, settings, stages and cars."));
    add_picker_item(context, page, tr("Import saves"), Picking::files,
                    tr("Choose a zip that this page or the installed game has exported."));
    for (const std::string& name : *list)
      page.add(file_name_of(name), [&context, name, list] { open_own_file(context, name, list); })
          .value = kind_of_own_file(name);
    return page;
  });
}

void ask_to_import_saves(MenuContext& context, const SavesPreview& preview,
                         const std::function<void()>& accept) {
  Page question{"import-saves", tr("Import these saves?"), preview.file_name};
  question.card = {.heading = tr("Its files"),
                   .facts{{tr("New here"), std::to_string(preview.added)},
                          {tr("Replace yours"), std::to_string(preview.replaced)},
                          {tr("The same"), std::to_string(preview.unchanged)}}};
  if (preview.replaces_progress)
    question.card.text =
        tr("Its drivers, records, championships and club keys take the place of yours.") + " ";
  if (preview.replaced > 0)
    question.card.text += tr("What is replaced is kept as a backup, under Your files.");
  ask(context, question, tr("No, go back"), tr("Yes"), [&context, accept] {
    context.attempt([&] {
      accept();
      context.notices.show(tr("Your saves are imported."));
    });
    open_main_menu(context);
  });
}

}  // namespace hairpin::ui
