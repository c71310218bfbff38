#include "formats/disc/disc_image.h"

#include <cstring>
#include <fstream>

#include "core/io/byte_reader.h"
#include "core/io/files.h"
#include "core/io/input_log.h"
#include "core/text.h"
#include "formats/number_text.h"

namespace hairpin::formats {
namespace {

constexpr std::uint32_t sector_data_bytes = 2048;
constexpr std::uint32_t first_descriptor = 16, max_descriptors = 32;
constexpr std::uint32_t max_folder_bytes = 4 << 20;

DiscImage::Entry read_entry(const ByteReader& record, bool joliet) {
  const ByteReader letters = record.part(33, record.u8(32));
  std::string name;
  // Bytes are read as Latin-1, because Windows refuses a path that is not valid Unicode.
  for (std::size_t index = 0; !joliet && index < letters.size(); ++index)
    name += utf8_of(letters.u8(index));
  for (std::size_t index = 0; joliet && index + 1 < letters.size(); index += 2)
    name += utf8_of(letters.u8(index) << 8 | letters.u8(index + 1));
  name.resize(std::min(name.rfind(';'), name.size()));
  if (name.ends_with('.')) name.pop_back();
  // A folder's entries for itself and its parent have a name of one byte, 0 or 1.
  if (letters.size() == 1 && letters.u8(0) <= 1) name.clear();
  return {name, (record.u8(25) & 2) != 0, record.u32(2), record.u32(10)};
}

/// Returns the file beside `cue` whose name is `name` in any letter case.
std::optional<std::filesystem::path> find_beside(const std::filesystem::path& cue,
                                                 const std::string& name) {
  std::error_code absent;
  for (const auto& entry :
       std::filesystem::directory_iterator(absolute_path(cue).parent_path(), absent)) {
    // The path keeps the folder as the user gave it, because a check's report strips that prefix.
    if (lower_case(entry.path().filename().string()) == lower_case(name))
      return cue.parent_path() / entry.path().filename();
  }
  return std::nullopt;
}

std::filesystem::path image_of_cue(const std::filesystem::path& cue) {
  const std::string name = data_file_of_cue(read_file(cue));
  if (name.empty()) throw Error("{}: this cue sheet has no data track", cue.string());
  // If the image was renamed, its cue sheet still has the old name.
  for (const std::string& candidate : {name, cue.stem().string() + ".bin"}) {
    if (const auto found = find_beside(cue, candidate)) return *found;
  }
  throw Error("{}: its image, {}, is missing", cue.string(), name);
}

/// Alcohol 120% and CloneCD give an image and its descriptor the same name.
std::filesystem::path image_of_descriptor(const std::filesystem::path& descriptor) {
  const std::string ending = lower_case(descriptor.extension().string());
  if (ending == ".cue") return image_of_cue(descriptor);
  const std::string name = descriptor.stem().string() + (ending == ".mds" ? ".mdf" : ".img");
  log_input(descriptor);
  if (const auto found = find_beside(descriptor, name)) return *found;
  throw Error("{}: its image, {}, is missing", descriptor.string(), name);
}

std::string why_not_an_image(std::string_view start) {
  constexpr auto packers =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"PK", "a zip"},
                                                                    {"7z\xbc\xaf", "a 7-Zip"},
                                                                    {"Rar!", "a RAR"},
                                                                    {"\x1f\x8b", "a gzip"},
                                                                    {"MComprHD", "a CHD"},
                                                                    {"ECM", "an ECM"}});
  for (const auto& [signature, name] : packers) {
    if (start.starts_with(signature))
      return fmt::format("this is {} file; unpack the disc's image from it first", name);
  }
  return "this is neither a folder nor an image of a CD";
}

}  // namespace

std::string data_file_of_cue(std::string_view cue) {
  std::string_view file;
  cue = without_byte_order_mark(cue);
  while (!cue.empty()) {
    const std::size_t end = std::min(cue.find_first_of("\r\n"), cue.size() - 1);
    const std::string_view line = trimmed(cue.substr(0, end + 1));
    cue.remove_prefix(end + 1);
    const std::string plain = lower_case(line);
    if (plain.starts_with("file"))
      file = trimmed(line.substr(0, line.find_last_of(" \t\""))
                         .substr(std::min<std::size_t>(4, line.find_last_of(" \t\""))),
                     " \t\"");
    if (plain.starts_with("track") && plain.find("mode") != std::string::npos)
      return std::string(file.substr(file.find_last_of("\\/") + 1));
  }
  return {};
}

bool DiscImage::has_image_extension(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  return extension == ".iso" || extension == ".bin" || extension == ".img" || extension == ".mdf" ||
         extension == ".nrg" || is_descriptor(path);
}

bool DiscImage::is_descriptor(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  return extension == ".cue" || extension == ".mds" || extension == ".ccd";
}

DiscImage DiscImage::open(const std::filesystem::path& path) {
  const std::filesystem::path image = is_descriptor(path) ? image_of_descriptor(path) : path;
  const auto file = std::make_shared<std::ifstream>(image, std::ios::binary);
  if (!*file) throw Error("{}: cannot be read: {}", image.string(), std::strerror(errno));
  log_input(image);
  const auto read = [file](std::uint64_t offset, std::size_t size) {
    std::string bytes(size, '\0');
    file->clear();
    file->seekg(static_cast<std::streamoff>(offset))
        .read(bytes.data(), static_cast<std::streamsize>(size));
    bytes.resize(file->gcount());
    return bytes;
  };
  return {read, image.string()};
}

DiscImage::DiscImage(InputSource source, std::string name)
    : source_(std::move(source)), name_(std::move(name)) {
  const std::string start = source_(0, SectorLayout::searched_bytes);
  const std::optional<SectorLayout> layout = find_sector_layout(start);
  if (!layout) throw Error("{}: {}", name_, why_not_an_image(start));
  layout_ = *layout;
  for (std::uint32_t sector = first_descriptor;
       sector < first_descriptor + max_descriptors && !joliet_; ++sector) {
    const std::string bytes = read({"its index", false, sector, sector_data_bytes});
    const ByteReader descriptor(bytes, name_);
    if (descriptor.u8(0) == 255) break;
    joliet_ = descriptor.u8(0) == 2 && descriptor.text(88, 2) == "%/";
    if (joliet_ || descriptor.u8(0) == 1) root_ = read_entry(descriptor.part(156, 34), false);
  }
  root_.name = "its index";
  if (!root_.folder) throw Error("{}: the image has no files", name_);
}

std::string DiscImage::read(const Entry& file) const {
  if (file.size > (file.folder ? max_folder_bytes : max_file_bytes))
    throw Error("{}: {} is too large to be true", name_, file.name);
  std::string bytes;
  for (std::uint64_t sector = file.sector; bytes.size() < file.size; ++sector) {
    const std::size_t wanted = std::min<std::size_t>(sector_data_bytes, file.size - bytes.size());
    const std::string piece = source_(layout_.offset_of(sector), wanted);
    if (piece.size() < wanted) throw Error("{}: the image is cut short, in {}", name_, file.name);
    bytes += piece;
  }
  return bytes;
}

std::vector<DiscImage::Entry> DiscImage::list(const Entry& folder) const {
  const std::string bytes = read(folder);
  const ByteReader records(bytes, fmt::format("{}, {}", name_, folder.name));
  std::vector<Entry> entries;
  for (std::size_t offset = 0; offset < records.size();) {
    const std::size_t size = records.u8(offset);
    if (size == 0) {
      offset += sector_data_bytes - offset % sector_data_bytes;
      continue;
    }
    if (Entry entry = read_entry(records.part(offset, size), joliet_);
        !entry.name.empty() && entry.name.find('/') == std::string::npos)
      entries.push_back(std::move(entry));
    offset += size;
  }
  return entries;
}

}  // namespace hairpin::formats
