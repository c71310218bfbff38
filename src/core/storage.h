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

  /// Whatever goes wrong, and whenever, the file is either as it was or whole.
  void replace(const std::string& name, std::string_view bytes);
};

}  // namespace hairpin
