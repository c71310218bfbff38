#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

// The operations of a safe save that the standard library lacks. Each system has its own version. A
// failure throws an Error that names the file and the cause.

namespace hairpin::platform {

/// Creates or truncates a file, and returns when its bytes are on the disk.
void write_and_flush(const std::filesystem::path& path, std::string_view bytes);

/// Replaces `to` atomically, and returns when the new name is on the disk.
void replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Creates an empty file with the permissions of `model`, unless `model` is missing. It fails if
/// `model` is read-only.
void create_file_like(const std::filesystem::path& path, const std::filesystem::path& model);

/// Returns the file that a symbolic link leads to. Any other path is returned as it is.
[[nodiscard]] std::filesystem::path follow_links(const std::filesystem::path& path);

/// Waits until no other process holds the folder's lock, and then holds it. This never fails,
/// because saves are still atomic on a file system without locks.
[[nodiscard]] std::shared_ptr<void> lock_folder(const std::filesystem::path& folder);

}  // namespace hairpin::platform
