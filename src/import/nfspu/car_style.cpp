#include "import/nfspu/car_style.h"

#include <algorithm>

namespace hairpin::importer::nfspu {
namespace {

/// Returns each option with its value. The keys are listed, because they may count from 0 or 1.
std::vector<std::pair<int, int>> option_pairs(const formats::nfspu::IniSection& section) {
  constexpr std::string_view value_stem = "type";
  constexpr int first_texture_option = 60;
  std::vector<std::pair<int, int>> pairs;
  for (const auto& entry : section.values) {
    if (!entry.first.starts_with(value_stem)) continue;
    const std::string number = entry.first.substr(value_stem.size());
    const int value = section.integer(entry.first).value_or(0);
    if (const auto option = section.integer("geometry" + number))
      pairs.emplace_back(*option, value);
    if (const auto option = section.integer("texture" + number))
      pairs.emplace_back(first_texture_option + *option, value);
  }
  return pairs;
}

}  // namespace

CarStyle::CarStyle(const formats::nfspu::IniSection& section) {
  for (const auto& [option, value] : option_pairs(section)) values_[option] = value;
}

bool CarStyle::matches(const formats::nfspu::IniSection& section) const {
  const std::vector<std::pair<int, int>> pairs = option_pairs(section);
  return pairs.empty() || std::ranges::any_of(pairs, [&](std::pair<int, int> pair) {
           return (*this)[pair.first] == pair.second;
         });
}

}  // namespace hairpin::importer::nfspu
