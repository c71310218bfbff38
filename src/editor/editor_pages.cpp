#include "editor/editor_pages.h"

#include <algorithm>

#include "editor/stage_editor.h"
#include "ui/pages/pages.h"

namespace hairpin::editor {
namespace {

using ui::tr;

/// What the chooser lists. It is read once, when the page opens.
struct StageChoices {
  std::vector<StoredDraft> drafts;
  std::vector<std::string> draft_names;
  std::map<std::string, content::Listing> files;

  explicit StageChoices(const StageEditor& editor)
      : drafts(read_drafts(editor.storage, editor.menu.log)), files(editor.own_stages()) {
    for (const StoredDraft& stored : drafts) {
      draft_names.push_back(name_in_stage(stored.draft.text, stored.draft.file));
      // Its draft stands for a file, so that two lots of changes cannot come about.
      files.erase(stored.draft.file);
    }
  }

  [[nodiscard]] std::string new_name() const {
    std::string name = tr("My stage");
    const auto is_named = [&](const auto& file) { return file.second.name == name; };
    for (int number = 2;
         std::ranges::any_of(files, is_named) || std::ranges::count(draft_names, name) > 0;
         ++number)
      name = tr("My stage {}", number);
    return name;
  }
};

void open_unsaved_question(StageEditor& editor) {
  editor.menu.menus.open([&editor](std::size_t) {
    ui::Page page{"editor-unsaved", tr("Save your changes?"), editor.name()};
    page.add(tr("Save"), [&editor] { editor.save([&editor] { editor.close(); }); });
    page.add(
        tr("Keep as a draft"),
        [&editor] {
          // An earlier write may have failed, and the editor must then stay open.
          editor.menu.attempt([&] {
            editor.stage().write_draft();
            editor.close();
          });
        },
        tr("The editor will offer your changes next time."));
    page.add(tr("Discard the changes"), [&editor] {
      ui::ask(editor.menu, {"editor-discard", tr("Discard them?"), tr("This cannot be undone")},
              tr("No, go back"), tr("Yes"), [&editor] {
                editor.menu.attempt([&] { editor.stage().discard_changes(); });
                editor.close();
              });
    });
    return page;
  });
}

}  // namespace

void open_stage_chooser(StageEditor& editor) {
  const auto choices = std::make_shared<const StageChoices>(editor);
  editor.menu.menus.open([&editor, choices](std::size_t focus) {
    ui::Page page{"editor-stages", tr("Stage editor")};
    for (std::size_t index = 0; index < choices->drafts.size(); ++index) {
      page.add(
              choices->draft_names[index],
              [&editor, choices, index] {
                editor.begin(
                    [&] { return OpenStage::resume(editor.storage, choices->drafts[index]); });
              },
              tr("Go on where you left off."))
          .value = tr("Unsaved");
    }
    page.add(
        tr("New stage"),
        [&editor, choices] {
          editor.begin([&] { return OpenStage::create(editor.storage, choices->new_name()); });
        },
        tr("Start from a short road, and make it your own."));
    for (const auto& [file, listing] : choices->files) {
      if (focus == page.items.size()) page.card = ui::stage_card(editor.menu, listing.id);
      page.add(
          listing.name,
          [&editor, name = file] {
            editor.begin([&] { return OpenStage::open(editor.storage, name); });
          },
          file);
    }
    return page;
  });
}

void open_editor_menu(StageEditor& editor) {
  editor.menu.menus.open([&editor](std::size_t) {
    ui::Menus& menus = editor.menu.menus;
    ui::Page page{"editor-menu", tr("Stage editor"), editor.name()};
    page.add(tr("Continue"), [&menus] { menus.close_all(); });
    page.add(
        tr("Stage settings"), [&editor] { open_stage_settings(editor); },
        tr("Its name, country, surface, hour and weather."));
    page.add(tr("Save"), [&editor] { editor.save(); }).value =
        editor.stage().is_saved() ? tr("Saved") : "";
    page.add(
        tr("Save as a new file"),
        [&editor] {
          editor.menu.attempt([&] {
            editor.stage().save_as_new_file();
            editor.announce_save();
            editor.menu.notices.show(tr("Saved as {}.", editor.stage().file()));
          });
        },
        tr("The file that you opened stays as it is."));
    page.add(
        tr("Time trial"), [&editor] { editor.time_trial(); },
        tr("Save it and set a time, with a ghost for others to beat."));
    page.add(
        tr("Share"), [&editor] { editor.share(); },
        tr("Save it and give it to a friend, with your best run."));
    page.add(tr("Main menu"), [&editor] {
      editor.stage().has_changes() ? open_unsaved_question(editor) : editor.close();
    });
    return page;
  });
}

void open_save_conflict(StageEditor& editor, const std::function<void()>& then) {
  editor.menu.menus.open([&editor, then](std::size_t) {
    const auto settling = [&](void (OpenStage::*settle)(), const std::function<void()>& after) {
      return [&editor, settle, after] {
        editor.menu.attempt([&] {
          (editor.stage().*settle)();
          editor.announce_save();
          editor.menu.menus.close_all();
          if (after) after();
        });
      };
    };
    ui::Page page{"editor-conflict", tr("The file has changed"),
                  tr("Another program has saved {}", editor.stage().file())};
    page.add(tr("Keep both"), settling(&OpenStage::save_as_new_file, then),
             tr("Your version is saved as a new file."));
    page.add(tr("Replace it with mine"), settling(&OpenStage::save_over, then),
             tr("The other version is kept among your backups."));
    page.add(tr("Load the other version"), settling(&OpenStage::reload, {}),
             tr("Undo brings your version back."));
    return page;
  });
}

void open_call_entry(StageEditor& editor) {
  constexpr std::size_t max_letters = 120;
  ui::open_text_entry(
      editor.menu, tr("The call's words"), max_letters,
      [&editor](const std::string& words) {
        editor.menu.attempt([&] { editor.document().reword(words); });
      },
      ",.%", editor.document().selected_call()->words);
}

}  // namespace hairpin::editor
