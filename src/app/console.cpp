#include "app/console.h"

#include <algorithm>
#include <cstdio>
#include <fstream>

#include "core/synchronised.h"

namespace hairpin::app {
namespace {

struct LogFile {
  std::filesystem::path path;
  std::ofstream stream;

  void open(const std::filesystem::path& new_path) {
    std::error_code unwritable;
    std::filesystem::create_directories(new_path.parent_path(), unwritable);
    stream.open(new_path, std::ios::binary);
    if (stream.is_open()) path = new_path;
  }
  /// Each line is flushed, so that the log survives a crash.
  void write(std::string_view line) {
    if (stream.is_open()) stream << line << '\n' << std::flush;
  }
};

Synchronised<LogFile>& log_file() {
  static Synchronised<LogFile> file;
  return file;
}

}  // namespace

void begin_log(const std::filesystem::path& path) { log_file()->open(path); }
void log_detail(std::string_view message) { log_file()->write(printable(message)); }
std::filesystem::path log_path() { return log_file()->path; }

std::string printable(std::string_view text) {
  // This replaces bytes that are not UTF-8, which a Windows console cannot show.
  std::string line = Json::parse(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace));
  std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
  return line;
}

void log_to_user(std::string_view message) {
  log_detail(message);
  // Unlike fmt::print, this does not throw if nothing reads standard error.
  std::fputs(fmt::format("hairpin: {}\n", printable(message)).c_str(), stderr);
}

void print_json(const Json& value) {
  fmt::print("{}\n", value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace hairpin::app
