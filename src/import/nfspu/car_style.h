#pragma once

#include <map>

#include "formats/nfspu/ini_file.h"

namespace hairpin::importer::nfspu {

/// A body style: the values of the options that choose among a car's articles and tiles. An option
/// that it does not name is 0.
class CarStyle {
 public:
  CarStyle() = default;
  /// Reads the pairs of a .tpg file's section.
  explicit CarStyle(const formats::nfspu::IniSection& section);

  [[nodiscard]] int operator[](int option) const {
    const auto found = values_.find(option);
    return found == values_.end() ? 0 : found->second;
  }
  /// Returns whether the style matches any of the section's pairs, or the section has none.
  [[nodiscard]] bool matches(const formats::nfspu::IniSection& section) const;

 private:
  std::map<int, int> values_;
};

}  // namespace hairpin::importer::nfspu
