#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <utility>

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
  /// As they are for `car`: what another car has knocked over still stands in its way.
  void draw(int car, float share, DrawList& list);

 private:
  const Ground& ground_;
  std::span<const MovableProp> props_;
  /// By the car that hit them, and their place in `props_`.
  std::map<std::pair<int, std::size_t>, FlyingBody> flying_;
  PropBatches seen_, casting_;
};

}  // namespace hairpin
