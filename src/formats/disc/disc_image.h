#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "formats/disc/sector_layout.h"

namespace hairpin::formats {

/// A CD's ISO 9660 file system, with Joliet names if it has them. It is read in place from an image
/// of plain or raw sectors.
class DiscImage {
 public:
  struct Entry {
    std::string name;
    bool folder = false;
    std::uint32_t sector = 0, size = 0;
  };
  /// Reads a range of the image. It returns fewer bytes at the image's end.
  using InputSource = std::function<std::string(std::uint64_t offset, std::size_t size)>;

  /// Throws an Error if it is not an image. `name` is for messages.
  DiscImage(InputSource source, std::string name);
  [[nodiscard]] static bool has_image_extension(const std::filesystem::path& path);
  /// Returns whether `path` is a .cue, .mds or .ccd file, which only describes the image beside it.
  [[nodiscard]] static bool is_descriptor(const std::filesystem::path& path);
  /// `path` may be an image or its descriptor.
  [[nodiscard]] static DiscImage open(const std::filesystem::path& path);

  [[nodiscard]] const Entry& root() const { return root_; }
  [[nodiscard]] std::vector<Entry> list(const Entry& folder) const;
  [[nodiscard]] std::string read(const Entry& file) const;

 private:
  InputSource source_;
  std::string name_;
  SectorLayout layout_;
  bool joliet_ = false;
  Entry root_;
};

/// Returns the file that holds a cue sheet's first data track, or an empty name if there is none.
[[nodiscard]] std::string data_file_of_cue(std::string_view cue);

}  // namespace hairpin::formats
