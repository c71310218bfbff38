#pragma once

#include <windows.h>

#include <filesystem>
#include <system_error>

#include "core/error.h"

namespace hairpin::platform {

/// Owns a handle to a file or a folder.
class FileHandle {
 public:
  FileHandle(const std::filesystem::path& path, DWORD access, DWORD creation,
             DWORD flags = FILE_ATTRIBUTE_NORMAL)
      : handle_(CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                            creation, flags, nullptr)) {}
  FileHandle(const FileHandle&) = delete;
  ~FileHandle() {
    if (is_open()) CloseHandle(handle_);
  }

  [[nodiscard]] bool is_open() const { return handle_ != INVALID_HANDLE_VALUE; }
  operator HANDLE() const { return handle_; }

 private:
  HANDLE handle_;
};

[[noreturn]] inline void fail_to_write(const std::filesystem::path& path,
                                       DWORD cause = GetLastError()) {
  throw Error("{}: cannot be written: {}", path.string(),
              std::system_category().message(static_cast<int>(cause)));
}

}  // namespace hairpin::platform
