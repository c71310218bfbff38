#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

#include "editor/button_row.h"
#include "editor/map_view.h"
#include "editor/model/road_drag.h"
#include "editor/model/road_sketch.h"
#include "editor/orbit.h"
#include "editor/stage_editor.h"
#include "editor/workspace_layout.h"

namespace hairpin::editor {

/// The editor's screen: the map, the window on the 3D view and the rows of buttons. It keeps the
/// focus, the scroll positions and the map's view while a drive replaces the screen.
class Workspace {
 public:
  using Rows = std::array<ButtonRow, row_count>;

  /// Borrows the editor, which must have a stage whenever a member is called.
  explicit Workspace(StageEditor& editor) : editor_(editor) {}
  Workspace(const Workspace&) = delete;

  /// Call it once a frame, with no input while a menu is open. Returns the sound to play.
  ui::Menus::Sound update(const input::DeviceState& devices, const input::MenuRequest& request,
                          const gfx::Viewport& picture, std::chrono::nanoseconds elapsed);
  /// `update` must have been called first.
  void draw(ui::Painter& painter);

  [[nodiscard]] StageEditor& editor() const { return editor_; }
  [[nodiscard]] const WorkspaceLayout& layout() const { return layout_; }
  [[nodiscard]] const Orbit& orbit() const { return state_.orbit; }
  [[nodiscard]] const MapView& map() const { return state_.map; }
  [[nodiscard]] Rows rows();
  /// Returns null if the focused row has no buttons.
  [[nodiscard]] const Button* focused(const Rows& all) const;

 private:
  /// What the pointer is doing between its press and its release.
  struct Gesture {
    enum class Kind : std::uint8_t { tap, scroll, reorder, pan, road, orbit };

    Kind kind = Kind::tap;  ///< What it becomes once it has moved.
    glm::vec2 from{}, last{};
    bool has_moved = false;
    std::size_t row = 0;
    std::optional<std::size_t> index;  ///< The button or the call that was pressed.
    std::shared_ptr<const Survey> before;
    std::optional<RoadDrag> road;
    std::optional<RoadSketch> sketch;
  };
  /// All that starts afresh with each stage.
  struct State {
    MapView map;
    Orbit orbit;
    RowId row = RowId::palette;
    std::array<std::size_t, row_count> columns{};
    std::array<float, row_count> scrolls{};
    std::size_t group = 0;
    std::optional<std::size_t> shown_call, shown_group;
    std::optional<Gesture> gesture;
  };

  // workspace.cpp
  void press(const Button& button);
  bool read_shortcuts(const input::DeviceState& devices, const Rows& all);
  void read_selection_keys(const input::DeviceState& devices, const input::MenuRequest& request);
  void read_map_keys(const input::DeviceState& devices, float elapsed_s);
  void move_focus(const input::MenuRequest& request, const Rows& all);
  void follow_changes(float elapsed_s);
  [[nodiscard]] std::size_t focus_in(const Rows& all, RowId id) const;

  // workspace_pointer.cpp
  void read_pointer(const input::Pointer& pointer, const Rows& all);
  void read_wheel(const input::Pointer& pointer, glm::vec2 place, const Rows& all);
  [[nodiscard]] Gesture gesture_at(glm::vec2 place, const Rows& all);
  void drag(Gesture& gesture, glm::vec2 place, const Rows& all);
  void drag_road(Gesture& gesture, glm::vec2 place);
  void tap(const Gesture& gesture, const Rows& all);

  // workspace_drawing.cpp
  /// Returns one of the gravest problems, the selected call's if it can, or null.
  [[nodiscard]] const Problem* shown_problem() const;
  void draw_map_captions(ui::Painter& painter) const;
  void draw_view_cover(ui::Painter& painter) const;
  void draw_title(ui::Painter& painter, const ButtonRow& top) const;
  void draw_hint(ui::Painter& painter, const Rows& all) const;

  StageEditor& editor_;
  WorkspaceLayout layout_{{0, 0, 1280, 720}, 0};
  State state_;
  int stages_begun_ = 0;
  bool shows_focus_ = true;
  std::optional<std::pair<std::size_t, std::size_t>> hovered_;  ///< A row and a button in it.
  bool has_dragged_road_ = false;
  ui::Menus::Sound sound_ = ui::Menus::Sound::none;
};

}  // namespace hairpin::editor
