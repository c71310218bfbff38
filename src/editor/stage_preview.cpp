#include "editor/stage_preview.h"

#include "core/jobs.h"
#include "import/user_files/stage_file.h"
#include "procgen/roads/stage_road.h"

namespace hairpin::editor {

void PreviewBuilder::start_build(const std::string& text) {
  building_text_ = text;
  build_ = run_async([text] {
    auto stage = std::make_shared<content::Stage>(
        importer::load_stage_file(importer::parse_user_toml(text, "The stage"), {}));
    stage->id = "editor";
    return stage;
  });
}

void PreviewBuilder::take_build() {
  built_text_ = building_text_;
  failure_.clear();
  try {
    stage_ = build_.get();
    whole_route_ = stage_->route;
  } catch (const Error& error) {
    failure_ = cause_of(error);
  }
}

void PreviewBuilder::update(const Survey& survey, std::chrono::nanoseconds elapsed) {
  // This debounce is longer than the repeat of a held key.
  constexpr std::chrono::milliseconds pause{120};
  unchanged_for_ += elapsed;
  if (seen_text_ != survey.scene_text) {
    seen_text_ = survey.scene_text;
    unchanged_for_ = {};
  }
  if (build_.valid()) {
    if (build_.wait_for(std::chrono::seconds()) != std::future_status::timeout) take_build();
  } else if (unchanged_for_ >= pause && survey.can_be_built() && seen_text_ != built_text_) {
    start_build(seen_text_);
  }
}

void PreviewBuilder::wait() {
  if (build_.valid()) take_build();
}

void PreviewBuilder::finish(const Survey& survey) {
  wait();
  if (!survey.can_be_built() || survey.scene_text == built_text_) return;
  start_build(survey.scene_text);
  take_build();
}

void PreviewBuilder::move_start_to(Fixed at_m) {
  if (!stage_) return;
  content::Route& route = stage_->route;
  route.starts = whole_route_.starts;
  route.splits_m = whole_route_.splits_m;
  route.notes = whole_route_.notes;
  if (at_m == 0_fx) return;
  // Splits are measured from the car's own start line.
  route.starts = {procgen::start_behind(route, at_m)};
  route.splits_m = {route.length_m - at_m};
  std::erase_if(route.notes, [at_m](const content::PaceNote& note) { return note.at_m < at_m; });
}

}  // namespace hairpin::editor
