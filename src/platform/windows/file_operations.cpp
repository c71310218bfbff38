#include "platform/file_operations.h"

#include <aclapi.h>

#include <string>

#include "platform/windows/win32.h"

namespace hairpin::platform {
namespace {

/// A file inherits its folder's permissions, so only a list that was set apart needs copying.
void copy_own_permissions(const std::filesystem::path& from, const std::filesystem::path& to) {
  PACL list = nullptr;
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  if (GetNamedSecurityInfoW(from.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                            nullptr, &list, nullptr, &descriptor) != ERROR_SUCCESS)
    return;
  SECURITY_DESCRIPTOR_CONTROL control = 0;
  DWORD revision = 0;
  GetSecurityDescriptorControl(descriptor, &control, &revision);
  if ((control & SE_DACL_PROTECTED) != 0) {
    SetNamedSecurityInfoW(std::wstring(to).data(), SE_FILE_OBJECT,
                          DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION, nullptr,
                          nullptr, list, nullptr);
  }
  LocalFree(descriptor);
}

}  // namespace

void write_and_flush(const std::filesystem::path& path, std::string_view bytes) {
  // CREATE_ALWAYS would refuse a hidden file.
  const FileHandle file(path, GENERIC_WRITE, OPEN_ALWAYS);
  DWORD written = 0;
  if (!file.is_open() || SetEndOfFile(file) == 0 ||
      WriteFile(file, bytes.data(), bytes.size(), &written, nullptr) == 0)
    fail_to_write(path);
  if (written != bytes.size()) fail_to_write(path, ERROR_DISK_FULL);
  if (FlushFileBuffers(file) == 0) fail_to_write(path);
}

void replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  // A file cannot be replaced while it is open, and virus scanners open each new file for a moment.
  constexpr int max_tries = 50, wait_ms = 20;
  for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(),
                                  MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
       ++tries) {
    const DWORD cause = GetLastError();
    if (tries == max_tries || (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION))
      fail_to_write(to, cause);
    Sleep(wait_ms);
  }
}

void create_file_like(const std::filesystem::path& path, const std::filesystem::path& model) {
  const DWORD attributes = GetFileAttributesW(model.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) return;
  if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) fail_to_write(model, ERROR_ACCESS_DENIED);
  if (const FileHandle file(path, GENERIC_WRITE, CREATE_NEW); !file.is_open()) fail_to_write(path);
  copy_own_permissions(model, path);
}

std::filesystem::path follow_links(const std::filesystem::path& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0)
    return path;
  const FileHandle file(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  if (!file.is_open()) fail_to_write(path);
  std::wstring target(GetFinalPathNameByHandleW(file, nullptr, 0, 0), L'\0');
  target.resize(GetFinalPathNameByHandleW(file, target.data(), target.size(), 0));
  // The standard library does not understand the prefix of an extended path.
  constexpr std::wstring_view share_prefix = LR"(\\?\UNC\)", drive_prefix = LR"(\\?\)";
  if (target.starts_with(share_prefix)) return LR"(\\)" + target.substr(share_prefix.size());
  return target.starts_with(drive_prefix) ? target.substr(drive_prefix.size()) : path.native();
}

std::shared_ptr<void> lock_folder(const std::filesystem::path& folder) {
  // Windows cannot lock a folder itself.
  const auto held = std::make_shared<FileHandle>(folder / ".lock", GENERIC_READ | GENERIC_WRITE,
                                                 OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN);
  OVERLAPPED from_start{};
  LockFileEx(*held, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &from_start);
  return held;
}

}  // namespace hairpin::platform
