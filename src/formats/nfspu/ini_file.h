#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hairpin::formats::nfspu {

/// One section of an INI file. Its keys are in lower case.
struct IniSection {
  std::map<std::string, std::string, std::less<>> values;

  /// Returns the numbers of a value, which commas or spaces separate. A missing key has none.
  [[nodiscard]] std::vector<float> numbers(std::string_view key) const;
  [[nodiscard]] std::optional<int> integer(std::string_view key) const;
  [[nodiscard]] bool flag(std::string_view key) const { return integer(key).value_or(0) != 0; }
};

/// A .tpg, .clr or .ini file. A line that is neither a section nor a key is skipped.
class IniFile {
 public:
  explicit IniFile(std::string_view text = {});

  /// `name` must be in lower case. A missing section is empty.
  [[nodiscard]] const IniSection& operator[](std::string_view name) const;
  /// Returns the sections that are named `stem` and a number, in the order of those numbers.
  [[nodiscard]] std::vector<const IniSection*> numbered(std::string_view stem) const;
  [[nodiscard]] std::size_t size() const { return sections_.size(); }

 private:
  std::map<std::string, IniSection, std::less<>> sections_;
};

}  // namespace hairpin::formats::nfspu
