#include "formats/nfspu/object_types.h"

#include <algorithm>

namespace hairpin::formats::nfspu {
namespace {

/// Returns the text in upper case, without comments or insignificant characters.
std::string meaningful_letters(std::string_view text) {
  std::string letters;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (text.substr(at, 2) == "//") at = std::min(text.find_first_of("\r\n", at), text.size());
    if (letter >= 'a' && letter <= 'z') letters += static_cast<char>(letter - 'a' + 'A');
    if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
        std::string_view(";{}=:").find(letter) != std::string_view::npos)
      letters += letter;
  }
  return letters;
}

void set_property(ObjectType& type, std::string_view statement) {
  using enum ObjectType::Collision;
  const std::string_view key = statement.substr(0, statement.find('='));
  const std::string_view value = statement.substr(std::min(key.size() + 1, statement.size()));
  const bool is_set = value.find_first_not_of('0') != std::string_view::npos;
  if (key == "TAG") type.tag = value.substr(0, 4);
  if (key == "DRIVETHRU") type.driven_through = is_set;
  if (key == "TRIGGERABLE") type.only_in_missions = is_set;
  if (key != "COLLIDETYPE") return;
  if (value == "KCYLINDER") type.collision = post;
  if (value == "KBOX") type.collision = box;
  if (value == "KSMACKABLE") type.collision = flies_off;
}

}  // namespace

std::vector<ObjectType> read_object_types(std::string_view text) {
  constexpr std::size_t max_types = 4096;
  const std::string letters = meaningful_letters(text);
  std::vector<ObjectType> types;
  int depth = 0;
  bool in_type = false;
  for (std::size_t start = 0; start < letters.size() && types.size() < max_types;) {
    const std::size_t end = std::min(letters.find_first_of(";{}", start), letters.size());
    const std::string_view statement = std::string_view(letters).substr(start, end - start);
    if (letters[end] == '{') {
      if (depth++ == 0) in_type = statement.ends_with("SECTION:ANIM");
      if (depth == 1 && in_type) types.emplace_back();
    } else {
      if (depth == 1 && in_type) set_property(types.back(), statement);
      if (letters[end] == '}') depth = std::max(depth - 1, 0);
    }
    start = end + 1;
  }
  return types;
}

}  // namespace hairpin::formats::nfspu
