#include "app/screens/editor_screen.h"

#include <algorithm>
#include <cmath>

#include "core/math/floats.h"

namespace hairpin::app {

/// A car that stands on the road, and shows its scale.
class EditorScreen::ParkedCar : public game::RaceSource {
 public:
  ParkedCar(const content::Stage& stage, const content::Car& car)
      : RaceSource(stage, {.entries{{car.spec, {}, {}, car.id}}, .conditions = stage.conditions}) {}

  void step() override { next_view(view().time_cs + view().time_step.cs); }

  void park_at(Fixed at_m) {
    view::CarView& car = next_view(view().time_cs).cars.front();
    const glm::vec3 rear = to_float(stage().route.position_at(at_m - 1.5_fx));
    const glm::vec3 front = to_float(stage().route.position_at(at_m + 1.5_fx));
    car.position = (rear + front) / 2.0F + glm::vec3(0, car.half_size_m.y, 0);
    car.orientation = glm::quatLookAt(glm::normalize(front - rear), {0, 1, 0});
    car.at_m = to_float(at_m);
    cut();
  }
};

EditorScreen::EditorScreen(const ScreenContext& context, editor::Workspace& workspace,
                           StageCache& stages)
    : context_(context), workspace_(workspace), editor_(workspace.editor()), stages_(stages) {
  editor_.preview().move_start_to(0_fx);
  editor_.preview().finish(editor_.document().survey());
  show_stage();
  context.audio_system.end();
}

EditorScreen::~EditorScreen() = default;

void EditorScreen::show_stage() {
  // Until the notes can be built, the workspace covers the stage that the menus had.
  if (editor_.preview().stage()) stages_.adopt(editor_.preview().stage());
  const std::shared_ptr<const content::Stage> stage = stages_.stage();
  const content::Car& model = context_.session.content_index.car(context_.session.profile().car);
  auto car = std::make_unique<ParkedCar>(*stage, model);
  Presenter& presenter = context_.presenter;
  presenter.show(*car, stage, {&model, 1});
  presenter.fixed_camera = [this](const gfx::Viewport& picture, float) { return camera(picture); };
  car_ = std::move(car);
  stage_ = stage;
  follow_selection(1);
  presenter.follow();
}

void EditorScreen::follow_selection(float fraction) {
  constexpr float max_framed_m = 90, max_glide_m = 500, car_behind_m = 3;
  const editor::Document& document = editor_.document();
  const editor::Survey& survey = document.survey();
  if (editor_.preview().shows(survey) && !survey.extents.empty()) {
    const importer::CallExtent extent = survey.extents[document.selected()];
    const float from_m = to_float(extent.from_m);
    if (std::abs(from_m - from_m_) > max_glide_m) fraction = 1;
    from_m_ = glm::mix(from_m_, from_m, fraction);
    to_m_ = glm::mix(to_m_, std::min(to_float(extent.to_m), from_m + max_framed_m), fraction);
  }
  const float at_m = std::min(from_m_, to_float(stage_->route.length_m)) - car_behind_m;
  car_->park_at(to_fixed(at_m));
}

gfx::Camera EditorScreen::camera(const gfx::Viewport& picture) const {
  constexpr float behind_m = 32, ahead_m = 6, fov_deg = 54;
  const editor::Orbit& orbit = workspace_.orbit();
  const auto road_at = [this](float at_m) {
    return to_float(
        stage_->route.position_at(to_fixed(std::min(at_m, to_float(stage_->route.length_m)))));
  };
  const glm::vec3 aim = road_at(glm::mix(from_m_, to_m_, 0.2F) + ahead_m);
  const glm::vec3 back =
      road_at(std::min(from_m_, to_float(stage_->route.length_m) - ahead_m) - behind_m) - aim;
  const float distance_m = std::max(glm::length(back), behind_m) * orbit.distance;
  const float heading_rad = std::atan2(back.x, back.z) + orbit.yaw_rad;
  const glm::vec3 eye =
      aim + distance_m * glm::vec3(std::sin(heading_rad) * std::cos(orbit.pitch_rad),
                                   std::sin(orbit.pitch_rad) + std::max(back.y, 0.0F) / distance_m,
                                   std::cos(heading_rad) * std::cos(orbit.pitch_rad));
  gfx::Camera camera = gfx::look_at(eye, aim, fov_deg);
  // Trees between the camera and the call would hide the road.
  camera.foliage_clearance_m = glm::distance(eye, aim) + ahead_m;
  // The whole picture is rendered, so the lens is widened and shifted to suit the part that shows.
  const editor::WorkspaceLayout layout(picture, context_.menu.menus.touch_scale);
  const ui::Box window = context_.menu.menus.is_open() ? layout.menu.beside : layout.view;
  const glm::vec2 size = layout.menu.picture;
  camera.vertical_fov_rad =
      2 * std::atan(std::tan(camera.vertical_fov_rad / 2) * size.y / window.size.y);
  camera.shift = ((2.0F * window.low + window.size) / size - 1.0F) * glm::vec2(1, -1);
  return camera;
}

void EditorScreen::run(const Frame& frame) {
  constexpr float glide_time_constant_s = 0.12F;
  // The scenery is built in slices, so that input is read between them.
  constexpr std::chrono::milliseconds scenery_slice{30};
  Presenter& presenter = context_.presenter;
  context_.audio_system.click(
      frame.in_menus
          ? workspace_.update({}, {}, frame.picture, frame.elapsed)
          : workspace_.update(frame.devices, frame.request, frame.picture, frame.elapsed));
  // A script's time passes faster than a thread can build.
  if (frame.is_unseen) editor_.preview().wait();
  if (editor_.preview().stage() && editor_.preview().stage() != stage_) show_stage();
  editor_.update(frame.elapsed);
  follow_selection(
      1 - std::exp(-std::chrono::duration<float>(frame.elapsed).count() / glide_time_constant_s));
  car_->advance(frame.elapsed, [&] {
    presenter.follow();
    return true;
  });
  const auto until = std::chrono::steady_clock::now() + scenery_slice;
  bool is_ready = frame.is_unseen;
  while (!is_ready && std::chrono::steady_clock::now() < until)
    is_ready = presenter.prepare(4) == 1;
  context_.audio_system.set_scene(0, true);
}

void EditorScreen::draw_notices(const ui::Painter& painter) const {
  const editor::WorkspaceLayout& layout = workspace_.layout();
  const glm::vec2 buttons(0, layout.rows[index_of(editor::RowId::view)].size.y);
  ui::Painter scaled = painter.enlarged(layout.menu.enlarged);
  context_.menu.notices.draw(scaled, {layout.view.low + buttons, layout.view.size - buttons});
}

void EditorScreen::leave() {
  editor_.document().end_gesture();
  editor_.keep_draft();
}

void EditorScreen::describe(Json& dump) const {
  if (context_.menu.menus.is_open()) return;
  const editor::Document& document = editor_.document();
  const editor::Survey& survey = document.survey();
  const glm::vec2 size = workspace_.layout().menu.picture;
  const auto fractions = [&](glm::vec2 place) { return Json{place.x / size.x, place.y / size.y}; };
  dump.update({{"page", "editor"},
               {"title", editor_.name()},
               {"selected", document.selected()},
               {"saved", editor_.stage().is_saved()},
               {"built", editor_.preview().shows(survey) && editor_.preview().stage() == stage_},
               {"length_m", survey.route.length_m.round()},
               {"problems", Json::array()}});
  for (const editor::Call& call : survey.notes.calls) dump["calls"].push_back(call.words);
  for (const editor::Problem& problem : survey.problems) dump["problems"].push_back(problem.text);
  if (!survey.route.points.empty())
    dump["extend_handle"] = fractions(workspace_.map().extend_handle(survey));
  const editor::Workspace::Rows rows = workspace_.rows();
  if (const editor::Button* button = workspace_.focused(rows)) dump["focused"] = button->label;
  for (const editor::ButtonRow& row : rows) {
    if (&row == &rows[index_of(editor::RowId::calls)]) continue;
    for (std::size_t index = 0; index < row.buttons.size(); ++index) {
      const editor::Button& button = row.buttons[index];
      const glm::vec2 middle = row.box_of(index).low + row.box_of(index).size / 2.0F;
      if (!row.box.contains(middle)) continue;
      dump["items"].push_back(button.figure.empty() ? button.label : button.figure);
      dump["places"].push_back(fractions(middle));
    }
  }
}

}  // namespace hairpin::app
