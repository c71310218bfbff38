#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/io/toml_value.h"
#include "gfx/image.h"
#include "procgen/cars/visuals/finishes.h"

namespace hairpin::procgen {

/// How one car is painted.
struct Livery {
  /// `entry` has the format of assets/cars/garage.toml.
  explicit Livery(const TomlValue& entry);

  std::string pattern;
  TeamColours colours;
  int number;  ///< A road car has 0, and no lettering.
  std::string sponsor;
  /// A user's own artwork, in the layout of livery_layout.h and at any scale. It covers the pattern
  /// and the lettering wherever it is opaque.
  std::shared_ptr<const gfx::Image> picture;
};

/// Returns the names of the patterns in assets/cars/liveries.toml.
[[nodiscard]] std::vector<std::string> livery_patterns();

}  // namespace hairpin::procgen
