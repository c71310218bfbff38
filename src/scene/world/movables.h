#pragma once

#include <cstddef>
#include <map>
#include <span>

#include "content/event.h"
#include "content/stage_look.h"
#include "scene/world/flying_body.h"
#include "scene/world/prop_batches.h"

namespace hairpin {

/// The signs, posts and bales that cars can send flying. Borrows its arguments.
class Movables {
 public:
  Movables(const Ground& ground, std::span<const MovableProp> props)
      : ground_(ground), props_(props) {}

  void advance(const Events& events);
  void reset() { flying_.clear(); }
  void draw(float share, DrawList& list);

 private:
  const Ground& ground_;
  std::span<const MovableProp> props_;
  std::map<std::size_t, FlyingBody> flying_;  ///< By their place in `props_`.
  PropBatches seen_, casting_;
};

}  // namespace hairpin
