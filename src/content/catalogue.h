#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/car.h"
#include "content/stage.h"

namespace hairpin {

struct Listing {
  std::string id;
  std::string name;
};

/// Where stages and cars come from.
class Catalogue {
 public:
  virtual ~Catalogue() = default;

  [[nodiscard]] virtual std::vector<Listing> stages() const = 0;
  /// The first is the default.
  [[nodiscard]] virtual std::vector<Listing> cars() const = 0;

  // These throw UsageError for an unknown id, and Error for a file that cannot be used.
  [[nodiscard]] virtual Stage load_stage(std::string_view id) const = 0;
  [[nodiscard]] virtual Car load_car(std::string_view id) const = 0;
};

}  // namespace hairpin
