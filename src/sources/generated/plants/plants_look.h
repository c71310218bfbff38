#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "content/stage_look.h"
#include "sources/generated/plants/look/tree_row.h"
#include "sources/generated/plants/plants.h"

namespace hairpin {

/// The looks of a stage's plants. Borrows its argument.
class PlantsLook {
 public:
  /// Paints and grows every species of the country.
  explicit PlantsLook(const Plants& plants);

  /// Adds what grows in `area`, without its high edges, to `cell`.
  void add_to(CellLook& cell, Rect area, Detail detail) const;
  /// Of the trees that grow in groves, if any do.
  [[nodiscard]] std::optional<TreeRow> tree_row() const;

 private:
  struct SpeciesProps {
    std::vector<std::shared_ptr<const Prop>> variants;
    std::shared_ptr<const Prop> grove;  ///< Only if it grows in groves.
    float tint_spread = 0;
  };

  const Plants& plants_;
  std::vector<SpeciesProps> props_;  ///< As `Flora::species`.
};

}  // namespace hairpin
