#include "platform/disk_storage.h"

#include <algorithm>

#include "core/io/files.h"
#include "platform/file_operations.h"

namespace hairpin::platform {
namespace {

void make_folder(const std::filesystem::path& folder) {
  // This is ignored, because the write will fail and report the cause.
  std::error_code problem;
  std::filesystem::create_directories(folder, problem);
}

}  // namespace

std::optional<std::string> DiskStorage::read(const std::string& name) const {
  std::error_code problem;
  if (std::filesystem::status(folder_ / name, problem).type() ==
      std::filesystem::file_type::not_found)
    return std::nullopt;
  return read_file(folder_ / name);
}

void DiskStorage::write(const std::string& name, std::string_view bytes) {
  const std::filesystem::path path = folder_ / name;
  // A link may point to an unmounted drive, and no folder must be created in that drive's place.
  if (std::filesystem::path(name).is_relative()) make_folder(path.parent_path());
  write_and_flush(path, bytes);
}

void DiskStorage::rename(const std::string& from, const std::string& to) {
  replace_file(folder_ / from, folder_ / to);
}

void DiskStorage::remove(const std::string& name) {
  std::error_code stays;
  if (!std::filesystem::is_directory(std::filesystem::symlink_status(folder_ / name, stays)))
    std::filesystem::remove(folder_ / name, stays);
}

std::vector<std::string> DiskStorage::list(const std::string& folder) const {
  std::vector<std::string> names;
  std::error_code problem;
  for (const auto& entry : std::filesystem::directory_iterator(folder_ / folder, problem)) {
    if (entry.is_regular_file(problem))
      names.push_back((folder / entry.path().filename()).generic_string());
  }
  std::ranges::sort(names);
  return names;
}

std::vector<std::string> DiskStorage::list_below(const std::string& folder) const {
  std::vector<std::string> names;
  std::error_code problem;
  for (std::filesystem::recursive_directory_iterator entry(
           folder_ / folder, std::filesystem::directory_options::skip_permission_denied, problem);
       !problem && entry != std::filesystem::end(entry); entry.increment(problem)) {
    if (std::error_code unknown; entry->is_regular_file(unknown))
      names.push_back(entry->path().lexically_relative(folder_).generic_string());
  }
  std::ranges::sort(names);
  return names;
}

std::shared_ptr<void> DiskStorage::lock() {
  struct Locks {
    std::unique_lock<std::recursive_mutex> among_threads;
    std::shared_ptr<void> among_processes;
  };
  auto locks = std::make_shared<Locks>(Locks{std::unique_lock(mutex_), nullptr});
  locks->among_processes = lock_.lock();
  if (locks->among_processes) return locks;
  make_folder(folder_);
  lock_ = locks->among_processes = lock_folder(folder_);
  return locks;
}

std::string DiskStorage::target_of(const std::string& name) const {
  const std::filesystem::path target = follow_links(folder_ / name);
  return target == folder_ / name ? name : target.string();
}

void DiskStorage::create_like(const std::string& name, const std::string& model) {
  remove(name);  // An interrupted save may have left this file behind.
  create_file_like(folder_ / name, folder_ / model);
}

void DiskStorage::create_private_folder(const std::string& name) {
  make_folder(folder_ / name);
  // Some file systems have no permissions.
  std::error_code unsupported;
  std::filesystem::permissions(folder_ / name, std::filesystem::perms::owner_all, unsupported);
}

}  // namespace hairpin::platform
