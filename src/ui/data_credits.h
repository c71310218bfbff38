#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/painter.h"

namespace hairpin::ui {

/// The sources of a real place's data, laid out as small print.
class DataCredits {
 public:
  /// Borrows the credits.
  DataCredits(const Painter& painter, std::span<const std::string> credits, float max_width);

  /// It is zero if there are no credits.
  [[nodiscard]] glm::vec2 size() const { return size_; }
  void draw(Painter& painter, glm::vec2 top_left) const;

 private:
  TextStyle style_;
  std::vector<std::string_view> lines_;
  glm::vec2 size_{};
};

}  // namespace hairpin::ui
