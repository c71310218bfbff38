#include "app/places/native/download_cache.h"

#include <algorithm>
#include <fstream>
#include <random>

#include "core/error.h"
#include "core/io/files.h"

namespace hairpin::app {
namespace {

/// Only such files are ever removed, in case the user keeps others in the folder.
constexpr const char* cache_extension = ".cached";

struct CacheEntry {
  std::filesystem::path path;
  std::filesystem::file_time_type written;
  std::uintmax_t bytes = 0;
};

std::vector<CacheEntry> cache_entries_in(const std::filesystem::path& folder) {
  std::vector<CacheEntry> entries;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(folder, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    if (entry->path().extension() != cache_extension) continue;
    std::error_code no_time, no_size;
    CacheEntry found{entry->path(), entry->last_write_time(no_time), entry->file_size(no_size)};
    if (!no_time && !no_size) entries.push_back(std::move(found));
  }
  return entries;
}

}  // namespace

std::filesystem::path DownloadCache::path_of(const std::string& key) const {
  return folder_ / (key + cache_extension);
}

std::optional<std::string> DownloadCache::read(const std::string& key) const try {
  return read_file(path_of(key));
} catch (const Error&) {
  return std::nullopt;
}

void DownloadCache::write(const std::string& key, std::string_view bytes) const {
  if (bytes.size() > max_bytes_) return;
  std::error_code failure;
  std::filesystem::create_directories(folder_, failure);
  // Another copy of the game must not read half an entry.
  const std::string partial = fmt::format("partial-{:08x}", std::random_device()());
  std::ofstream file(path_of(partial), std::ios::binary);
  file << bytes;
  file.close();
  if (file) std::filesystem::rename(path_of(partial), path_of(key), failure);
  remove(partial);
}

void DownloadCache::remove(const std::string& key) const {
  std::error_code stays;
  std::filesystem::remove(path_of(key), stays);
}

std::vector<std::string> DownloadCache::keys(std::chrono::hours max_age) const {
  const auto oldest = std::filesystem::file_time_type::clock::now() - max_age;
  std::vector<std::string> found;
  for (const CacheEntry& entry : cache_entries_in(folder_)) {
    if (entry.written > oldest) found.push_back(entry.path.stem().string());
  }
  std::ranges::sort(found);
  return found;
}

void DownloadCache::evict() const {
  std::vector<CacheEntry> entries = cache_entries_in(folder_);
  std::ranges::sort(entries, std::ranges::greater(), &CacheEntry::written);
  std::uintmax_t kept_bytes = 0;
  for (const CacheEntry& entry : entries) {
    kept_bytes += entry.bytes;
    if (kept_bytes > max_bytes_) remove(entry.path.stem().string());
  }
}

}  // namespace hairpin::app
