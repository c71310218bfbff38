#include "editor/stage_preview.h"

#include "content/visuals/stage_visuals.h"
#include "core/jobs.h"
#include "import/user_files/stage_file.h"
#include "procgen/roads/stage_road.h"

namespace hairpin::editor {

void PreviewBuilder::start_build(const std::string& text) {
  building_text_ = text;
  builds_visuals_ = false;
  build_ = run_async([text] {
    auto stage = std::make_shared<content::Stage>(
        importer::load_stage_file(importer::parse_user_toml(text, "The stage"), {}));
    stage->id = "editor";
    return stage;
  });
}

/// The visuals are most of the work of showing a stage, so they are made before a scene asks.
void PreviewBuilder::start_visuals(std::shared_ptr<content::Stage> stage) {
  builds_visuals_ = true;
  build_ = run_async([built = std::move(stage)] {
    const auto first =
        std::make_shared<std::unique_ptr<content::StageVisuals>>(built->make_visuals(*built));
    built->make_visuals = [first, make = built->make_visuals](const content::Stage& shown) {
      return *first ? std::move(*first) : make(shown);
    };
    return built;
  });
}

void PreviewBuilder::take_step(bool is_outdated) {
  try {
    std::shared_ptr<content::Stage> stage = build_.get();
    if (!builds_visuals_) {
      if (!is_outdated) start_visuals(std::move(stage));
      return;
    }
    stage_ = std::move(stage);
    whole_route_ = stage_->route;
    failure_.clear();
  } catch (const Error& error) {
    failure_ = cause_of(error);
  }
  built_text_ = building_text_;
}

void PreviewBuilder::update(const Survey& survey, std::chrono::nanoseconds elapsed) {
  // This debounce is longer than the repeat of a held key. Where a build holds up the input, a long
  // stage waits longer, so that a run of changes is not interrupted.
  constexpr std::chrono::milliseconds min_pause{120}, pause_a_km{80};
  const int blocking_km = free_cores() > 1 ? 0 : survey.route.length_m.floor() / 1000;
  const std::chrono::milliseconds pause = std::max(min_pause, pause_a_km * blocking_km);
  unchanged_for_ += elapsed;
  if (seen_text_ != survey.scene_text) {
    seen_text_ = survey.scene_text;
    unchanged_for_ = {};
  }
  if (build_.valid()) {
    if (build_.wait_for(std::chrono::seconds()) != std::future_status::timeout)
      take_step(seen_text_ != building_text_);
  } else if (unchanged_for_ >= pause && survey.can_be_built() && seen_text_ != built_text_) {
    start_build(seen_text_);
  }
}

void PreviewBuilder::wait() {
  while (build_.valid()) take_step(false);
}

void PreviewBuilder::finish(const Survey& survey) {
  while (build_.valid()) take_step(survey.scene_text != building_text_);
  if (!survey.can_be_built() || survey.scene_text == built_text_) return;
  start_build(survey.scene_text);
  wait();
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
