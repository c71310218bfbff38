#pragma once

#include "formats/cmr2/archive.h"

namespace hairpin::importer::cmr2 {

/// The files of a user's copy of the game. They may be under several roots, such as an installed
/// folder and its CD. Each file is read from the first root that has it.
class Installation {
 public:
  /// `on_warning` receives a warning for everything that is missing or unusable.
  explicit Installation(LogSink on_warning) : warn(std::move(on_warning)) {}

  /// Returns whether the folder `inside` of `root` has any of the game's data. `inside` is empty or
  /// ends in a slash.
  [[nodiscard]] static bool is_root(const formats::GameFolder& root,
                                    const std::string& inside = {});
  /// Adds `root`, or a folder directly inside it, if that has the game's data. Returns whether it
  /// did.
  bool add(formats::GameFolder root);

  [[nodiscard]] bool has(std::string_view name) const;
  /// The names are in lower case, and sorted.
  [[nodiscard]] std::vector<std::string> list(std::string_view folder) const;
  /// Throws an Error that names what is missing.
  [[nodiscard]] formats::GameFile read(std::string_view name) const;
  /// Returns the file's payload, without any wrapper.
  [[nodiscard]] formats::GameFile read_unwrapped(std::string_view name) const;

  /// Maps each language to its archive of one `kind`, such as "speech" or "text".
  [[nodiscard]] std::map<std::string, std::string> languages(std::string_view kind) const;

  /// Returns the language to use unless the player chooses one: English if the copy has it, or else
  /// its first. It is empty if the copy has no archive of that `kind`.
  [[nodiscard]] std::string main_language(std::string_view kind) const;
  /// Returns a name such as "European edition", which is told from the regional folders.
  [[nodiscard]] std::string edition() const;

  /// Runs `work`. If that throws an Error, this warns with `fallback` as the consequence, and
  /// returns false.
  bool attempt(std::string_view fallback, const std::function<void()>& work) const;

  LogSink warn;

 private:
  std::vector<formats::GameFolder> roots_;
};

}  // namespace hairpin::importer::cmr2
