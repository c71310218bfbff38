#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hairpin {

/// The user's folder, as the steps that a safe save is made of. Names are relative to it, with '/'
/// between their parts. A step that fails throws an Error that names the file and the cause.
class Storage {
 public:
  virtual ~Storage() = default;

  /// None if there is no such file.
  [[nodiscard]] virtual std::optional<std::string> read(const std::string& name) const = 0;
  /// The bytes would outlast a power cut once it returns. If it fails, some may have been written.
  virtual void write(const std::string& name, std::string_view bytes) = 0;
  /// Takes the place of `to` in one step.
  virtual void rename(const std::string& from, const std::string& to) = 0;
  /// Never fails: what cannot be removed stays.
  virtual void remove(const std::string& name) = 0;
  /// The files in `folder`, in order, by the names that the other members take.
  [[nodiscard]] virtual std::vector<std::string> list(const std::string& folder) const = 0;
  /// Keeps other copies of the game from saving, for as long as the result lives.
  [[nodiscard]] virtual std::shared_ptr<void> lock() = 0;
  /// What to call a file in a message.
  [[nodiscard]] virtual std::string path_of(const std::string& name) const = 0;

  /// The file that a symbolic link leads to, by a name that the other members take; else `name`.
  [[nodiscard]] virtual std::string target_of(const std::string& name) const { return name; }
  /// Gives a file that is about to be written the permissions of `model`, if there is one. Fails
  /// if the user has made that read-only.
  virtual void create_like(const std::string& /*name*/, const std::string& /*model*/) {}
  /// Whether a write can take longer than a frame. If so, a second thread may use the storage.
  [[nodiscard]] virtual bool waits_for_disk() const { return false; }

  /// Whatever goes wrong, and whenever, the file is either as it was or whole. A link to it stays a
  /// link, and it keeps its permissions.
  void replace(const std::string& name, std::string_view bytes) { replace_like(name, bytes, name); }
  /// The same for a copy of `model`, which takes that file's permissions.
  virtual void replace_like(const std::string& name, std::string_view bytes,
                            const std::string& model);
};

}  // namespace hairpin
