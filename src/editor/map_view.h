#pragma once

#include <optional>

#include "editor/model/survey.h"
#include "ui/menu/layout.h"
#include "ui/painter.h"

namespace hairpin::editor {

/// The road from above, with north up. It fits the whole road until it is panned or zoomed.
class MapView {
 public:
  ui::Box box{};
  /// The bottom left of the buttons that cover the map's top right corner.
  std::optional<glm::vec2> buttons_corner;

  /// Moves a `fraction` of the way to the view that fits the road, if the map still follows it.
  void follow(const Survey& survey, float fraction);
  void fit() { fits_ = true; }
  void pan(glm::vec2 units);
  /// The road under `about` stays where it is.
  void zoom(float factor, glm::vec2 about);
  /// Pans to a call if it is out of view.
  void reveal(const Survey& survey, std::size_t call);

  [[nodiscard]] glm::vec2 middle() const { return box.low + box.size / 2.0F; }
  [[nodiscard]] float units_per_m() const { return units_per_m_; }
  [[nodiscard]] glm::vec2 place_of(glm::vec2 metres) const {
    return middle() + (metres - centre_m_) * units_per_m_;
  }
  // These need a survey that has a road and a call.
  /// Returns the place of the handle from which more road is drawn.
  [[nodiscard]] glm::vec2 extend_handle(const Survey& survey) const;
  /// Returns the call whose handle, or else whose road, is within `range` of `place`.
  [[nodiscard]] std::optional<std::size_t> call_near(const Survey& survey, glm::vec2 place,
                                                     float range) const;

  void draw(ui::Painter& painter, const Survey& survey, std::size_t selected) const;

 private:
  [[nodiscard]] bool shows(glm::vec2 place, float margin) const;
  void draw_grid(ui::Painter& painter) const;
  void draw_road(ui::Painter& painter, const Survey& survey, importer::CallExtent part, float width,
                 Rgba colour) const;
  void draw_marks(ui::Painter& painter, const Survey& survey, std::size_t selected) const;
  void draw_problems(ui::Painter& painter, const Survey& survey) const;
  void draw_ends(ui::Painter& painter, const Survey& survey) const;

  glm::vec2 centre_m_{};
  float units_per_m_ = 0;  ///< It is 0 until the first fit.
  bool fits_ = true;
};

}  // namespace hairpin::editor
