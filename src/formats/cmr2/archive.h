#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/io/byte_reader.h"
#include "core/io/files.h"
#include "formats/disc/game_folder.h"

namespace hairpin::formats::cmr2 {

/// Returns a file's payload, after removing its gzip layer and its CMPR tag if it has them.
[[nodiscard]] std::string unwrap(std::string bytes, const std::string& file_name);

/// A .bfl archive.
class Archive {
 public:
  /// `bytes` are the raw file, before `unwrap`.
  Archive(std::string bytes, std::string file_name);
  explicit Archive(GameFile file) : Archive(std::move(file.bytes), std::move(file.path)) {}

  /// `name` must be in lower case. The reader refers to the archive's memory.
  [[nodiscard]] std::optional<ByteReader> find(std::string_view name) const;
  /// Like `find`, but treats an empty member as missing.
  [[nodiscard]] std::optional<ByteReader> find_filled(std::string_view name) const;
  [[nodiscard]] ByteReader require(std::string_view name) const;
  /// Finds the first member whose name ends in `ending`, and returns the name without it.
  [[nodiscard]] std::string stem_of(std::string_view ending) const;
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] std::size_t size() const { return members_.size(); }

 private:
  struct Member {
    std::uint32_t offset, size;
  };

  std::string file_name_;
  std::string payload_;
  std::map<std::string, Member, std::less<>> members_;
};

}  // namespace hairpin::formats::cmr2
