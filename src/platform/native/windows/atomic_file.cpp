#include "platform/native/atomic_file.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <string>
#include <utility>

#include "core/io/files.h"
#include "platform/file_operations.h"
#include "platform/native/write_failure.h"

namespace hairpin::platform {
namespace {

constexpr std::string_view device_prefix = R"(\\.\)";

/// The names that a script for another system would use work here too.
int standard_descriptor_named(const std::string& name) {
  if (name == "/dev/stdout") return _fileno(stdout);
  return name == "/dev/stderr" ? _fileno(stderr) : -1;
}

}  // namespace

WriteTarget::WriteTarget(std::filesystem::path given) : name(std::move(given)) {
  if (name.empty()) throw UsageError("the output file's name is empty");
  descriptor = standard_descriptor_named(name.generic_string());
  resolved = absolute_path(name.generic_string() == "/dev/null" ? "NUL" : name);
  const std::string full_name = lower_case(resolved.string());
  is_stream = descriptor >= 0 || full_name.starts_with(device_prefix);
  if (is_stream) {
    const std::string device = full_name.substr(device_prefix.size());
    if (descriptor < 0 && device != "nul" && device != "con" && !device.starts_with("pipe\\"))
      throw Error("{}: this is a device, not a file", name.string());
    return;
  }
  // After a colon, Windows would write to a hidden stream inside another file.
  if (resolved.filename().string().find_first_of(R"(<>:"|?*)") != std::string::npos)
    throw UsageError(R"({}: on Windows, a file's name cannot have any of <>:"|?*)", name.string());

  std::error_code absent;
  if (std::filesystem::is_directory(resolved, absent)) throw_unwritable(name, EISDIR);
  if (!std::filesystem::is_directory(resolved.parent_path(), absent))
    throw_unwritable(name, ENOENT);
  resolved = follow_links(resolved);
  if (std::filesystem::exists(resolved, absent) && _waccess(resolved.c_str(), W_OK) != 0)
    throw_unwritable(name);
}

AtomicFile::AtomicFile(WriteTarget target) : target_(std::move(target)) {
  int descriptor = -1;
  if (target_.descriptor >= 0) {
    std::fflush(stdout);
    descriptor = _dup(target_.descriptor);
  } else if (target_.is_stream) {
    descriptor = _wopen(target_.resolved.c_str(), O_WRONLY | O_BINARY | O_NOINHERIT);
  } else {
    descriptor = open_temporary();
  }
  if (descriptor < 0) throw_unwritable(target_.name);
  file_.reset(_fdopen(descriptor, "wb"));
  if (!file_) {
    _close(descriptor);
    throw_unwritable(target_.name, EBADF);
  }
}

int AtomicFile::open_temporary() {
  temporary_ = temporary_name();
  create_file_like(temporary_, target_.resolved);
  return _wopen(temporary_.c_str(), O_CREAT | O_WRONLY | O_BINARY | O_NOINHERIT,
                S_IREAD | S_IWRITE);
}

void AtomicFile::replace_target() {
  if (_commit(_fileno(file_.get())) != 0) throw_unwritable(target_.name);
  file_.reset();
  replace_file(temporary_, target_.resolved);
  temporary_.clear();
}

}  // namespace hairpin::platform
