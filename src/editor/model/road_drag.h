#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "editor/model/document.h"

namespace hairpin::editor {

/// Turns a pull on the map into calls. It tries every bend that notes can describe, and chooses the
/// one that brings the road nearest to the pointer. Places are in the survey's metres.
class RoadDrag {
 public:
  /// Drags the end of a call: a bend changes, and a straight changes with the bend before it.
  /// Without a call, it draws more road from the finish. The survey must have a road.
  RoadDrag(std::shared_ptr<const Survey> survey, std::optional<std::size_t> call);

  /// Returns whether a call is a bend or a straight.
  [[nodiscard]] static bool can_drag(const Call& call) {
    return call.mistake.empty() && (call.is_bend() || call.straight_m > 0);
  }
  /// Returns where the dragged end is before it moves.
  [[nodiscard]] glm::vec2 handle() const { return handle_; }
  [[nodiscard]] Revision moved_to(glm::vec2 target) const;

 private:
  /// One way for the road to go on from the start of the bend.
  struct Option {
    content::PaceNote bend;  ///< It has no side if the road stays as it is.
    glm::vec2 end{}, direction{};
    float handicap = 0;  ///< It is added to the miss, as a fraction of the pull's length.
  };

  void add_bends(const importer::WrittenCall& model, Fixed from_m, Fixed to_m);
  [[nodiscard]] Revision extended(const Option& option, int straight_m) const;

  std::shared_ptr<const Survey> survey_;
  std::optional<std::size_t> bend_, straight_;
  bool extends_;
  glm::vec2 handle_{}, anchor_{};
  std::vector<Option> options_;
};

}  // namespace hairpin::editor
