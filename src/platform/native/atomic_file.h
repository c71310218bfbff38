#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace hairpin::platform {

/// The destination that a write to a path would reach.
struct WriteTarget {
  /// Throws an Error that names `given`, if it cannot be written.
  explicit WriteTarget(std::filesystem::path given);

  std::filesystem::path name;      ///< The path as it was given, for messages.
  std::filesystem::path resolved;  ///< The absolute path, with symbolic links resolved.
  /// A pipe, a character device or a descriptor such as /dev/stdout, which cannot be replaced.
  bool is_stream = false;
  int descriptor = -1;  ///< It is set if the path names one of this program's descriptors.
};

/// Writes a temporary file, flushes it and renames it, so the target is always either the old file
/// or the whole new one. Its permissions and symbolic links to it are preserved. A stream is
/// written directly. On failure, every member throws an Error that names the file and the cause.
class AtomicFile {
 public:
  explicit AtomicFile(WriteTarget target);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  /// Discards what was not committed.
  ~AtomicFile();

  void append(std::string_view bytes);
  /// Call this once, after the last `append`.
  void commit();

 private:
  [[nodiscard]] std::filesystem::path temporary_name() const;
  [[nodiscard]] int open_temporary();
  void replace_target();

  WriteTarget target_;
  std::filesystem::path temporary_;  ///< It is empty while the temporary file has no name.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

}  // namespace hairpin::platform
