#include "editor/stage_editor.h"

#include <algorithm>

#include "editor/editor_pages.h"
#include "game/modes/time_trial.h"
#include "ui/pages/pages.h"
#include "ui/pages/share_pages.h"

namespace hairpin::editor {

StageEditor::StageEditor(ui::MenuContext& context, Storage& user_folder,
                         importer::ContentRegistry& registry)
    : menu(context), storage(user_folder), registry_(registry) {
  menu.editor.open = [this] { open_stage_chooser(*this); };
  menu.editor.has_drafts = has_drafts(storage);
}

std::map<std::string, content::Listing> StageEditor::own_stages() const {
  std::map<std::string, content::Listing> stages = registry_.user_files()->stages_by_file();
  std::erase_if(stages,
                [](const auto& each) { return !lower_case(each.first).ends_with(".toml"); });
  return stages;
}

void StageEditor::begin(const std::function<OpenStage()>& make) {
  menu.attempt([&] {
    stage_ = make();
    preview_ = {};
    test_run_ = nullptr;
    ++stages_begun_;
    read_name();
    show();
  });
}

void StageEditor::show() {
  menu.menus.close_all();
  menu.editor.go_back = [this] { show(); };
  menu.navigate(ui::EditorRequest());
}

void StageEditor::keep_draft() {
  menu.attempt([&] { stage().keep_draft(); });
  // A race's pages also lead to the main menu, so this cannot wait for `close`.
  if (std::exchange(had_changes_, stage().has_changes()) != stage().has_changes())
    menu.editor.has_drafts = has_drafts(storage);
}

void StageEditor::update(std::chrono::nanoseconds elapsed) {
  if (!document().is_in_gesture()) {
    keep_draft();
    watch_file(elapsed);
    preview_.update(document().survey(), elapsed);
  }
  read_name();
}

void StageEditor::read_name() {
  if (std::exchange(named_, document().snapshot()) == document().snapshot()) return;
  name_ = name_in_stage(document().text(), stage().file());
}

/// A file that has no changes here follows a text editor's saves.
void StageEditor::watch_file(std::chrono::nanoseconds elapsed) {
  constexpr std::chrono::seconds poll_interval{1};
  since_poll_ += elapsed;
  if (since_poll_ < poll_interval || !stage().is_saved() || menu.menus.is_open()) return;
  since_poll_ = {};
  try {
    if (!stage().was_changed_outside()) return;
    stage().reload();
  } catch (const Error&) {
    // The file may be half written. If it stays so, the next save asks what to do.
    return;
  }
  menu.notices.show(ui::tr("The file has changed in another program, and was loaded again."));
}

void StageEditor::save(const std::function<void()>& then) {
  menu.attempt([&] {
    if (!stage().is_saved() || !storage.read(stage().file())) {
      if (!stage().save()) {
        open_save_conflict(*this, then);
        return;
      }
      if (!then) menu.notices.show(ui::tr("Saved as {}.", stage().file()));
    }
    announce_save();
    if (then) then();
  });
}

void StageEditor::announce_save() {
  const content::Listing listing = registry_.user_files()->relist(stage().file());
  menu.session.content_index.refresh();
  if (document().survey().can_be_built()) menu.session.selection.stage = listing.id;
}

bool StageEditor::check_drivable() {
  const Survey& survey = document().survey();
  preview_.finish(survey);
  if (preview_.shows(survey)) return true;
  if (survey.can_be_built()) {
    menu.notices.show(preview_.failure(survey));
  } else {
    document().select(survey.problems.front().call.value_or(document().selected()));
    menu.notices.show(survey.problems.front().text);
  }
  return false;
}

void StageEditor::test_drive(std::optional<std::size_t> call) {
  constexpr Fixed run_up_m = 60_fx;
  if (!check_drivable()) return;
  menu.attempt([&] {
    game::Session& session = menu.session;
    const game::Party party{.crews{session.crew(0, false)}, .handling = session.handling()};
    game::RaceConfig config = game::TimeTrial(party, preview_.stage()->id, 1).next_race();
    config.own_weather = true;
    config.ghost = config.sets_records = false;
    session.start_mode(std::make_unique<game::TimeTrial>(std::vector{config}));
    session.starts_quickly = true;
    const Fixed start_m =
        call ? std::max(document().survey().extents[*call].from_m - run_up_m, 0_fx) : 0_fx;
    tests_whole_stage_ = start_m == 0_fx;
    preview_.move_start_to(start_m);
    menu.menus.close_all();
    menu.navigate(ui::EditorRequest{.test_drive = true});
  });
}

std::shared_ptr<const game::Replay> StageEditor::current_test_run() const {
  const bool is_current = test_run_ && test_run_->drive_hash == preview_.stage()->drive_hash() &&
                          test_run_->setup.handling() == menu.session.handling() &&
                          test_run_->setup.entries.front().driver == menu.session.profile().name;
  return is_current ? test_run_ : nullptr;
}

bool StageEditor::keep_test_run(const game::Replay& run) {
  if (!tests_whole_stage_ || run.rewound) return false;
  const std::shared_ptr<const game::Replay> best = current_test_run();
  if (best && best->runs.front().finish_cs() <= run.runs.front().finish_cs()) return false;
  test_run_ = std::make_shared<const game::Replay>(run);
  return true;
}

void StageEditor::time_trial() {
  if (!check_drivable()) return;
  save([this] {
    menu.session.selection.players = 1;
    ui::begin_mode(menu, *game::find_mode(game::ModeGroup::rally, "time-trial"));
  });
}

void StageEditor::share() {
  if (!check_drivable()) return;
  save([this] {
    const std::string id = menu.session.selection.stage;
    std::shared_ptr<game::Replay> run;
    if (const std::shared_ptr<const game::Replay> kept = current_test_run()) {
      // It was driven on the preview, which has neither the stage's id nor its name.
      run = std::make_shared<game::Replay>(*kept);
      run->stage_id = id;
      run->stage_name = name_;
    }
    ui::share_edited_stage(menu, id, run, [this] { time_trial(); });
  });
}

void StageEditor::close() {
  keep_draft();
  menu.editor.has_drafts = has_drafts(storage);
  ui::open_main_menu(menu);
}

}  // namespace hairpin::editor
