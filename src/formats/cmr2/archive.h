#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/byte_reader.h"
#include "core/files.h"
#include "formats/game_folder.h"

namespace hairpin::cmr2 {

/// A file's payload: without its gzip layer and its CMPR tag, each if it has one.
[[nodiscard]] std::string unwrap(std::string bytes, const std::string& file_name);

/// A .bfl archive.
class Archive {
 public:
  /// `bytes` are the file's own, still wrapped.
  Archive(std::string bytes, std::string file_name);
  explicit Archive(GameFile file) : Archive(std::move(file.bytes), std::move(file.path)) {}

  /// `name` is in lower case. The reader borrows from the archive.
  [[nodiscard]] std::optional<ByteReader> find(std::string_view name) const;
  /// The same, but an empty member is as good as none.
  [[nodiscard]] std::optional<ByteReader> find_filled(std::string_view name) const;
  [[nodiscard]] ByteReader require(std::string_view name) const;
  /// What comes before `ending` in the name of the first member that ends so.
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

}  // namespace hairpin::cmr2
