#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hairpin {

/// The user's folder, with the primitive operations of an atomic save. Names are relative to it,
/// with '/' as the separator. A failed operation throws an Error that names the file and the cause.
class Storage {
 public:
  virtual ~Storage() = default;

  /// Returns nothing if there is no such file.
  [[nodiscard]] virtual std::optional<std::string> read(const std::string& name) const = 0;
  /// Flushes the bytes to disk before it returns. If it fails, some may have been written.
  virtual void write(const std::string& name, std::string_view bytes) = 0;
  /// Replaces `to` atomically.
  virtual void rename(const std::string& from, const std::string& to) = 0;
  /// This never fails. A file that cannot be removed stays.
  virtual void remove(const std::string& name) = 0;
  /// Returns the sorted names of the files in `folder`, in the form that the other members take.
  [[nodiscard]] virtual std::vector<std::string> list(const std::string& folder) const = 0;
  /// Does the same for `folder` and all the folders in it.
  [[nodiscard]] virtual std::vector<std::string> list_below(const std::string& folder) const = 0;
  /// Stops other instances of the game from saving while the returned lock is held.
  [[nodiscard]] virtual std::shared_ptr<void> lock() = 0;
  /// Returns the path to show for a file in a message.
  [[nodiscard]] virtual std::string path_of(const std::string& name) const = 0;

  /// Resolves a symbolic link to a name that the other members take. Other names are unchanged.
  [[nodiscard]] virtual std::string target_of(const std::string& name) const { return name; }
  /// Creates a file with the permissions of `model`, if that exists. It fails if the user has made
  /// `model` read-only.
  virtual void create_like(const std::string& /*name*/, const std::string& /*model*/) {}
  /// Creates a folder that other users of the machine cannot read.
  virtual void create_private_folder(const std::string& /*name*/) {}
  /// Returns whether a write can take longer than a frame. If so, a second thread may use the
  /// storage.
  [[nodiscard]] virtual bool waits_for_disk() const { return false; }

  /// Replaces a file atomically, so it is always either the old version or the whole new one.
  /// Symbolic links to it and its permissions are preserved.
  void replace(const std::string& name, std::string_view bytes) { replace_like(name, bytes, name); }
  /// Like `replace`, but the file gets the permissions of `model`.
  virtual void replace_like(const std::string& name, std::string_view bytes,
                            const std::string& model);
};

}  // namespace hairpin
