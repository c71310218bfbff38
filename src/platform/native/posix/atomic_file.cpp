#include "platform/native/atomic_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <string>
#include <tuple>
#include <utility>

#include "core/error.h"
#include "platform/native/write_failure.h"
#include "platform/posix/flush.h"

namespace hairpin::platform {
namespace {

constexpr const char* descriptor_folder = "/dev/fd";

/// Returns the number in a path such as /dev/fd/1, or else -1.
int descriptor_named_by(const std::filesystem::path& path) {
  int number = -1;
  if (std::error_code absent;
      std::filesystem::equivalent(path.parent_path(), descriptor_folder, absent)) {
    const std::string digits = path.filename().string();
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
  }
  return number;
}

}  // namespace

WriteTarget::WriteTarget(std::filesystem::path given) : name(std::move(given)) {
  if (name.empty()) throw UsageError("the output file's name is empty");
  struct stat status{};
  const bool exists = stat(name.c_str(), &status) == 0;
  // This also rejects a cycle of links, so the loop below terminates.
  if (!exists && errno != ENOENT) throw_unwritable(name);
  if (S_ISDIR(status.st_mode)) throw_unwritable(name, EISDIR);
  if (S_ISBLK(status.st_mode)) throw Error("{}: this is a disk, not a file", name.string());

  // Links are followed one at a time, because the last may lead to a file that is not there yet.
  resolved = std::filesystem::absolute(name);
  for (;;) {
    descriptor = exists ? descriptor_named_by(resolved) : -1;
    if (descriptor >= 0 || !std::filesystem::is_symlink(resolved)) break;
    resolved = resolved.parent_path() / std::filesystem::read_symlink(resolved);
  }
  is_stream = descriptor >= 0 || (exists && !S_ISREG(status.st_mode));
  if (is_stream) return;

  // A rename would replace even a read-only file.
  if ((exists && access(resolved.c_str(), W_OK) != 0) ||
      access(resolved.parent_path().c_str(), W_OK) != 0)
    throw_unwritable(name);
  resolved = std::filesystem::canonical(resolved.parent_path()) / resolved.filename();
}

AtomicFile::AtomicFile(WriteTarget target) : target_(std::move(target)) {
  int descriptor = -1;
  if (target_.descriptor >= 0) {
    // Reopening it would overwrite what the shell or this program has already written.
    std::fflush(stdout);
    descriptor = dup(target_.descriptor);
  } else if (target_.is_stream) {
    descriptor = open(target_.name.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    descriptor = open_temporary();
  }
  if (descriptor < 0) throw_unwritable(target_.name);
  file_.reset(fdopen(descriptor, "wb"));
  if (!file_) {
    close(descriptor);
    throw_unwritable(target_.name, EBADF);
  }
}

int AtomicFile::open_temporary() {
  constexpr mode_t usual_mode = 0666;
#ifdef O_TMPFILE
  // An unnamed file leaves nothing behind if the program is killed. FAT and NFS do not support
  // them.
  if (access(descriptor_folder, X_OK) == 0) {
    const int unnamed =
        open(target_.resolved.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, usual_mode);
    if (unnamed >= 0) return unnamed;
  }
#endif
  temporary_ = temporary_name();
  return open(temporary_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, usual_mode);
}

void AtomicFile::replace_target() {
  const int descriptor = fileno(file_.get());
  if (temporary_.empty()) {
    temporary_ = temporary_name();
    if (linkat(AT_FDCWD, fmt::format("{}/{}", descriptor_folder, descriptor).c_str(), AT_FDCWD,
               temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0)
      throw_unwritable(target_.name);
  }
  if (struct stat old{}; stat(target_.resolved.c_str(), &old) == 0) {
    // Only root may change a file's owner, and some file systems have no owners or permissions.
    if (fchown(descriptor, old.st_uid, old.st_gid) != 0)
      std::ignore = fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
    fchmod(descriptor, old.st_mode & ACCESSPERMS);
  }
  if (!flush_to_disk(descriptor) || std::rename(temporary_.c_str(), target_.resolved.c_str()) != 0)
    throw_unwritable(target_.name);
  temporary_.clear();
}

}  // namespace hairpin::platform
