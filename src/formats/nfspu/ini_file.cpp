#include "formats/nfspu/ini_file.h"

#include <algorithm>

#include "core/io/files.h"
#include "core/text.h"
#include "formats/number_text.h"

namespace hairpin::formats::nfspu {

std::vector<float> IniSection::numbers(std::string_view key) const {
  constexpr double max_value = 1e6;
  constexpr std::size_t max_numbers = 16;
  const auto found = values.find(key);
  std::vector<float> all;
  std::string_view rest = found == values.end() ? std::string_view() : found->second;
  while (!(rest = trimmed(rest, " \t,(){}\"")).empty() && all.size() < max_numbers) {
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t,"));
    const std::optional<double> number = parse_number(trimmed(word, "f"));
    if (!number || std::abs(*number) > max_value) break;
    all.push_back(static_cast<float>(*number));
    rest.remove_prefix(word.size());
  }
  return all;
}

std::optional<int> IniSection::integer(std::string_view key) const {
  const std::vector<float> all = numbers(key);
  return all.empty() ? std::nullopt : std::optional(static_cast<int>(all.front()));
}

IniFile::IniFile(std::string_view text) {
  IniSection* section = nullptr;
  for (text = without_byte_order_mark(text); !text.empty();) {
    std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    line = trimmed(line.substr(0, std::min(line.find(';'), line.find("//"))));
    if (line.starts_with('[')) {
      section = &sections_[lower_case(trimmed(line.substr(1, line.find(']') - 1)))];
    } else if (const std::size_t sign = line.find('=');
               section != nullptr && sign != std::string_view::npos) {
      section->values.emplace(lower_case(trimmed(line.substr(0, sign))),
                              trimmed(line.substr(sign + 1)));
    }
  }
}

const IniSection& IniFile::operator[](std::string_view name) const {
  static const IniSection missing;
  const auto found = sections_.find(name);
  return found == sections_.end() ? missing : found->second;
}

std::vector<const IniSection*> IniFile::numbered(std::string_view stem) const {
  std::map<double, const IniSection*> by_number;
  for (const auto& [name, section] : sections_) {
    if (!name.starts_with(stem)) continue;
    if (const std::optional<double> number = parse_number(name.substr(stem.size())))
      by_number.emplace(*number, &section);
  }
  std::vector<const IniSection*> all;
  all.reserve(by_number.size());
  for (const auto& [number, section] : by_number) all.push_back(section);
  return all;
}

}  // namespace hairpin::formats::nfspu
