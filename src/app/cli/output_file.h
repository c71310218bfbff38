#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string_view>

#include "app/cli/output_kind.h"
#include "platform/native/atomic_file.h"

namespace hairpin::app {

/// Throws a UsageError if `path` is a file that this program has read.
void refuse_to_replace_input(const std::filesystem::path& path);

/// A file that a command writes. It never replaces an input or a file of another kind, and replaces
/// the user's own work only with `force`. Every member throws an Error that names the file.
class OutputFile {
 public:
  /// Checks the path and writes nothing. Construct it after reading the inputs and before any long
  /// work.
  OutputFile(const std::filesystem::path& path, OutputKind kind, bool force);

  void append(std::string_view bytes);
  /// Checks again, because more may have been read since, and puts the new file in place.
  void commit();
  /// Appends and commits. It may be called again, to replace the file once more.
  void write(std::string_view bytes);

  [[nodiscard]] const platform::WriteTarget& target() const { return target_; }

 private:
  void check() const;

  platform::WriteTarget target_;
  OutputKind kind_;
  bool force_;
  std::optional<platform::AtomicFile> file_;
};

/// Keeps two outputs of one command from going to one file.
class DistinctOutputs {
 public:
  /// Throws a UsageError if an earlier output has the same file.
  void add(const OutputFile& output);

 private:
  std::set<std::filesystem::path> files_;
};

}  // namespace hairpin::app
