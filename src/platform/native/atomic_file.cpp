#include "platform/native/atomic_file.h"

#include <random>

#include "platform/native/write_failure.h"

// Each system's folder has the members that open and replace files.

namespace hairpin::platform {

AtomicFile::~AtomicFile() {
  file_.reset();  // Windows cannot remove an open file.
  if (std::error_code stays; !temporary_.empty()) std::filesystem::remove(temporary_, stays);
}

std::filesystem::path AtomicFile::temporary_name() const {
  std::random_device random;
  return target_.resolved.parent_path() /
         fmt::format(".hairpin-{:08x}{:08x}.tmp", random(), random());
}

void AtomicFile::append(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
    throw_unwritable(target_.name);
}

void AtomicFile::commit() {
  if (std::fflush(file_.get()) != 0) throw_unwritable(target_.name);
  if (std::ferror(file_.get()) != 0) throw_unwritable(target_.name, EIO);
  if (!target_.is_stream) replace_target();
}

}  // namespace hairpin::platform
