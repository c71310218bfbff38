#pragma once

#include "core/io/toml_value.h"
#include "procgen/roadside/roadside_props.h"

namespace hairpin::procgen {

/// The keys of the [roadside] table in a country's land.toml that decide where things stand.
struct RoadsideStyle {
  explicit RoadsideStyle(const TomlValue& table)
      : guard(table["guard"].choice<Barrier::Kind>()),
        field_edge(table["field_edge"].choice<Barrier::Kind>()),
        lane_edge(table["lane_edge"].choice<Barrier::Kind>()),
        garden_edge(table["garden_edge"].choice<Barrier::Kind>()),
        front_garden_m(table["front_garden_m"].fixed()),
        log_pile_chance(table["log_piles"].fixed()),
        marker_spacing_m(table["marker_spacing_m"].fixed()),
        storeys(table["storeys"].integer()),
        pavements(table["pavements"].boolean()) {}

  Barrier::Kind guard;  ///< It lines bridges and steep slopes.
  Barrier::Kind field_edge, lane_edge, garden_edge;
  Fixed front_garden_m;  ///< At 0, houses stand in terraces on the street.
  Fixed log_pile_chance;
  Fixed marker_spacing_m;  ///< At 0, only main roads have marker posts.
  int storeys;             ///< The tallest house has this many.
  bool pavements;
};

}  // namespace hairpin::procgen
