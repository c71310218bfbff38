#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>

#include "formats/cmr2/archive.h"
#include "gfx/image.h"

namespace hairpin::formats {

using Counts = std::map<std::string, std::size_t>;

/// The format of one file of a game, and counts of what it holds.
struct FileInfo {
  std::string name;
  std::string format;  ///< It is empty if the format is unknown.
  Counts counts;
  std::string fault;  ///< The reason why the file cannot be read, if any.
};

/// Identifies a file by its signature if it has one, and otherwise by the end of its name.
[[nodiscard]] FileInfo identify_file(const std::string& name, const ByteReader& file);

/// Like `identify_file`, for a file that is still compressed, as on a disc. An archive is
/// identified but not opened, because a disc has too many.
[[nodiscard]] FileInfo identify_packed_file(const std::string& name, const ByteReader& file);

/// Decodes the images of a file that has any. Each comes with a name to save it under.
[[nodiscard]] std::vector<std::pair<std::string, gfx::Image>> images_in(const std::string& name,
                                                                        const ByteReader& file);

/// Removes either game's compression from a file.
[[nodiscard]] std::string payload_of(std::string bytes, const std::string& file_name);

/// Any one file of a game, seen as a list of members. It may be an archive, a disc image or a
/// single file.
class FileContainer {
 public:
  using Visitor = std::function<void(const std::string& name, const ByteReader& file)>;

  /// Throws an Error if it cannot be read.
  explicit FileContainer(const std::filesystem::path& path);

  /// This is empty for a single file, which is its own only member.
  [[nodiscard]] std::string_view format() const;
  /// Names come straight from the file, so they are untrusted. Only a disc's names have folders. A
  /// disc's truncated files are reported to `unreadable`.
  void for_each_member(const Visitor& visit, const LogSink& unreadable) const;
  [[nodiscard]] bool has_folders() const { return disc_.has_value(); }

 private:
  void walk_disc(const Visitor& visit, const LogSink& unreadable) const;

  std::filesystem::path path_;
  std::optional<GameFolder> disc_;
  std::optional<cmr2::Archive> archive_;
  std::string payload_;
};

}  // namespace hairpin::formats
