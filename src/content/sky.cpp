#include "content/sky.h"

namespace hairpin {

SkyTable sky_of(Country /*country*/) {
  SkyTable table;
  for (auto& set : table) {
    set.fill({{0.25F, 0.45F, 0.85F},
              {0.7F, 0.8F, 0.92F},
              {0.7F, 0.8F, 0.92F},
              {1, 1, 0.9F},
              {1, 1, 1},
              {0.45F, 0.52F, 0.65F},
              {1, 1, 0.95F}});
  }
  return table;
}

}  // namespace hairpin
