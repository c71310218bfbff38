#pragma once

#include <memory>
#include <vector>

#include "content/stage_look.h"
#include "sources/generated/land/terrain.h"
#include "sources/generated/life/roadside_props.h"

namespace hairpin {

/// Builds the models of a stage's roadside props and barriers. It borrows its arguments.
class RoadsideLook {
 public:
  RoadsideLook(const Terrain& terrain, const RoadsideProps& roadside);

  /// Adds the objects in `area` to `cell`. The area excludes its high edges.
  void add_to(CellLook& cell, Rect area, Detail detail) const;
  /// Adds the movable props and the start lamps.
  void add_to(Surroundings& surroundings) const;

 private:
  void add_barriers(CellLook& cell, Rect area) const;

  const RoadsideProps& roadside_;
  std::vector<std::shared_ptr<const Prop>> props_;  ///< There is one for each fixture.
  Rgba stone_colour_;
  Material masonry_, adverts_;
};

}  // namespace hairpin
