#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>

#include "core/image.h"
#include "formats/cmr2/archive.h"

namespace hairpin {

using Counts = std::map<std::string, std::size_t>;

/// What one file of a game is, and how much it holds.
struct Contents {
  std::string name;
  std::string format;  ///< Empty if it is none that we know.
  Counts counts;
  std::string fault;  ///< Why it cannot be read.
};

/// Goes by the bytes where they have a signature, and otherwise by the name's ending.
[[nodiscard]] Contents contents_of(const std::string& name, const ByteReader& file);

/// The same for a file that is still packed, as on a disc. An archive is only named: there are too
/// many to open.
[[nodiscard]] Contents contents_of_packed(const std::string& name, const ByteReader& file);

/// The pictures of a file whose contents count images, each with a name for a file of its own.
[[nodiscard]] std::vector<std::pair<std::string, Image>> pictures_in(const std::string& name,
                                                                     const ByteReader& file);

/// A file's bytes without the compression of either game.
[[nodiscard]] std::string payload_of(std::string bytes, const std::string& file_name);

/// Any one file of a game, without its wrapper: an archive, a disc image, or a file by itself.
class Bundle {
 public:
  using Visitor = std::function<void(const std::string& name, const ByteReader& file)>;

  /// Throws an Error if it cannot be read.
  explicit Bundle(const std::filesystem::path& path);

  /// Empty for a file by itself, which is then its own only member.
  [[nodiscard]] std::string_view format() const;
  /// A name is as the file has it, so it may be anything. Only a disc's have folders, and
  /// `unreadable` is told of those that are cut off.
  void for_each_member(const Visitor& visit, const Tell& unreadable) const;
  [[nodiscard]] bool has_folders() const { return disc_.has_value(); }

 private:
  void walk_disc(const Visitor& visit, const Tell& unreadable) const;

  std::filesystem::path path_;
  std::optional<GameFolder> disc_;
  std::optional<cmr2::Archive> archive_;
  std::string payload_;
};

}  // namespace hairpin
