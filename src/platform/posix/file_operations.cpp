#include "platform/file_operations.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <tuple>

#include "core/error.h"
#include "platform/posix/flush.h"

namespace hairpin::platform {
namespace {

struct Descriptor {
  Descriptor(const std::filesystem::path& path, int flags)
      : number(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  Descriptor(const Descriptor&) = delete;
  ~Descriptor() {
    if (number >= 0) close(number);
  }

  int number;
};

[[noreturn]] void fail_to_write(const std::filesystem::path& path, int cause = errno) {
  throw Error("{}: cannot be written: {}", path.string(), std::strerror(cause));
}

}  // namespace

void write_and_flush(const std::filesystem::path& path, std::string_view bytes) {
  const Descriptor file(path, O_WRONLY | O_CREAT | O_TRUNC);
  if (file.number < 0) fail_to_write(path);
  while (!bytes.empty()) {
    const ssize_t written = write(file.number, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail_to_write(path);
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
  if (!flush_to_disk(file.number)) fail_to_write(path);
}

void replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) fail_to_write(to);
  // The folder is flushed, so that a record cannot reach the disk before the replay that it names.
  fsync(Descriptor(to.parent_path(), O_RDONLY).number);
}

void create_file_like(const std::filesystem::path& path, const std::filesystem::path& model) {
  struct stat old{};
  if (stat(model.c_str(), &old) != 0) return;
  if (access(model.c_str(), W_OK) != 0) fail_to_write(model);
  const Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL);
  if (file.number < 0) fail_to_write(path);
  // Failures are ignored, because some file systems have no owners or permissions.
  std::ignore = fchown(file.number, old.st_uid, old.st_gid);
  fchmod(file.number, old.st_mode & ~S_IFMT);
}

std::filesystem::path follow_links(const std::filesystem::path& path) {
  constexpr int max_links = 40;
  std::error_code problem;
  std::filesystem::path target = path;
  // Links are followed one at a time, because the last may point to a file that does not exist yet.
  for (int links = 0; links < max_links; ++links) {
    if (!std::filesystem::is_symlink(target, problem))
      return links == 0 ? path : std::filesystem::absolute(target, problem);
    target = target.parent_path() / std::filesystem::read_symlink(target, problem);
  }
  fail_to_write(path, ELOOP);
}

std::shared_ptr<void> lock_folder(const std::filesystem::path& folder) {
  const auto held = std::make_shared<Descriptor>(folder, O_RDONLY);
  flock(held->number, LOCK_EX);
  return held;
}

}  // namespace hairpin::platform
