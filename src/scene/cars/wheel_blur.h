#pragma once

#include <functional>
#include <map>
#include <memory>
#include <utility>

#include "gfx/model.h"

namespace hairpin::scene {

/// Makes and keeps motion-blurred copies of wheels whose parts are a tyre and a rim.
class WheelBlur {
 public:
  /// Returns the wheel as it looks when its tread moves at that speed. A slow one is unchanged.
  [[nodiscard]] const gfx::Model& at_speed(std::reference_wrapper<const gfx::Model> sharp,
                                           float speed_m_per_s);

 private:
  /// The key is the rim's mesh and the level of blur.
  std::map<std::pair<std::shared_ptr<const gfx::Mesh>, int>, gfx::Model> blurred_;
};

}  // namespace hairpin::scene
