#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "draw/draw_list.h"

namespace hairpin {

/// One list for each kind of material, with nothing to be seen in it. Drivers build a shader only
/// when it is first drawn with.
class Rehearsal {
 public:
  enum class Materials : std::uint8_t {
    common,  ///< Nearly every picture has them.
    later,   ///< They come into sight along the road.
  };

  explicit Rehearsal(Materials materials);
  Rehearsal(const Rehearsal&) = delete;

  [[nodiscard]] std::span<const DrawList> lists() const { return lists_; }

 private:
  std::vector<Model> models_;
  std::vector<DrawList> lists_;
};

}  // namespace hairpin
