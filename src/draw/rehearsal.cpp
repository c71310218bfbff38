#include "draw/rehearsal.h"

#include <array>
#include <memory>

namespace hairpin {
namespace {

struct Use {
  Pass pass;
  Shading shading;
  Blend blend = Blend::opaque;
  bool repeats = false;
};

constexpr std::array uses{Use{Pass::overlay, Shading::unlit, Blend::alpha},
                          Use{Pass::solid, Shading::glossy, Blend::cut_out},
                          Use{Pass::solid, Shading::glossy},
                          Use{Pass::solid, Shading::matte},
                          Use{Pass::solid, Shading::foliage, Blend::cut_out},
                          Use{Pass::land, Shading::ground, Blend::opaque, true},
                          Use{Pass::far_land, Shading::ground, Blend::opaque, true},
                          Use{Pass::sky, Shading::sky, Blend::opaque, true},
                          Use{Pass::shadow, Shading::matte},
                          Use{Pass::decals, Shading::unlit, Blend::alpha},
                          Use{Pass::blended, Shading::glossy, Blend::alpha},
                          Use{Pass::blended, Shading::unlit, Blend::add}};

}  // namespace

Rehearsal::Rehearsal() {
  const auto point = std::make_shared<const Mesh>(Mesh{{Vertex()}, {0, 0, 0}});
  parts_.reserve(uses.size());  // The lists point into it.
  for (const Use& use : uses) {
    // A texture keeps the settings of the first material that it is drawn with.
    const auto texture = std::make_shared<const Image>(Image::filled(2, 2, {}));
    parts_.push_back({point, {texture, use.shading, use.blend, use.repeats}});
    DrawList& list = lists_.emplace_back();
    list.viewport = {0, 0, 1, 1};
    list.sun_view.fresh = use.pass == Pass::shadow;
    list.add(use.pass, parts_.back(), glm::mat4(1));
  }
}

}  // namespace hairpin
