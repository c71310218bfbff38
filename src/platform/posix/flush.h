#pragma once

#include <fcntl.h>
#include <unistd.h>

namespace hairpin::platform {

/// Returns false, with the cause in errno, if the file's bytes could not be put on the disk.
[[nodiscard]] inline bool flush_to_disk(int descriptor) {
#ifdef F_FULLFSYNC
  // On macOS, fsync leaves the bytes in the drive's cache. Network drives have only fsync.
  if (fcntl(descriptor, F_FULLFSYNC) == 0) return true;
#endif
  return fsync(descriptor) == 0;
}

}  // namespace hairpin::platform
