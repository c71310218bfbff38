#include "formats/zip.h"

#include <unzip.h>
#include <zip.h>

#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/io/files.h"

namespace hairpin::formats {
namespace {

struct ZipBytes {
  std::string_view bytes;
  std::size_t at = 0;
  std::string written;  ///< While an archive is being made, `bytes` is a view of this.
};

/// Lets minizip read and write in memory.
zlib_filefunc64_def memory_callbacks(ZipBytes& source) {
  return {.zopen64_file = [](void* opaque, const void*, int) { return opaque; },
          .zread_file = [](void*, void* stream, void* buffer, uLong size) -> uLong {
            auto& zip = *static_cast<ZipBytes*>(stream);
            const std::size_t count = zip.bytes.copy(static_cast<char*>(buffer), size, zip.at);
            zip.at += count;
            return count;
          },
          .zwrite_file = [](void*, void* stream, const void* buffer, uLong size) -> uLong {
            auto& zip = *static_cast<ZipBytes*>(stream);
            zip.bytes = zip.written.replace(zip.at, size, static_cast<const char*>(buffer), size);
            zip.at += size;
            return size;
          },
          .ztell64_file = [](void*, void* stream) -> ZPOS64_T {
            return static_cast<ZipBytes*>(stream)->at;
          },
          .zseek64_file = [](void*, void* stream, ZPOS64_T offset, int origin) -> long {
            auto& zip = *static_cast<ZipBytes*>(stream);
            if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += zip.at;
            if (origin == ZLIB_FILEFUNC_SEEK_END) offset += zip.bytes.size();
            if (offset > zip.bytes.size()) return -1;
            zip.at = offset;
            return 0;
          },
          .zclose_file = [](void*, void*) { return 0; },
          .zerror_file = [](void*, void*) { return 0; },
          .opaque = &source};
}

/// Returns nothing if the member is damaged or encrypted.
std::optional<std::string> read_zip_member(unzFile archive, const std::string& file_name,
                                           std::size_t& total_bytes) {
  if (unzOpenCurrentFile(archive) != UNZ_OK) return std::nullopt;
  std::string member;
  std::array<char, 1 << 16> piece{};
  int count = 0;
  while ((count = unzReadCurrentFile(archive, piece.data(), piece.size())) > 0) {
    member.append(piece.data(), count);
    total_bytes += count;
    if (total_bytes > max_file_bytes)
      throw Error("{}: it unpacks to more than {} MB", file_name, max_file_bytes >> 20);
  }
  if (unzCloseCurrentFile(archive) != UNZ_OK || count < 0) return std::nullopt;
  return member;
}

}  // namespace

std::vector<ZipMember> unzip(std::string_view bytes, const std::string& file_name,
                             bool (*is_wanted)(std::string_view name)) {
  ZipBytes source{bytes};
  zlib_filefunc64_def callbacks = memory_callbacks(source);
  const std::unique_ptr<void, int (*)(unzFile)> archive(unzOpen2_64("", &callbacks), unzClose);
  if (!archive) throw Error("{}: the file is cut short or damaged", file_name);
  std::vector<ZipMember> members;
  std::size_t total_bytes = 0;
  // An archive with no members has no first one.
  int status = unzGoToFirstFile(archive.get());
  if (status != UNZ_OK) return members;
  for (; status == UNZ_OK; status = unzGoToNextFile(archive.get())) {
    std::array<char, 1024> name{};
    unzGetCurrentFileInfo64(archive.get(), nullptr, name.data(), name.size() - 1, nullptr, 0,
                            nullptr, 0);
    // macOS adds a file of metadata there under each member's name.
    if (std::string_view(name.data()).starts_with("__MACOSX/") || !is_wanted(name.data())) continue;
    members.push_back({name.data(), read_zip_member(archive.get(), file_name, total_bytes)});
  }
  if (status != UNZ_END_OF_LIST_OF_FILE)
    throw Error("{}: the file is cut short or damaged", file_name);
  return members;
}

std::string zip(const std::vector<ZipMember>& members) {
  constexpr int memory_level = 8;
  constexpr uLong names_are_utf8 = 1 << 11;
  ZipBytes target;
  zlib_filefunc64_def callbacks = memory_callbacks(target);
  zipFile archive = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &callbacks);
  const zip_fileinfo info{.tmz_date{.tm_mday = 1, .tm_year = 1980}};
  bool is_whole = archive != nullptr;
  for (const auto& [name, bytes] : members) {
    is_whole = is_whole && bytes &&
               zipOpenNewFileInZip4(archive, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                    Z_DEFLATED, Z_BEST_SPEED, 0, -MAX_WBITS, memory_level,
                                    Z_DEFAULT_STRATEGY, nullptr, 0, 0, names_are_utf8) == ZIP_OK &&
               zipWriteInFileInZip(archive, bytes->data(), bytes->size()) == ZIP_OK &&
               zipCloseFileInZip(archive) == ZIP_OK;
  }
  if (zipClose(archive, nullptr) != ZIP_OK || !is_whole) throw Error("the zip cannot be made");
  return std::move(target.written);
}

}  // namespace hairpin::formats
