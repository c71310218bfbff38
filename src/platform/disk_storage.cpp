#include "platform/disk_storage.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <tuple>

#include "core/error.h"
#include "core/io/files.h"

namespace hairpin::platform {
namespace {

/// A POSIX file descriptor. The standard library can neither flush a file to disk nor lock one.
struct Descriptor {
  Descriptor(const std::filesystem::path& path, int flags)
      : number(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  Descriptor(const Descriptor&) = delete;
  ~Descriptor() {
    if (number >= 0) close(number);
  }

  int number;
};

void make_folder(const std::filesystem::path& folder) {
  // This is ignored, because the write will fail and report the cause.
  std::error_code problem;
  std::filesystem::create_directories(folder, problem);
}

[[noreturn]] void fail_to_write(const std::filesystem::path& path) {
  throw Error("{}: cannot be written: {}", path.string(), std::strerror(errno));
}

}  // namespace

std::optional<std::string> DiskStorage::read(const std::string& name) const {
  std::error_code problem;
  if (std::filesystem::status(folder_ / name, problem).type() ==
      std::filesystem::file_type::not_found)
    return std::nullopt;
  return read_file(folder_ / name);
}

void DiskStorage::write(const std::string& name, std::string_view bytes) {
  const std::filesystem::path path = folder_ / name;
  // A link may point to an unmounted drive, and no folder must be created in that drive's place.
  if (std::filesystem::path(name).is_relative()) make_folder(path.parent_path());
  const Descriptor file(path, O_WRONLY | O_CREAT | O_TRUNC);
  if (file.number < 0) fail_to_write(path);
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.number, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail_to_write(path);
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
  if (fsync(file.number) != 0) fail_to_write(path);
}

void DiskStorage::rename(const std::string& from, const std::string& to) {
  const std::filesystem::path path = folder_ / to;
  if (std::rename((folder_ / from).c_str(), path.c_str()) != 0) fail_to_write(path);
  // The folder is flushed, so that a record cannot reach the disk before the replay that it names.
  fsync(Descriptor(path.parent_path(), O_RDONLY).number);
}

void DiskStorage::remove(const std::string& name) { unlink((folder_ / name).c_str()); }

std::vector<std::string> DiskStorage::list(const std::string& folder) const {
  std::vector<std::string> names;
  std::error_code problem;
  for (const auto& entry : std::filesystem::directory_iterator(folder_ / folder, problem)) {
    if (entry.is_regular_file(problem))
      names.push_back((folder / entry.path().filename()).generic_string());
  }
  std::ranges::sort(names);
  return names;
}

std::shared_ptr<void> DiskStorage::lock() {
  struct Locks {
    std::unique_lock<std::recursive_mutex> among_threads;
    std::shared_ptr<void> among_processes;
  };
  auto locks = std::make_shared<Locks>(Locks{std::unique_lock(mutex_), nullptr});
  locks->among_processes = lock_.lock();
  if (locks->among_processes) return locks;
  make_folder(folder_);
  const auto folder = std::make_shared<Descriptor>(folder_, O_RDONLY);
  flock(folder->number, LOCK_EX);  // Saves are still atomic on a file system without locks.
  lock_ = locks->among_processes = folder;
  return locks;
}

std::string DiskStorage::target_of(const std::string& name) const {
  constexpr int max_links = 40;
  std::error_code problem;
  std::filesystem::path path = folder_ / name;
  // Links are followed one at a time, because the last may point to a file that does not exist yet.
  for (int links = 0; links < max_links; ++links) {
    if (!std::filesystem::is_symlink(path, problem))
      return links == 0 ? name : std::filesystem::absolute(path, problem).string();
    path = path.parent_path() / std::filesystem::read_symlink(path, problem);
  }
  errno = ELOOP;
  fail_to_write(folder_ / name);
}

void DiskStorage::create_like(const std::string& name, const std::string& model) {
  remove(name);  // An interrupted save may have left this file behind.
  struct stat old{};
  if (stat((folder_ / model).c_str(), &old) != 0) return;
  if (access((folder_ / model).c_str(), W_OK) != 0) fail_to_write(folder_ / model);
  const Descriptor file(folder_ / name, O_WRONLY | O_CREAT | O_EXCL);
  if (file.number < 0) fail_to_write(folder_ / name);
  // Failures are ignored, because some file systems have no owners or permissions.
  std::ignore = fchown(file.number, old.st_uid, old.st_gid);
  fchmod(file.number, old.st_mode & ~S_IFMT);
}

}  // namespace hairpin::platform
