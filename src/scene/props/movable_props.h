#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <utility>

#include "content/event.h"
#include "content/visuals/stage_visuals.h"
#include "scene/effects/debris.h"
#include "scene/props/instance_batcher.h"

namespace hairpin::scene {

/// Draws the signs, posts and bales that cars can knock over. It borrows its arguments.
class MovableProps {
 public:
  MovableProps(const content::Ground& ground, std::span<const content::MovableProp> props)
      : ground_(ground), props_(props) {}

  void advance(const content::Events& events);
  void reset() { debris_.clear(); }
  /// Draws the props as `car` meets them. A prop that only another car has hit is still standing.
  void draw(int car, float fraction, gfx::DrawList& list);

 private:
  const content::Ground& ground_;
  std::span<const content::MovableProp> props_;
  /// The key is the car that hit a prop, and the prop's index in `props_`.
  std::map<std::pair<int, std::size_t>, Debris> debris_;
  InstanceBatcher visible_, casters_;
};

}  // namespace hairpin::scene
