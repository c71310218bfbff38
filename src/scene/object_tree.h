#pragma once

#include <cassert>
#include <cstddef>
#include <glm/mat4x4.hpp>
#include <vector>

namespace hairpin {

/// Objects that hang from one another, such as a car's body, wheels and loose panels. A parent
/// always comes before its children, so one pass brings the whole tree up to date.
class ObjectTree {
 public:
  using Id = std::size_t;

  /// Every tree has one. Its pose places the whole tree in the world.
  static constexpr Id root = 0;

  /// `rest` is where the new object sits in its parent's space.
  Id add(Id parent, const glm::mat4& rest = glm::mat4(1)) {
    assert(parent < objects_.size());
    objects_.push_back({.parent = parent, .rest = rest});
    return objects_.size() - 1;
  }

  /// Moves an object from its rest, in its own space: a rotation turns it about its own origin.
  void pose(Id id, const glm::mat4& pose) { objects_[id].pose = pose; }
  /// Hiding an object hides all that hangs from it.
  void show(Id id, bool shown) { objects_[id].shown = shown; }

  /// Works out `world` and `visible` from the poses.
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

  /// From the object's space to the world's.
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

}  // namespace hairpin
