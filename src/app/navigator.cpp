#include "app/navigator.h"

#include <memory>
#include <variant>

#include "app/human_driver.h"
#include "app/screens/attract_screen.h"
#include "app/screens/demonstration_screen.h"
#include "app/screens/editor_screen.h"
#include "app/screens/lesson_screen.h"
#include "app/screens/online_driving_screen.h"
#include "app/screens/photo_screen.h"
#include "app/screens/recce_screen.h"
#include "app/screens/replay_screen.h"
#include "app/screens/showroom_screen.h"
#include "app/screens/test_drive_screen.h"
#include "game/school/lesson_mode.h"
#include "net/online_session.h"
#include "ui/localisation.h"

namespace hairpin::app {

void Navigator::handle_requests() {
  for (const ui::NavigationRequest& request : context_.menu.take_requests())
    std::visit([this](const auto& each) { handle(each); }, request);
}

void Navigator::set_pending_stage(const std::string& id) {
  pending_is_slow_ = screens_.empty() || !stages_.holds(id);
  loading_name_ = context_.session.content_index.stage_name(id);
}

void Navigator::handle(const ui::ShowroomRequest& request) {
  const std::shared_ptr<const content::Stage>& loaded = stages_.stage();
  const bool stays = request.stage.empty() && loaded && !content::is_test_pad(loaded->id);
  std::string id = stays ? loaded->id : request.stage;
  if (id.empty()) {
    const std::string& selected = context_.session.selection.stage;
    id = content::is_test_pad(selected) ? game::MenuSelection().stage : selected;
  }
  set_pending_stage(id);
  screens_.request_replace([=, this] {
    return std::make_unique<ShowroomScreen>(context_, stays ? stages_.stage() : stages_.load(id),
                                            request);
  });
}

void Navigator::handle(const ui::DemonstrationRequest& request) {
  set_pending_stage(request.course->stage()->id);
  loading_name_ = ui::tr(request.course->lesson().name);
  screens_.request_replace([this, request] {
    stages_.adopt(request.course->stage());
    return std::make_unique<DemonstrationScreen>(context_, request);
  });
}

void Navigator::handle(const ui::RaceRequest& /*request*/) {
  if (const auto* lesson = dynamic_cast<const game::LessonMode*>(&context_.session.game_mode())) {
    set_pending_stage(lesson->course()->stage()->id);
    loading_name_ = ui::tr(lesson->course()->lesson().name);
    screens_.request_replace([this, course = lesson->course()] {
      stages_.adopt(course->stage());
      return std::make_unique<LessonScreen>(context_, course, driver_override_, options_);
    });
    return;
  }
  const std::string id = context_.session.game_mode().next_race().stage;
  set_pending_stage(id);
  if (context_.session.road()) loading_name_ = context_.session.road()->stage_name;
  screens_.request_replace([this, id] {
    const std::shared_ptr<const game::Replay>& road = context_.session.road();
    return std::make_unique<DrivingScreen>(
        context_, road ? stages_.load_assets(*road).stage : stages_.load(id), driver_override_,
        options_);
  });
}

void Navigator::handle(const ui::RecceRequest& request) {
  set_pending_stage(request.stage);
  screens_.request_replace([this, request] {
    return std::make_unique<RecceScreen>(context_, stages_.load(request.stage),
                                         driver_override_.autopilot);
  });
}

void Navigator::handle(const ui::OnlineRaceRequest& /*request*/) {
  net::OnlineSession* const announced = net::online_session_of(context_.session);
  if (announced == nullptr) return;
  pending_is_slow_ = true;
  loading_name_ = announced->client().next_stage();
  screens_.request_replace([this] {
    net::OnlineSession* const online = net::online_session_of(context_.session);
    if (online == nullptr) throw Error("the game has been left");
    const auto make_driver = [this](const content::Stage& stage, const sim::RaceSetup& setup,
                                    int car) {
      return driver_override_.driver
                 ? driver_override_.driver(stage, setup, car)
                 : make_human_driver(context_.menu.input, 0, driver_override_.autopilot, stage,
                                     setup, car);
    };
    const auto race = online->client().load(make_driver, stages_.stage());
    stages_.adopt(race->assets().stage);
    return std::make_unique<OnlineDrivingScreen>(context_, race);
  });
}

void Navigator::handle(const ui::RestartRequest& /*request*/) {
  if (auto* driving = dynamic_cast<DrivingScreen*>(&screens_.top())) driving->restart();
}

void Navigator::handle(const ui::PhotoRequest& /*request*/) {
  if (screens_.has_pending()) return;
  pending_is_slow_ = false;
  screens_.request_push(
      [this] { return std::make_unique<PhotoScreen>(context_, photo_settings_); });
}

void Navigator::handle(const ui::ReplayRequest& request) {
  auto* const playing = screens_.empty() ? nullptr : dynamic_cast<ReplayScreen*>(&screens_.top());
  if (playing != nullptr && playing->shows(*request.replay)) {
    playing->bring_to_front(request.clip);
    return;
  }
  set_pending_stage(request.replay->stage_id);
  screens_.request_replace([this, request] {
    return std::make_unique<ReplayScreen>(context_, stages_.load_assets(*request.replay), request);
  });
}

void Navigator::handle(const ui::EditorRequest& request) {
  editor::StageEditor& editor = workspace_.editor();
  pending_is_slow_ = editor.preview().stage() != stages_.stage();
  loading_name_ = editor.name();
  screens_.request_replace([this, &editor, request]() -> std::unique_ptr<Screen> {
    if (!request.test_drive) return std::make_unique<EditorScreen>(context_, workspace_, stages_);
    stages_.adopt(editor.preview().stage());
    return std::make_unique<TestDriveScreen>(context_, stages_.stage(), driver_override_, options_,
                                             editor);
  });
}

void Navigator::update_idle_timer(bool is_idle, std::chrono::nanoseconds elapsed) {
  constexpr std::chrono::seconds idle_before_attract_mode{30};
  idle_ = is_idle ? idle_ + elapsed : std::chrono::nanoseconds();
  if (idle_ < idle_before_attract_mode) return;
  set_pending_stage(stages_.stage()->id);
  screens_.request_push(
      [this] { return std::make_unique<AttractScreen>(context_, stages_.stage()); });
}

}  // namespace hairpin::app
