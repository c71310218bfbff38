#pragma once

#include <span>
#include <vector>

#include "draw/draw_list.h"

namespace hairpin {

/// One list for each kind of material that nearly every picture has, with nothing to be seen in it.
/// Drivers build a shader only when it is first drawn with.
class Rehearsal {
 public:
  Rehearsal();
  Rehearsal(const Rehearsal&) = delete;

  [[nodiscard]] std::span<const DrawList> lists() const { return lists_; }

 private:
  std::vector<Model> models_;
  std::vector<DrawList> lists_;
};

}  // namespace hairpin
