#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace hairpin {

/// What writing to a path would reach.
struct WriteTarget {
  /// Throws an Error that names `given`, if it cannot be written.
  explicit WriteTarget(std::filesystem::path given);

  std::filesystem::path name;      ///< As it was given, for messages.
  std::filesystem::path resolved;  ///< Absolute, and past any symbolic links.
  /// A pipe, a character device or a descriptor such as /dev/stdout, which cannot be replaced.
  bool is_stream = false;
  int descriptor = -1;  ///< If the path names one of this program's.
};

/// Writes by temporary file, flush and rename, so that a file is either as it was or whole. It
/// keeps its permissions, and symbolic links to it. A stream is written directly. Every member
/// throws an Error that names the file and the cause.
class AtomicFile {
 public:
  explicit AtomicFile(WriteTarget target);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  /// Discards what was not committed.
  ~AtomicFile();

  void append(std::string_view bytes);
  /// Call once, after the last `append`.
  void commit();

 private:
  [[nodiscard]] int open_temporary();
  void replace_target();

  WriteTarget target_;
  std::filesystem::path temporary_;  ///< Empty while the file has no name.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

}  // namespace hairpin
