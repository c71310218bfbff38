#include "app/console.h"

#include <algorithm>

namespace hairpin::app {

std::string printable(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
  return line;
}

void log_to_user(std::string_view message) {
  fmt::print(stderr, "hairpin: {}\n", printable(message));
}

void print_json(const Json& value) {
  fmt::print("{}\n", value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace hairpin::app
