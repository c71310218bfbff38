#include "core/io/input_log.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace hairpin {
namespace {

struct InputLog {
  std::mutex mutex;
  // Inode numbers would not do, because they are reused once a file is replaced.
  std::set<std::filesystem::path> paths;
};

InputLog& input_log() {
  static InputLog log;
  return log;
}

}  // namespace

void log_input(const std::filesystem::path& path) {
  const std::scoped_lock lock(input_log().mutex);
  input_log().paths.insert(path);
}

bool is_logged_input(const std::filesystem::path& path) {
  const std::scoped_lock lock(input_log().mutex);
  return std::ranges::any_of(input_log().paths, [&](const std::filesystem::path& input) {
    std::error_code absent;
    return std::filesystem::equivalent(input, path, absent);
  });
}

}  // namespace hairpin
