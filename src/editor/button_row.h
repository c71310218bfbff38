#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "content/stage/pace_note.h"
#include "input/device_state.h"
#include "ui/menu/layout.h"
#include "ui/painter.h"

namespace hairpin::editor {

struct Button {
  enum class Style : std::uint8_t { plain, primary, chosen, placed };

  std::string label, help;
  std::function<void()> press;  ///< If it is empty, the button is dimmed.
  std::string key;              ///< The name of the key that presses it from anywhere.
  std::optional<input::PadButton> pad;
  Style style = Style::plain;
  // A card has one of these above its label.
  std::optional<content::PaceNote> sign;
  std::string figure;
  std::optional<Rgba> alert;  ///< The colour of a mark that says that something is wrong.
};

/// Buttons side by side, which scroll if they do not fit.
class ButtonRow {
 public:
  ui::Box box{};
  std::vector<Button> buttons;
  float card_width = 0;  ///< If it is 0, each button is as wide as its label needs.
  bool is_at_right = false;
  float scroll = 0;

  /// Call this when the buttons are complete. It also limits `scroll`.
  void lay_out();
  [[nodiscard]] ui::Box box_of(std::size_t index) const;
  /// Returns the button that is nearest to that distance from the left. There must be one.
  [[nodiscard]] std::size_t index_near(float x) const;
  [[nodiscard]] std::optional<std::size_t> index_at(glm::vec2 place) const;
  /// Returns the scroll position nearest to this one that shows a button and part of the next.
  [[nodiscard]] float revealing(std::size_t index) const;
  void draw(ui::Painter& painter, std::optional<std::size_t> focus) const;

 private:
  std::vector<float> edges_;
};

}  // namespace hairpin::editor
