#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "content/catalogue.h"

namespace hairpin {

/// What a user's copy of another game has to offer. Its ids lack the game's prefix. What it makes
/// may outlive it.
class OtherGame {
 public:
  /// Gives what it measured of something, or throws an Error.
  struct Survey {
    std::string item;
    std::function<std::string()> run;
  };

  virtual ~OtherGame() = default;

  [[nodiscard]] virtual std::string_view title() const = 0;
  /// Such as "cmr2:".
  [[nodiscard]] virtual std::string_view prefix() const = 0;
  [[nodiscard]] virtual std::vector<Listing> stages() const = 0;
  [[nodiscard]] virtual std::vector<Listing> cars() const { return {}; }

  // These throw UsageError if the game has no such thing, and Error if this copy's cannot be used.
  [[nodiscard]] virtual Stage load_stage(std::string_view id) const = 0;
  [[nodiscard]] virtual Car load_car(std::string_view id) const = 0;

  // For a check of the copy.
  /// How much it holds. Whatever is not as on the game's own disc is warned of.
  [[nodiscard]] virtual std::string contents() const = 0;
  /// The ids of every stage in every form that it has.
  [[nodiscard]] virtual std::vector<std::string> stages_to_check() const = 0;
  /// Of the files that are neither a stage nor a car to drive. They borrow this.
  [[nodiscard]] virtual std::vector<Survey> surveys() const { return {}; }
};

}  // namespace hairpin
