#pragma once

#include <cstdint>
#include <vector>

#include "core/math/vector.h"

namespace hairpin::content {

/// Something that happened in one step. Each is presented once, and no game state depends on that.
struct Event {
  enum class Kind : std::uint8_t {
    go,
    split,  ///< `index` is the split's number.
    finish,
    shift,
    landing,
    hit,           ///< The car hits a wall, scenery or another car.
    scrape,        ///< The car slides along something that throws sparks.
    roll,          ///< The body hits the ground.
    plough,        ///< The body slides along the ground.
    knock_over,    ///< `index` is the obstacle, and `velocity` is its launch velocity.
    glass_cracks,  ///< `index` is the CarPart.
    glass_breaks,  ///< `index` is the CarPart.
    recovered,     ///< The car has been put back on the road.
    flame,         ///< A rocket or a fireball burns.
    retired,       ///< `index` is the Retirement.
  };

  Kind kind = Kind::go;
  std::int32_t time_cs = 0;
  std::int32_t car = 0;
  std::int32_t index = 0;
  Fixed strength;  ///< From 0 to 1.
  Vec3 position;
  Vec3 velocity;

  /// Returns true for something that goes on. It is reported every 40 ms, in any handling model.
  [[nodiscard]] constexpr bool is_continuous() const {
    return kind == Kind::scrape || kind == Kind::plough || kind == Kind::flame;
  }

  friend constexpr bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

}  // namespace hairpin::content
