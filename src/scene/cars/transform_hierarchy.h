#pragma once

#include <cassert>
#include <cstddef>
#include <glm/mat4x4.hpp>
#include <vector>

namespace hairpin::scene {

/// A small scene graph, such as a car's body, wheels and loose panels. A parent always comes before
/// its children, so one pass updates them all.
class TransformHierarchy {
 public:
  using Id = std::size_t;

  /// The root always exists. Its pose places the whole hierarchy in the world.
  static constexpr Id root = 0;

  /// `rest` is the new object's rest transform in its parent's space.
  Id add(Id parent, const glm::mat4& rest = glm::mat4(1)) {
    assert(parent < objects_.size());
    objects_.push_back({.parent = parent, .rest = rest});
    return objects_.size() - 1;
  }

  /// Sets an object's transform relative to its rest. A rotation turns it about its own origin.
  void pose(Id id, const glm::mat4& pose) { objects_[id].pose = pose; }
  /// Hiding an object also hides its descendants.
  void show(Id id, bool shown) { objects_[id].shown = shown; }

  /// Computes `world` and `visible` from the poses.
  void update() {
    objects_[root].world = objects_[root].pose;
    objects_[root].visible = objects_[root].shown;
    for (Id id = root + 1; id < objects_.size(); ++id) {
      Object& object = objects_[id];
      const Object& parent = objects_[object.parent];
      object.world = parent.world * object.rest * object.pose;
      object.visible = parent.visible && object.shown;
    }
  }

  /// Returns the transform from the object's space to world space.
  [[nodiscard]] const glm::mat4& world(Id id) const { return objects_[id].world; }
  [[nodiscard]] bool visible(Id id) const { return objects_[id].visible; }

 private:
  struct Object {
    Id parent = root;
    glm::mat4 rest{1}, pose{1}, world{1};
    bool shown = true, visible = true;
  };

  std::vector<Object> objects_ = std::vector<Object>(1);
};

}  // namespace hairpin::scene
