#include "procgen/roadside/roadside_props.h"

#include <utility>

#include "core/math/random.h"
#include "procgen/roadside/prop_placer.h"
#include "procgen/roadside/rules/rules.h"

namespace hairpin::procgen {

RoadsideProps generate_roadside_props(const Terrain& terrain) {
  PropPlacer placer(terrain);
  Random random{mix_seed(terrain.plan().seed, 7)};

  // The co-driver calls these, so they are always built, and get their places first.
  place_hazards(placer, random);
  place_tunnels(placer);
  place_parapets(placer);
  place_chicanes(placer);
  place_junctions(placer, random);

  place_timing_lines(placer, random);
  place_arenas(placer, random);
  if (terrain.plan().geography) {
    place_mapped_buildings(placer, random);
    place_mapped_barriers(placer);
  }
  place_streets(placer, random);
  place_farmyards(placer, random);
  place_edge_protection(placer);
  place_corner_signs(placer);
  place_crowds(placer, random);
  place_farms(placer, random);
  place_road_furniture(placer, random);
  place_cameras(placer, random);
  return std::move(placer).finish();
}

}  // namespace hairpin::procgen
